// Tests whether a row's values are the sums, means or other statistics of the rows above it, to the
// precision with which they are printed.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/table/audit/running_summary.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// The relative tolerance for a total. A published total may have been computed before the values
/// were rounded, so it need not equal the sum of the printed values.
inline constexpr double rounding_of_sums = 0.01;

std::vector<const Column*> number_columns_of(const Table& table);

/// Returns the place value of a cell's last printed digit, such as 0.1 for 5.2 and 1 for 520.
double last_digit_at(const Table& table, const Column& column, std::size_t row);

/// Returns whether the first column holds a label in every row above `row`, but none in `row`.
bool lacks_label(const Table& table, std::size_t row);

struct SummaryMatch {
  RowSummary summary;
  /// A rough probability that an ordinary observation would match the statistic this closely.
  double chance = 1;
  /// The number of columns in which the row matches the statistic with a non-zero value.
  std::size_t columns = 0;
  /// Whether the row matches the statistic in every numeric column where it has a value.
  bool is_whole = true;
};

/// Compares a row with the statistics of the first `end` rows of a table. The statistics are
/// accumulated incrementally, so `end` must never decrease from one call to the next.
class SummaryMatcher {
 public:
  /// `skipped` lists the subtotal rows in ascending order. They are left out of all statistics.
  SummaryMatcher(const Table& table, std::span<const std::size_t> skipped);

  /// Returns the statistic of the first `end` rows that `row` matches, choosing the match that is
  /// least likely to be chance. Columns such as rates and row numbers do not add up, so a third of
  /// the columns may differ, or half if `is_named` says that the row is labelled as a summary.
  std::optional<SummaryMatch> match(std::size_t row, std::size_t end, bool is_named);

  /// Returns whether each of the row's values exceeds the sum of the column above it. That happens
  /// when an excerpt of a table keeps the total of the whole table.
  bool exceeds_sums(std::size_t row);

  /// Returns whether, in some column, the row is larger in absolute value than every row above it.
  /// This supports a match with the sum, because values of both signs, such as deviations, can
  /// easily add up to an ordinary value by chance.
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
