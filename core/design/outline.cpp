#include "core/design/outline.hpp"

#include <algorithm>

#include "core/design/lookup.hpp"
#include "core/formula/label.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

bool is_number(const Syntax& variable, const Table& table, bool is_response) {
  if (variable.kind == Syntax::Kind::call)
    return !is_among(variable.text, "factor as.factor relevel poly");
  const Column* column = table.find(variable.text);
  return column == nullptr || !column->holds_text() || (column->is_logical && is_response);
}

OutlineTerm outline_term(const Formula& formula, const Term& term, const Table& table) {
  OutlineTerm result{
      .label = formula.label(term),
      .name = formula.label(term, Spelling::reader),
      .is_number = term.size() == 1 && is_number(formula.variables[term[0]], table, term[0] == 0)};
  for (const std::size_t index : term) collect_names(formula.variables[index], result.columns);
  for (std::string& name : result.columns) name = label_of(name);
  return result;
}

}  // namespace

Outline outline_of(const Formula& formula, const Table& table) {
  std::vector<std::string> names;
  for (const Syntax& variable : formula.variables) collect_names(variable, names);
  Outline outline{
      .formula = formula.text,
      .response = outline_term(formula, {0}, table),
      .intercept = formula.intercept,
      .columns_exist = std::ranges::all_of(names,
                                           [&](const std::string& name) {
                                             return is_among(name, "pi TRUE FALSE") ||
                                                    table.find(name);
                                           }),
  };
  for (const Notice& one : formula.notices) {
    if (const auto* passed = std::get_if<notice::ColumnsPassedOver>(&one))
      outline.passed_over = *passed;
    if (const auto* assumed = std::get_if<notice::ResponseAssumed>(&one))
      outline.assumed = *assumed;
  }
  for (const Term& term : formula.terms)
    outline.terms.push_back(outline_term(formula, term, table));
  return outline;
}

std::optional<std::string> follow_renaming(const std::string& formula, const Table& before,
                                           const Table& after) {
  if (before.columns.size() != after.columns.size()) return std::nullopt;
  ColumnNames renaming = formula_names(after);
  for (std::size_t i = 0; i < before.columns.size(); ++i) {
    const std::string& old_name = before.columns[i].name;
    const std::string& new_name = after.columns[i].name;
    if (after.find(old_name) == nullptr && before.find(new_name) == nullptr)
      renaming.aliases[old_name] = new_name;
  }
  try {
    std::string renamed = read_formula(formula, renaming).text;
    if (renamed != read_formula(formula, formula_names(after)).text) return renamed;
  } catch (const Refusal&) {
    // A formula that cannot be parsed is left unchanged. Its error is reported when the model is
    // fitted.
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace sumsq
