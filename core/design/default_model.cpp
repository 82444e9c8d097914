#include "core/design/default_model.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "core/design/response.hpp"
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

std::string formula_of(const Column* response, const Candidates& columns) {
  std::string terms;
  for (const Column* column : columns) {
    if (column != response) terms += (terms.empty() ? " ~ " : " + ") + label_of(column->name);
  }
  return label_of(response->name) + terms;
}

// Returns the numeric columns other than IDs and mostly empty columns. If that would leave fewer
// than two, such columns are used after all.
Candidates measured_among(const Candidates& numeric, const Table& table) {
  Candidates measured;
  const Column* unclear = nullptr;
  const Column* last_numbering = nullptr;
  for (const Column* column : numeric) {
    const bool is_sparse =
        3 * column->numbers.missing() >= 2 * table.rows() && mark_of(*column, table) != Mark::y;
    const Answer identifies = identifies_rows(*column, table, column == numeric.front());
    if (identifies == Answer::unclear) unclear = column;
    if (identifies == Answer::yes) last_numbering = column;
    if (!is_sparse && identifies != Answer::yes) measured.push_back(column);
  }
  if (unclear != nullptr && measured.size() > 2) throw Refusal(issue::UnclearColumn{unclear->name});
  // Textbooks often print a year and then its code 1, 2, 3, and regress on the code. So if only one
  // column of measurements is left, the last ID-like column becomes the predictor, provided that it
  // lies to the left of the measurements.
  if (measured.size() == 1 && last_numbering != nullptr && last_numbering < measured[0])
    return {last_numbering, measured[0]};
  return measured.size() < 2 ? numeric : measured;
}

struct ColumnOrigins {
  Candidates observed;
  std::map<const Column*, Candidates> derived;  // A column such as xy maps to its operands x and y.
};

// Separates the columns that hold observations from those that were computed from earlier columns.
// Fitted values and residuals go into neither group, because they are results of a regression.
ColumnOrigins origins_of(const Candidates& measured, const Candidates& numeric,
                         const Table& table) {
  ColumnOrigins origins;
  for (const Column* column : measured) {
    const ColumnList earlier(numeric.begin(), std::ranges::find(numeric, column));
    const bool is_stated =
        column->convention.is_chosen || is_among(lower_case(column->name), "x y xi yi x_i y_i х у");
    Candidates operands = is_stated || (origins.observed.size() < 2 && column == measured.back())
                              ? Candidates{}
                              : operands_of(*column, earlier);
    if (!is_stated && is_from_a_fit(*column, earlier)) continue;
    // A column that can be computed from earlier ones still counts as data if it is marked as y, as
    // "Sales (y)" is, or if the user must not be asked about it (`is_accepted`). A name such as
    // "xy" or "Total" overrides both, because it suggests a hand calculation.
    if (operands.empty() || (!names_working(*column, operands) &&
                             (table.is_accepted || mark_of(*column, table) == Mark::y))) {
      origins.observed.push_back(column);
    } else {
      origins.derived[column] = std::move(operands);
    }
  }
  return origins;
}

// Leaves out helper columns such as xy and x², which a student adds to compute the line by hand.
Candidates without_working(const Candidates& measured, const Candidates& numeric,
                           const Table& table) {
  const auto [observed, derived] = origins_of(measured, numeric, table);
  if (observed.size() < 2) return measured;
  // A computed column such as x² to the left of the response is taken as an intended predictor.
  // Once three columns such as xy, x² and y² have been seen, later columns to the right of the
  // response are taken as part of the student's hand calculation too, and are left out.
  const Column* response = response_among(observed, table).column;
  Candidates meant;
  std::size_t worked = 0;
  for (const Column* column : measured) {
    const bool is_observed = std::ranges::contains(observed, column);
    const bool is_derived = derived.contains(column);
    const bool is_made = is_derived && response == observed.back() && column < response;
    if (is_derived && !is_made && worked == 0 && !names_working(*column, derived.at(column))) {
      issue::UnclearColumn unclear{column->name};
      for (const Column* operand : derived.at(column)) unclear.operands.push_back(operand->name);
      throw Refusal(unclear);
    }
    if (is_made || (is_observed && (worked < 3 || column <= response || meant.size() < 2)))
      meant.push_back(column);
    worked += is_observed ? 0 : 1;
  }
  return meant;
}

// Returns the columns that could be numeric variables of the default model. A date column is
// included only if there is no other predictor.
Candidates numeric_columns(const Table& table, std::string_view weights) {
  Candidates numeric;
  const Column* when = nullptr;
  for (const Column& column : table.columns) {
    if (column.is_unused || column.name == weights || label_of(column.name) == weights) continue;
    if (tells_when(column)) {
      when = &column;
    } else if (column.kind == ColumnKind::number ||
               (column.is_logical && mark_of(column, table) == Mark::y)) {
      numeric.push_back(&column);
    }
  }
  if (numeric.size() == 2 && identifies_rows(*numeric[1], table, false) == Answer::yes)
    std::swap(numeric[0], numeric[1]);
  if (when == nullptr) return numeric;
  if (numeric.size() == 2 && identifies_rows(*numeric[0], table, false) == Answer::yes)
    numeric.erase(numeric.begin());
  if (numeric.size() == 1) numeric.insert(numeric.begin(), when);
  return numeric;
}

}  // namespace

DefaultModel default_model(const Table& table, std::string_view weights) {
  if (table.model.unread_line) throw Refusal(issue::UnreadModel{*table.model.unread_line});
  if (!table.model.call.empty()) return {table.model.call};
  Candidates numeric = numeric_columns(table, weights);
  // If the table has one numeric column and a text column with a few repeated values, the model
  // compares the means of those groups.
  for (const Column& column : table.columns) {
    if (numeric.size() == 1 && column.kind == ColumnKind::text && &column != numeric[0] &&
        has_few_levels(table, column))
      return {formula_of(numeric[0], {&column})};
  }
  if (numeric.size() < 2) throw Refusal(issue::TooFewNumericColumns{table.names()});

  Candidates kept = without_working(measured_among(numeric, table), numeric, table);
  const auto [response, basis, only_predictor] = response_among(kept, table);
  if (const auto doubt = doubt_about({response, basis}, kept, table)) throw Refusal(*doubt);
  DefaultModel model;
  const bool is_assumed = basis == Response::Basis::none && kept.size() > 2 && !table.is_accepted;
  if (is_assumed || basis == Response::Basis::text)
    model.notices.emplace_back(notice::ResponseAssumed{response->name, !is_assumed});
  if (only_predictor != nullptr && kept.size() > 2) {
    model.formula = formula_of(response, {only_predictor});
    return model;
  }
  // If the user has declared a column to be categorical, we assume that they want it as a
  // predictor.
  for (const Column& column : table.columns) {
    if (column.kind != ColumnKind::text || !column.convention.is_chosen ||
        !has_few_levels(table, column))
      continue;
    kept.push_back(&column);
    numeric.push_back(&column);
  }
  model.formula = formula_of(response, kept);
  if (kept.size() == numeric.size()) return model;
  notice::ColumnsPassedOver passed_over{{}, formula_of(response, numeric)};
  for (const Column* column : numeric) {
    if (!std::ranges::contains(kept, column)) passed_over.columns.push_back(column->name);
  }
  model.notices.emplace_back(std::move(passed_over));
  return model;
}

}  // namespace sumsq
