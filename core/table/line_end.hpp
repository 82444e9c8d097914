#pragma once

#include <cstddef>
#include <string_view>

namespace sumsq {

struct LineEnd {
  std::size_t end;         // Of the line feed or return, or of the text.
  std::size_t last_quote;  // npos if the line has none.
};

/// Looks at sixteen bytes at a time.
LineEnd find_line_end(std::string_view text, std::size_t start);

}  // namespace sumsq
