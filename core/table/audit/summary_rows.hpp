// Finds rows that are summaries of other rows, such as totals and means, and not observations. The
// values are the main evidence. A label such as "Total" can confirm them or prompt a question, but
// it removes a row by itself only if it stands in a numeric column.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

struct SummaryRows {
  /// The rows that are certainly summaries, counting from 0 and in ascending order.
  std::vector<std::size_t> certain;
  std::optional<issue::AmbiguousTotal> possible;
};

SummaryRows find_summary_rows(const Table& table, const ReadOptions& options);

}  // namespace sumsq
