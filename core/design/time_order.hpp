// Finds the order of a table's rows in time, for lag(), diff() and the Durbin-Watson test. A file
// may have its newest row first, or be a panel that stacks one time series for each firm.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

/// The user's choice of the time column and the panel column. An empty name means that the column
/// is detected automatically, and "none" means that the table has no such column.
struct TimeColumns {
  std::string time;
  std::string panel;  // Rows with the same value in this column form one series.

  bool operator==(const TimeColumns&) const = default;
};

struct TimeOrder {
  /// The time column, and the column that separates the series of a panel. Both are null if the
  /// table is a single series that is already in order.
  const Column* time = nullptr;
  const Column* panel = nullptr;
  /// The table's row indexes, sorted by series and then from oldest to newest. It is empty if
  /// `time` and `panel` are both null.
  std::vector<std::uint32_t> rows;
  /// For each row of the table, the index of the series that it belongs to. It is empty unless the
  /// table is a panel.
  std::vector<std::uint32_t> series;
  /// A question for the user, which is set if the rows seem to be out of time order but the correct
  /// order is unclear.
  std::optional<Issue> doubt;
};

/// Finds the time order of the rows. Throws a `Refusal` if the user has named a column that does
/// not exist.
TimeOrder find_time_order(const Table& table, const TimeColumns& named);

/// Returns, for each table row, the row that comes `lag` places earlier in its series, or
/// `Column::no_row` if there is none.
std::vector<std::uint32_t> earlier_rows(const Table& table, const TimeOrder& order,
                                        std::size_t lag);

}  // namespace sumsq
