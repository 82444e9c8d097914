// A vectorised search for the end of a line, which makes it quick to index the rows of a large
// file.
#pragma once

#include <cstddef>
#include <string_view>

namespace sumsq {

struct LineEnd {
  /// The offset of the line's CR or LF, or the size of the text if the line has neither.
  std::size_t end;
  /// The offset of the last double quote in the line, or npos if it has none.
  std::size_t last_quote;
};

/// Finds the end of the line that begins at `start`, and its last double quote. It uses SIMD to
/// examine 16 bytes at a time.
LineEnd find_line_end(std::string_view text, std::size_t start);

}  // namespace sumsq
