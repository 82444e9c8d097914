#include "core/table/audit/summary_values.hpp"

#include <algorithm>
#include <cmath>

namespace sumsq {
namespace {

// In a table with more rows than this, an unlabelled row is rejected at the first column that does
// not match, which saves summing the other columns.
constexpr std::size_t most_rows_searched_fully = 100'000;
// The lowest probability of a chance match that is assigned to a median, a minimum, a maximum or a
// count. Ordinary observations often have these values.
constexpr double chance_of_recurring = 0.2;

bool takes_next_step(std::span<const double> values, std::size_t row) {
  return values[row] - values[row - 1] == values[row - 1] - values[row - 2];
}

double chance_of(RowSummary summary, double value, double last_digit, const RunningSummary& rows) {
  const bool recurs = summary == RowSummary::median || summary >= RowSummary::least;
  const double range = std::max(rows.sd(), std::abs(value - rows.mean()));
  return std::min(
      1.0, std::max({last_digit / range, rows.share_of(value), recurs ? chance_of_recurring : 0}));
}

}  // namespace

std::vector<const Column*> number_columns_of(const Table& table) {
  std::vector<const Column*> columns;
  for (const Column& column : table.columns) {
    if (column.kind == ColumnKind::number) columns.push_back(&column);
  }
  return columns;
}

double last_digit_at(const Table& table, const Column& column, std::size_t row) {
  const Cell cell = read_cell(table.field_at(row, column).raw);
  const auto& meaning = cell.meanings.at(std::to_underlying(column.convention.mark));
  return std::pow(10, std::min(meaning.value_or(Decimal{}).exponent, 0));
}

bool lacks_label(const Table& table, std::size_t row) {
  const Column& first = table.columns.front();
  return first.holds_text() && first.text_rows.size() >= row && table.is_missing(row, first);
}

SummaryMatcher::SummaryMatcher(const Table& table, std::span<const std::size_t> skipped)
    : table_(table), skipped_(skipped), columns_(number_columns_of(table)) {}

// Returns the statistics of a column's first `end` rows. They are computed on demand, and each call
// continues where the previous one stopped.
const RunningSummary& SummaryMatcher::above(std::size_t end, const Column* column) {
  auto& [reached, summary] = summaries_[column];
  const std::span<const double> values = column->numbers.values();
  for (std::size_t row = reached; row < end; ++row) {
    if (skipped_.empty() || !std::ranges::binary_search(skipped_, row)) summary.add(values[row]);
  }
  reached = std::max(reached, end);
  return summary;
}

std::optional<SummaryMatch> SummaryMatcher::match_as(RowSummary summary, std::size_t row,
                                                     std::size_t end, bool is_named) {
  SummaryMatch found{summary};
  std::size_t others = 0;
  std::size_t most_others = table_.rows() <= most_rows_searched_fully ? columns_.size() / 3 : 0;
  if (is_named) most_others = columns_.size() / 2;
  const bool is_loose = summary == RowSummary::sum && (is_named || lacks_label(table_, row));
  for (const Column* column : columns_) {
    const double value = column->numbers.values()[row];
    if (std::isnan(value)) continue;
    const RunningSummary& rows = above(end, column);
    const double digit = last_digit_at(table_, *column, row);
    if (!rows.has(summary, value,
                  std::max(digit / 2, is_loose ? rounding_of_sums * std::abs(value) : 0))) {
      if (++others > most_others) return std::nullopt;
      continue;
    }
    found.columns += value == 0 ? 0 : 1;
    // A value that continues an arithmetic sequence, such as 3 after 1 and 2, is no evidence of a
    // summary, even though it equals the sum.
    if (!is_named && takes_next_step(column->numbers.values(), row)) continue;
    found.chance *= chance_of(summary, value, digit, rows);
  }
  // Any of the columns could have been the one that differs, so each mismatch multiplies the
  // probability of a chance match by the number of columns.
  found.chance *= std::pow(columns_.size(), others);
  found.is_whole = others == 0;
  return found.columns > 0 && found.columns >= others ? std::optional(found) : std::nullopt;
}

std::optional<SummaryMatch> SummaryMatcher::match(std::size_t row, std::size_t end, bool is_named) {
  std::optional<SummaryMatch> best;
  for (int i = 0; i < std::to_underlying(RowSummary::label); ++i) {
    const std::optional<SummaryMatch> found =
        match_as(static_cast<RowSummary>(i), row, end, is_named);
    if (found && (!best || found->chance < best->chance)) best = found;
  }
  return best;
}

bool SummaryMatcher::exceeds_sums(std::size_t row) {
  return std::ranges::all_of(columns_, [&](const Column* column) {
    const RunningSummary& rows = above(row, column);
    const double value = column->numbers.values()[row];
    return std::isnan(value) || value > std::max(rows.sum(), rows.largest_size());
  });
}

bool SummaryMatcher::stands_out(std::size_t row) {
  return std::ranges::any_of(columns_, [&](const Column* column) {
    return std::abs(column->numbers.values()[row]) > above(row, column).largest_size();
  });
}

}  // namespace sumsq
