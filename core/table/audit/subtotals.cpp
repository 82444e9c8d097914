#include "core/table/audit/subtotals.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/table/audit/summary_labels.hpp"
#include "core/table/audit/summary_values.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_rows_with_subtotals = 100'000;
// In a table with fewer rows than this, one row could equal the sum of the others by chance.
constexpr std::size_t fewest_rows_around_total = 5;

// Accumulates the running statistics of each numeric column over a group of rows.
class RowGroup {
 public:
  explicit RowGroup(const Table& table)
      : table_(table), columns_(number_columns_of(table)), summaries_(columns_.size()) {}

  void add(std::size_t row) {
    for (std::size_t j = 0; j < columns_.size(); ++j)
      summaries_[j].add(columns_[j]->numbers.values()[row]);
  }

  void clear() { summaries_.assign(columns_.size(), {}); }

  // Returns whether the row holds the group's sums or means, as `summary` selects, in every column
  // where it has a value.
  bool is_summarised_by(std::size_t row, RowSummary summary) const {
    std::size_t agreeing = 0;
    for (std::size_t j = 0; j < columns_.size(); ++j) {
      const double value = columns_[j]->numbers.values()[row];
      if (std::isnan(value)) continue;
      const bool is_sum = summary == RowSummary::sum;
      const double slack = is_sum ? rounding_of_sums * std::abs(value)
                                  : last_digit_at(table_, *columns_[j], row) / 2;
      if (!summaries_[j].has(summary, value, slack) || (!is_sum && summaries_[j].count() < 2))
        return false;
      agreeing += value == 0 ? 0 : 1;
    }
    return agreeing > 0;
  }

 private:
  const Table& table_;
  std::vector<const Column*> columns_;
  std::vector<RunningSummary> summaries_;
};

// Maps each row whose label has a word such as "total" or "mean" to that label.
std::map<std::size_t, std::string_view> rows_named_as_totals(const Table& table) {
  std::map<std::size_t, std::string_view> named;
  for (const Column& column : table.columns) {
    std::map<std::string_view, bool> known;
    for (const std::uint32_t row : column.text_rows) {
      const std::string_view label = table.field_at(row, column).raw;
      const auto [entry, is_new] = known.try_emplace(label);
      if (is_new) entry->second = summary_label(label) >= SummaryLabel::mention;
      if (entry->second) named.try_emplace(row, label);
    }
    // Row labels come before the numbers. In a later column, "total" may be an ordinary category.
    if (column.kind == ColumnKind::number && &column != table.columns.data()) break;
  }
  return named;
}

}  // namespace

std::vector<std::size_t> find_subtotals(const Table& table) {
  if (table.rows() > most_rows_with_subtotals) return {};
  const std::map<std::size_t, std::string_view> named = rows_named_as_totals(table);
  if (named.empty()) return {};
  std::vector<std::size_t> found;
  RowGroup all(table);
  RowGroup group(table);
  for (std::size_t row = named.contains(0) ? 1 : 0; row < table.rows(); ++row) {
    const bool closes =
        named.contains(row) && (group.is_summarised_by(row, RowSummary::sum) ||
                                all.is_summarised_by(row, RowSummary::sum) ||
                                (summary_label(named.at(row)) == SummaryLabel::total &&
                                 group.is_summarised_by(row, RowSummary::mean)));
    if (closes) {
      found.push_back(row);
      group.clear();
    } else {
      all.add(row);
      group.add(row);
    }
  }
  if (named.contains(0) && table.rows() > 2 && all.is_summarised_by(0, RowSummary::sum))
    found.insert(found.begin(), 0);
  // If a row that is not a subtotal has the same label, such as "Total", then the label is just a
  // category, so all the rows with that label are kept as data.
  std::set<std::string_view> levels;
  for (const auto& [row, label] : named) {
    if (!std::ranges::binary_search(found, row)) levels.insert(label);
  }
  std::erase_if(found, [&](std::size_t row) { return levels.contains(named.at(row)); });
  return found;
}

std::optional<std::size_t> find_sum_of_the_others(const Table& table) {
  if (table.rows() > most_rows_with_subtotals || table.rows() < fewest_rows_around_total)
    return std::nullopt;
  const std::vector<const Column*> columns = number_columns_of(table);
  // If the table has a non-numeric column, such as names, it may be a published table with rounded
  // figures. Otherwise the sum must be exact.
  const double tolerance = columns.size() < table.columns.size() ? rounding_of_sums / 4 : 1e-9;
  std::vector<double> sums(columns.size());
  std::ranges::transform(columns, sums.begin(), [&](const Column* column) {
    return column->numbers.sum(0, table.rows()).first;
  });
  for (std::size_t row = 0; row < table.rows(); ++row) {
    std::size_t halved = 0;
    std::size_t others = 0;
    for (std::size_t j = 0; j < sums.size(); ++j) {
      const double value = columns[j]->numbers.values()[row];
      const bool is_half = value > 1 && std::abs(sums[j] - 2 * value) <= tolerance * value;
      if (!std::isnan(value)) ++(is_half ? halved : others);
    }
    if (halved >= 2 && halved > others) return row;
  }
  return std::nullopt;
}

}  // namespace sumsq
