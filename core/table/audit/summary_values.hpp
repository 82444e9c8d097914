#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/table/audit/running_summary.hpp"
#include "core/table/table.hpp"

// What a row's values are of the rows above it, to the digits that it prints.
namespace sumsq {

/// A labelled total may be the rounded sum of values that were rounded after it.
inline constexpr double rounding_of_sums = 0.01;

std::vector<const Column*> number_columns_of(const Table& table);

/// The value of a cell's last printed digit, such as 0.1 for 5.2.
double last_digit_at(const Table& table, const Column& column, std::size_t row);

/// Whether every row above has a name in the first column, and this one has none.
bool lacks_label(const Table& table, std::size_t row);

struct SummaryMatch {
  RowSummary summary;
  double chance = 1;        // Roughly, that an observation would come as near.
  std::size_t columns = 0;  // That agree, and are not 0.
  bool is_whole = true;     // No column differs.
};

/// Compares rows with the first `end` rows of a table. `end` must never decrease from call to call.
class SummaryMatcher {
 public:
  /// The `skipped` rows are subtotals, in order, and count in no summary.
  SummaryMatcher(const Table& table, std::span<const std::size_t> skipped);

  /// The least likely match. Rates and row numbers need not add up, so a third of the columns may
  /// differ, or half if the row `is_named` as a summary.
  std::optional<SummaryMatch> match(std::size_t row, std::size_t end, bool is_named);

  /// An excerpt keeps the total of the whole table, which is more than the rows that are shown.
  bool exceeds_sums(std::size_t row);

  /// Whether the row is larger than all above it in some column. Values of both signs, such as
  /// deviations, add up to small numbers too easily.
  bool stands_out(std::size_t row);

 private:
  std::optional<SummaryMatch> match_as(RowSummary summary, std::size_t row, std::size_t end,
                                       bool is_named);
  const RunningSummary& above(std::size_t end, const Column* column);

  const Table& table_;
  std::span<const std::size_t> skipped_;
  std::vector<const Column*> columns_;
  std::map<const Column*, std::pair<std::size_t, RunningSummary>> summaries_;
};

}  // namespace sumsq
