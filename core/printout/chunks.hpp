#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A printout's words and numbers, whatever a clipboard or a typesetter has done to the rest.
namespace sumsq {

struct Chunk {
  enum class Is {
    word,
    letter,  // A word, or a blank that an exercise has named.
    number,
    garbled,  // It starts as a number does.
    bound,    // As in <.0001, and in .000.
    blank,
    missing,  // As in NA: the program had no value.
    stars,    // Marks of significance, or a blank.
  };
  Is is = Is::blank;
  std::string text;  // Of a number: without its brackets, stars and footnote.
  std::string key;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t cell = 0;   // The tabs before it.
  bool is_label = false;  // A colon or an equals sign follows it.

  bool is_value() const { return is != Is::word; }
};

using Chunks = std::span<const Chunk>;

/// The lines with plain spaces and signs, tabs for Markdown's bars, and no marks of a comment.
std::vector<std::string> plain_lines(std::string_view text);

std::vector<Chunk> chunks_of(std::string_view line);

/// What labels are compared by: their letters and digits, in lower case.
std::string key_of(std::string_view text);

/// In a fixed-width font.
std::size_t width_of(std::string_view text);

}  // namespace sumsq
