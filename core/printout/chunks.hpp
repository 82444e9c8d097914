// The tokenizer for printouts. It splits a line into chunks, which are words, numbers and blanks,
// whatever a clipboard or a typesetter has done to the spaces and signs.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sumsq {

struct Chunk {
  enum class Is {
    word,
    letter,  // A mark such as A or (3), which may be a word or the name of a blank.
    number,
    garbled,  // A token that starts like a number but is not one, such as 0.1x2.
    bound,    // A value that is only an upper bound, such as <.0001 or .000.
    blank,
    missing,  // A mark such as NA, where the program had no value.
    stars,    // Marks of significance, or a blank.
  };
  Is is = Is::blank;
  /// The token's text. A number has lost any brackets, significance stars and footnote letter.
  std::string text;
  std::string key;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t cell = 0;   // The number of tabs before the token.
  bool is_label = false;  // True if a colon or an equals sign follows the token.

  bool is_value() const { return is != Is::word; }
};

using Chunks = std::span<const Chunk>;

/// Splits the text into lines with ASCII spaces and signs. The bars of a Markdown table become
/// tabs, and a comment prefix such as ## is removed.
std::vector<std::string> plain_lines(std::string_view text);

std::vector<Chunk> chunks_of(std::string_view line);

/// Returns the key by which labels are compared: their letters and digits in lower case, so that
/// "Std. Error" gives "stderror".
std::string key_of(std::string_view text);

/// Returns the number of columns that the text takes in a fixed-width font.
std::size_t width_of(std::string_view text);

}  // namespace sumsq
