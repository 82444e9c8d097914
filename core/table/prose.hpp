#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/notice.hpp"

// Telling sentences from figures by the shape of a line. No word means anything here.
namespace sumsq {

/// What a line is made of, whatever separates its parts.
struct LineShape {
  explicit LineShape(std::string_view line);

  /// N for each number and W for each run of words, so that "New York 4 38" is WNN.
  std::string pattern;
  std::size_t numbers = 0;
  std::size_t words = 0;        // Two Chinese characters count as one word.
  std::size_t longest_run = 0;  // Of numbers with no word between them.
  bool is_punctuated = false;   // It ends as a sentence does, or starts with "(a)" or "1.".

  /// It is mostly numbers, or it holds a list of them.
  bool is_dense() const;
  bool is_sentence() const;
};

/// Whether a line reads as a whole sentence. That alone is no reason to leave out a row that has
/// the shape of an observation.
bool is_prose(std::string_view line);

/// One notice for each kind of omission, which names the first few lines that have a digit.
std::vector<Notice> notices_of(std::span<const LeftOutLine> lines);

}  // namespace sumsq
