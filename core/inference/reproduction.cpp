#include "core/inference/reproduction.hpp"

#include <algorithm>
#include <cmath>

#include "core/design/lags.hpp"
#include "core/table/cells/cell.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Returns whether R would misread a column name even in backticks. R reserves `.`, `...` and `..1`,
// names that look like a call such as `log(x)` or like `(weights)`, and `Residuals`, which labels
// the last row of anova(). It also rejects Unicode marks of writing direction.
bool misleads_r(const std::string& name) {
  const std::size_t bracket = name.find('(');
  const bool is_dots =
      name.starts_with('.') && name.find_first_not_of(".0123456789") == std::string::npos;
  const bool is_call = bracket != std::string::npos && name.ends_with(')') &&
                       (bracket == 0 || is_plain_name(name.substr(0, bracket)));
  const auto is_direction = [&](char last) {
    return name.contains(std::string("\xE2\x80") + last);
  };
  return is_dots || is_call || name == "Residuals" || name.contains("\xE2\x81") ||
         std::ranges::any_of(std::string_view("\xAA\xAB\xAC\xAD\xAE"), is_direction);
}

std::string name_in_r(const Table& table, const Column& column, std::size_t lag = 0) {
  std::string own = lag == 0 ? column.name : lagged_name(column.name, lag);
  if (lag + column.lag == 0 && !misleads_r(own)) return own;
  const auto place = std::ranges::find(table.columns, column.field, &Column::field);
  std::string name = "column" + std::to_string(place - table.columns.begin() + 1) + "_";
  for (const char c : lower_case(own)) {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) name += c;
  }
  while (table.find(name) != nullptr) name += '_';
  return name;
}

// Rewrites an expression for the R script. Base R's lag() and diff() behave differently from ours,
// so lagged values become ordinary columns of the script's data.
Syntax in_r(Syntax syntax, const Table& table) {
  if (is_lag_call(syntax)) syntax = without_lags(syntax);
  if (const Column* column = syntax.kind == Syntax::Kind::name ? table.find(syntax.text) : nullptr)
    syntax.text = name_in_r(table, *column, syntax.lag);
  // The script stores dates as numbers of days, so a quoted date must be wrapped in as.Date() to be
  // compared with them.
  const auto date = syntax.text.starts_with('"')
                        ? read_date(syntax.text.substr(1, syntax.text.size() - 2))
                        : std::nullopt;
  if (date && std::ranges::contains(table.columns, ColumnKind::date, &Column::kind) &&
      date->meanings[0])
    syntax = {.kind = Syntax::Kind::call,
              .text = "as.Date",
              .parts = {{syntax.kind, syntax.text}},
              .joined_by = syntax.joined_by};
  for (Syntax& part : syntax.parts) {
    // T and F are spelt out as TRUE and FALSE, because R would use a data column named T or F if
    // there were one.
    if (is_among(part.argument, "raw center scale na.rm") && is_among(part.text, "T F"))
      part = {.kind = Syntax::Kind::literal,
              .text = part.text == "T" ? "TRUE" : "FALSE",
              .argument = part.argument};
    part = in_r(std::move(part), table);
  }
  return syntax;
}

ModelInR model_in_r(const Frame& frame) {
  Formula formula = frame.formula;
  for (Syntax& variable : formula.variables) variable = in_r(variable, frame.table);
  ModelInR model{formula.label({0}, Spelling::portable), {}, formula.intercept};
  for (const Term& term : formula.terms)
    model.terms.push_back(formula.label(term, Spelling::portable));
  for (const auto& [index, category] : frame.categories()) {
    const Syntax& syntax = formula.variables[index];
    const bool is_call = syntax.kind == Syntax::Kind::call;
    CategoryInR& copy =
        model.categories.emplace_back(is_call ? label_of(syntax) : syntax.text, std::nullopt,
                                      category->levels(), is_call && syntax.text == "relevel");
    if (category->is_spelt()) copy.column = name_in_r(frame.table, *category->column());
  }
  return model;
}

std::optional<double> tolerance_for(const Basis& basis) {
  double least = r_tolerance;
  for (std::size_t j = 0; j < basis.rank(); ++j) least = std::min(least, basis.independence(j));
  if (least == r_tolerance) return std::nullopt;
  return std::pow(10, std::floor(std::log10(least / 2)));
}

}  // namespace

Reproduction reproduce(const Model& model, const Frame* other, const Column* order_by) {
  const Frame& own = *model.design.frame;
  const Table& table = own.table;
  Reproduction result{.model = model_in_r(own), .tolerance = tolerance_for(model.basis)};
  if (other != nullptr) result.other = model_in_r(*other);
  if (own.weights())
    result.weights = label_of(in_r(own.weights()->syntax, table), Spelling::portable);
  const auto include = [&](const Column& column, bool as_words) {
    std::string name = name_in_r(table, column);
    if (std::ranges::contains(result.columns, name, &DataColumn::name)) return name;
    result.columns.push_back(copy_of(table, column, as_words));
    return result.columns.back().name = name;
  };
  for (const Frame* frame : {&own, other != nullptr ? other : &own}) {
    for (const Column* column : frame->sources()) include(*column, frame->reads_words(*column));
  }
  if (order_by != nullptr) result.order_by = include(*order_by, false);
  for (const Column* column : own.predictor_columns())
    result.predictors.push_back(name_in_r(table, *column));
  for (const std::size_t row : own.excluded()) result.excluded.push_back(row + 1);
  if (const std::optional<Logarithm> logged = own.logarithm(0)) {
    const Affine affine = logged->of_column.value_or(Affine{nullptr, 0, 1});
    result.undoing = {logged->base, affine.offset.to_double(), affine.slope.to_double()};
  }
  return result;
}

}  // namespace sumsq
