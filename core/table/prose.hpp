// Tells prose from data by the pattern of words and numbers on a line. The meaning of the words is
// not used, so this works in any language.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/notice.hpp"

namespace sumsq {

/// A summary of the words and numbers on a line, which does not depend on the delimiter.
struct LineShape {
  explicit LineShape(std::string_view line);

  /// The line's pattern, with N for each number or missing value and W for each run of words. For
  /// example, "New York 4 38" gives WNN.
  std::string pattern;
  std::size_t numbers = 0;
  /// The number of words. Two Chinese characters count as one word.
  std::size_t words = 0;
  /// The length of the longest run of numbers with no word between them.
  std::size_t longest_run = 0;
  /// Whether the line ends with a full stop, ?, ! or a colon, or starts with a label like "(a)" or
  /// "1.".
  bool is_punctuated = false;

  /// Returns whether the line is mostly numbers or contains a long list of numbers.
  bool is_dense() const;
  bool is_sentence() const;
};

/// Returns whether a line reads as a sentence. Callers should still keep such a line if its cells
/// fit the table's columns.
bool is_prose(std::string_view line);

/// Builds one notice for each kind of omitted line (title, side cells, note or total). A notice
/// counts only the lines that contain a digit, and quotes the first few.
std::vector<Notice> notices_of(std::span<const LeftOutLine> lines);

}  // namespace sumsq
