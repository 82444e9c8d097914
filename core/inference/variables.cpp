#include "core/inference/variables.hpp"

#include <algorithm>
#include <cmath>

namespace sumsq {
namespace {

// Describes a numeric variable. It also records in `origin` the value of the table column at which
// the variable is 0, unless an earlier variable has set a value for that column.
Variable numeric_variable(const Frame& frame, std::size_t index, Point& origin) {
  const Syntax& syntax = frame.formula.variables[index];
  const std::vector<Part> parts = frame.parts(index, Coding::treatment);
  const auto moving = [](Stride by, const Syntax& what) {
    return Move{by, {label_of(what, Spelling::reader)}};
  };
  const auto is_zero_where = [&](const Affine& affine, double value) {
    origin.values.try_emplace(affine.column, affine.undo(value).to_double_double());
  };
  Variable variable;
  if (parts.size() == 1) variable.move = moving(Stride::unit, syntax);
  if (syntax.kind == Syntax::Kind::call && syntax.text == "scale" && syntax.parts.size() == 1)
    variable.move = moving(Stride::deviation, syntax.parts[0]);
  if (const std::optional<Logarithm> logged = frame.logarithm(index)) {
    variable.move = moving(Stride::percent, logged->argument);
    variable.stride = std::log1p(0.01) / std::log(logged->base);
    if (logged->of_column) is_zero_where(*logged->of_column, 1);
  } else if (const auto affine = affine_of(syntax, frame.table, parts[0].series->at)) {
    if (abs(affine->slope - 1) < negligible_share)
      variable.move = Move{Stride::unit, {affine->column->name}};
    is_zero_where(*affine, 0);
  }
  return variable;
}

std::optional<std::vector<Condition>> zero_of(const Frame& frame, std::size_t index,
                                              Point& origin) {
  std::vector<Condition> conditions;
  for (const Column* column : frame.columns_of_variable(index)) {
    if (frame.reads_words(*column)) return {};
    conditions.push_back({column->name, {}, origin.values[column].number.hi + 0.0});
  }
  try {
    for (const Part& part : frame.parts(index, Coding::treatment)) {
      const Wide value = abs(part.series->at(origin));
      const bool is_at_zero = std::ranges::none_of(conditions, &Condition::value);
      if (value > (is_at_zero ? 0 : negligible_share) * part.series->scale.unit) return {};
    }
  } catch (const NoValue&) {
    return {};
  }
  return conditions;
}

}  // namespace

std::map<std::size_t, Variable> describe_variables(const Frame& frame) {
  std::map<std::size_t, Variable> variables;
  for (const Term& term : frame.formula.terms) {
    for (const std::size_t index : term) variables[index];
  }
  Point origin;
  std::map<const Column*, std::size_t> uses;
  std::vector<const Column*> grouped;
  for (auto& [index, variable] : variables) {
    const auto category = frame.categories().find(index);
    if (category == frame.categories().end()) {
      variable = numeric_variable(frame, index, origin);
    } else {
      variable.category = category->second.get();
      const Column* column = variable.category->column();
      const std::string name = label_of(frame.formula.variables[index], Spelling::reader);
      variable.move = Move{Stride::group, {column != nullptr ? column->name : name}};
    }
    for (const Column* column : frame.columns_of_variable(index)) {
      ++uses[column];
      if (variable.category != nullptr) grouped.push_back(column);
    }
  }
  for (auto& [index, variable] : variables) {
    bool is_free = variable.category == nullptr;
    for (const Column* column : frame.columns_of_variable(index)) {
      if (uses[column] > 1) variable.move.reset();
      is_free = is_free && !std::ranges::contains(grouped, column);
    }
    if (is_free) variable.zero = zero_of(frame, index, origin);
  }
  return variables;
}

}  // namespace sumsq
