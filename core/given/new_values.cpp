#include "core/given/new_values.hpp"

#include <algorithm>
#include <array>

#include "core/given/given.hpp"
#include "core/inference/breakdown.hpp"
#include "core/table/read.hpp"
#include "core/text/numerals.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

bool is_in_name(char c) { return is_digit(c) || c == '_' || c == '.' || (c > 0 && is_letter(c)); }

bool uses(std::string_view label, std::string_view name) {
  if (lower_case(label) == lower_case(name)) return true;
  if (is_plain_label(label) || name.empty()) return false;
  for (std::size_t at = label.find(name); at < label.size(); at = label.find(name, at + 1)) {
    const std::string_view after = label.substr(at + name.size());
    const bool ends =
        after.empty() || !is_in_name(after[0]) || (is_digit(name.back()) && after[0] == 'x');
    if (ends && (at == 0 || !is_letter(label[at - 1])) && !after.starts_with('(')) return true;
  }
  return false;
}

// Evaluates a term's label as a formula, on a table whose only row holds the values of the
// variables.
std::optional<double> value_of_term(std::string_view label, const std::string& row) {
  const std::string product =
      respelt(label, std::to_array<Respelling>(
                         {{":", "*"}, {"²", "^2"}, {"³", "^3"}, {"1x", "1*x"}, {"2x", "2*x"}}));
  try {
    const Table table = read_table(row, {.delimiter = Delimiter::tab, .header = true});
    const Model model(table, read_formula("I(" + product + ") ~ 1", {table.names()}), {});
    return column_values(model, model.design.response(), 0, 1)[0];
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

// Whether the label alone determines the term's value. A book's log may be to base e or 10, and
// scale(x) and mean(x) depend on the data that were fitted.
bool is_beyond_doubt(std::string_view label, Program program) {
  const bool is_code = program == Program::r || program == Program::statsmodels;
  return (is_code || !label.contains("log")) && !label.contains("scale(") &&
         !label.contains("mean(");
}

}  // namespace

bool is_plain_label(std::string_view label) {
  const auto marks = std::to_array<std::string_view>(
      {"(", "^", ":", "*", "/", "²", "³", "√", " - ", " + ", "ln ", "log "});
  const auto is_product = [](char a, char b) { return is_digit(a) && b == 'x'; };
  return std::ranges::none_of(marks, [&](std::string_view mark) { return label.contains(mark); }) &&
         std::ranges::adjacent_find(label, is_product) == label.end() &&
         !is_among(label, "lnx logx lny logy");
}

bool names_variable(std::string_view name, const Printout& printout) {
  return std::ranges::any_of(printout.facts, [&](const Stated& fact) {
    return fact.name.starts_with("term[") && uses(fact.text, name);
  });
}

std::vector<Stated> values_of_terms(std::span<const Stated> variables, const Printout& printout,
                                    std::optional<DecimalMark> mark) {
  std::vector<std::string> names;
  std::vector<std::string> values;
  for (const Stated& variable : variables) {
    const std::optional<Given> given = given_from({"newX[1]", variable.text}, mark);
    names.push_back(variable.name);
    values.push_back(given ? numeral_of(given->typed.value.to_double(), "g15") : "NA");
  }
  std::vector<Stated> found;
  for (const auto& [name, label] : printout.facts) {
    if (!name.starts_with("term[") || variables.empty()) continue;
    const auto own = std::ranges::find(names, lower_case(label), lower_case);
    if (own != names.end()) {
      found.push_back({"newX" + name.substr(4), variables[own - names.begin()].text});
    } else if (is_beyond_doubt(label, printout.program)) {
      if (const auto value = value_of_term(label, tab_separated(names) + tab_separated(values)))
        found.push_back({"newX" + name.substr(4), numeral_of(*value, "g15")});
    }
  }
  return found;
}

}  // namespace sumsq
