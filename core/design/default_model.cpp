#include "core/design/default_model.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "core/design/roles.hpp"
#include "core/formula/label.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Candidates = std::vector<const Column*>;

constexpr std::size_t rows_compared = 200;

bool has_few_levels(const Table& table, const Column& column) {
  const std::size_t rows = std::min(rows_compared, table.rows());
  std::set<std::string> levels;
  for (std::size_t row = 0; row < rows; ++row) levels.insert(table.cell_text(row, column));
  if (column.convention.is_chosen) return levels.size() < rows;
  return 2 * levels.size() <= rows && std::ranges::none_of(levels, [](const std::string& level) {
           return !level.empty() && is_digit(level[0]);
         });
}

const Column* response_among(const Candidates& columns, const Table& table) {
  for (const char* name : {"y", "Y"}) {
    if (const auto found = std::ranges::find(columns, name, &Column::name); found != columns.end())
      return *found;
  }
  const auto mark = [&](const Column* column) { return mark_of(*column, table); };
  if (std::ranges::count(columns, Mark::y, mark) == 1)
    return *std::ranges::find(columns, Mark::y, mark);
  // Of two columns, the one that is not marked x.
  const bool is_reversed =
      columns.size() == 2 && mark(columns[1]) == Mark::x && mark(columns[0]) != Mark::x;
  return is_reversed ? columns.front() : columns.back();
}

std::string formula_of(const Column* response, const Candidates& columns) {
  std::string terms;
  for (const Column* column : columns) {
    if (column != response) terms += (terms.empty() ? " ~ " : " + ") + label_of(column->name);
  }
  return label_of(response->name) + terms;
}

// Without the columns that could be fitted, but were hardly meant to be.
Candidates meant_among(const Candidates& numeric, const Table& table) {
  Candidates measured = numeric;
  std::erase_if(measured, [&](const Column* column) {
    const bool is_sparse =
        3 * column->numbers.missing() >= 2 * table.rows() && mark_of(*column, table) != Mark::y;
    return is_sparse || identifies_rows(*column, table, column == numeric.front());
  });
  Candidates plain = measured;
  std::erase_if(plain, [&](const Column* column) { return is_worked(*column, numeric); });
  if (plain.size() < 2) return measured.size() < 2 ? numeric : measured;
  const Column* response = response_among(plain, table);
  // Before the response, x² is a predictor that was made on purpose. After the working has begun,
  // nothing else is measured.
  Candidates meant;
  std::size_t worked = 0;
  for (const Column* column : measured) {
    const bool is_plain = std::ranges::contains(plain, column);
    const bool is_made =
        !is_plain && response == plain.back() && column < response && is_product(*column, numeric);
    if (is_made || (is_plain && (worked < 3 || column <= response || meant.size() < 2)))
      meant.push_back(column);
    worked += is_plain ? 0 : 1;
  }
  return meant;
}

// A date is among them only if there is no other predictor.
Candidates numeric_columns(const Table& table, std::string_view weights) {
  Candidates numeric;
  const Column* when = nullptr;
  for (const Column& column : table.columns) {
    if (column.name == weights || label_of(column.name) == weights) continue;
    if (tells_when(column)) {
      when = &column;
    } else if (column.kind == ColumnKind::number ||
               (column.is_logical && mark_of(column, table) == Mark::y)) {
      numeric.push_back(&column);
    }
  }
  if (numeric.size() == 2 && identifies_rows(*numeric[1], table, false))
    std::swap(numeric[0], numeric[1]);
  if (when == nullptr) return numeric;
  if (numeric.size() == 2 && identifies_rows(*numeric[0], table, false))
    numeric.erase(numeric.begin());
  if (numeric.size() == 1) numeric.insert(numeric.begin(), when);
  return numeric;
}

}  // namespace

DefaultModel default_model(const Table& table, std::string_view weights) {
  if (table.model.unread_line) throw Refusal(issue::UnreadModel{*table.model.unread_line});
  if (!table.model.call.empty()) return {table.model.call};
  Candidates numeric = numeric_columns(table, weights);
  // One column of numbers beside a few repeated names is a comparison of groups.
  for (const Column& column : table.columns) {
    if (numeric.size() == 1 && column.kind == ColumnKind::text && &column != numeric[0] &&
        has_few_levels(table, column))
      return {formula_of(numeric[0], {&column})};
  }
  if (numeric.size() < 2) throw Refusal(issue::TooFewNumericColumns{table.names()});

  Candidates kept = meant_among(numeric, table);
  const Column* response = response_among(kept, table);
  // A column that was made a category was made so for the model.
  for (const Column& column : table.columns) {
    if (column.kind != ColumnKind::text || !column.convention.is_chosen ||
        !has_few_levels(table, column))
      continue;
    kept.push_back(&column);
    numeric.push_back(&column);
  }
  DefaultModel model{formula_of(response, kept)};
  if (kept.size() == numeric.size()) return model;
  model.passed_over = {{}, formula_of(response, numeric)};
  for (const Column* column : numeric) {
    if (!std::ranges::contains(kept, column)) model.passed_over->columns.push_back(column->name);
  }
  return model;
}

}  // namespace sumsq
