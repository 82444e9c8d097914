#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/table/table.hpp"

// Rows that summarise other rows, and so are not observations. Their values give them away. A label
// such as "Total" can confirm what the values suggest or raise a question, but never removes a row.
namespace sumsq {

struct SummaryRows {
  std::vector<std::size_t> certain;  // From 0, in order.
  std::optional<issue::AmbiguousTotal> possible;
};

SummaryRows find_summary_rows(const Table& table, const ReadOptions& options);

}  // namespace sumsq
