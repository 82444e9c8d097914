#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/table/table.hpp"

// The order of a table's rows in time, which lag(), diff() and the Durbin-Watson test follow.
// A file may have its newest row first, or be a panel that stacks one series for each firm.
namespace sumsq {

/// The columns that the user has named. An empty name leaves the choice to us, and "none" says
/// that the table has no such column.
struct TimeColumns {
  std::string time;
  std::string panel;  // Rows with the same value in this column form one series.

  bool operator==(const TimeColumns&) const = default;
};

struct TimeOrder {
  /// Both are null if the table is one series and is already in order.
  const Column* time = nullptr;
  const Column* panel = nullptr;
  /// The table's rows, series after series and oldest first. Empty if both columns are null.
  std::vector<std::uint32_t> rows;
  /// For each row of the table, the number of its series. Empty unless there is a panel.
  std::vector<std::uint32_t> series;
  /// The question to ask if the rows seem out of order and the table does not settle the right one.
  std::optional<Issue> doubt;
};

/// Refuses a named column that does not exist.
TimeOrder find_time_order(const Table& table, const TimeColumns& named);

/// For each row, the row that comes `lag` places before it in its series, or else `Column::no_row`.
std::vector<std::uint32_t> earlier_rows(const Table& table, const TimeOrder& order,
                                        std::size_t lag);

}  // namespace sumsq
