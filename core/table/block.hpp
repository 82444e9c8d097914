// Locates the table within a pasted text that may also hold titles, questions and notes. It goes by
// the pattern of numbers and words on each line, and not by what the words mean.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace sumsq {

/// The byte range of a text that holds the data, including any header above them.
struct TableBlock {
  std::size_t start;
  std::size_t end;
  /// The non-blank lines before the range. `below` has the non-blank lines after it.
  std::vector<std::string_view> above;
  std::vector<std::string_view> below;
};

/// Finds the part of `text`, from the offset `start` on, that holds the data. Sentences divide the
/// text into runs of lines, and the run with the most numbers is chosen. Other runs are added if
/// their lines have the same cells as its rows, as after a page break, or if they have at least
/// half as many numbers. Lines that start at the offsets in `taken` are always included.
///
/// Only the lines near the start and the end are examined, so a long file costs no more than a
/// short one.
TableBlock find_block(std::string_view text, std::size_t start, std::span<const std::size_t> taken);

}  // namespace sumsq
