#include "core/design/design.hpp"

#include <algorithm>
#include <utility>

#include "core/design/evaluate.hpp"
#include "core/issue.hpp"

namespace sumsq {
namespace {

std::vector<const Column*> columns_in(const Table& table, const Formula& formula,
                                      std::span<const Term> terms) {
  std::vector<std::string> names;
  for (const Term& term : terms) {
    for (const std::size_t index : term) collect_names(formula.variables[index], names);
  }
  std::vector<const Column*> columns;
  for (const std::string& name : names) {
    if (const Column* column = table.find(name)) columns.push_back(column);
  }
  return columns;
}

// A column that is only taken out of the model, as in y ~ . - id, must exist but is not used.
std::vector<const Column*> columns_used(const Table& table, const Formula& formula) {
  for (const Syntax& variable : formula.variables) static_cast<void>(Arithmetic(variable, table));
  std::vector<Term> terms{Term{0}};
  terms.insert(terms.end(), formula.terms.begin(), formula.terms.end());
  return columns_in(table, formula, terms);
}

Scale scale_of_product(std::span<const Variable* const> factors) {
  if (factors.size() == 1) return factors.front()->scale();
  Scale product{.plain = false};
  for (const Variable* factor : factors) {
    product.unit = product.unit * factor->scale().unit;
    product.places = std::min(product.places + factor->scale().places, Scale::full_precision);
    product.magnitude += factor->scale().magnitude;
  }
  return product;
}

}  // namespace

Design::Design(const Table& table, Formula formula, std::span<const std::size_t> excluded)
    : formula_(std::move(formula)),
      sources_(columns_used(table, formula_)),
      selection_(select_rows(table, sources_, excluded)) {
  if (formula_.terms.empty() && !formula_.intercept) throw Refusal(issue::NoTerms{});
  columns_.push_back({.name = "(Intercept)"});
  for (const Term& term : formula_.terms) add_column(table, term);
  add_column(table, Term{0});
}

void Design::add_column(const Table& table, const Term& term) {
  DesignColumn column{.name = formula_.label(term),
                      .sources = columns_in(table, formula_, {&term, 1})};
  for (const std::size_t index : term) {
    const auto entry =
        variables_.try_emplace(index, formula_.variables[index], table, selection_.kept).first;
    column.factors.push_back(&entry->second);
  }
  column.scale = scale_of_product(column.factors);
  columns_.push_back(std::move(column));
}

std::vector<std::size_t> Design::regressors() const {
  std::vector<std::size_t> result;
  for (std::size_t j = formula_.intercept ? ones : ones + 1; j < response(); ++j)
    result.push_back(j);
  return result;
}

void Design::fill(std::size_t column, std::size_t first, std::size_t count, Block& block) const {
  const std::vector<const Variable*>& factors = columns_[column].factors;
  if (factors.empty()) {
    for (std::size_t i = 0; i < count; ++i) block.set(i, {1});
    return;
  }
  factors.front()->fill(first, count, block);
  for (const Variable* factor : std::span(factors).subspan(1)) {
    Block other;
    factor->fill(first, count, other);
    for (std::size_t i = 0; i < count; ++i) block.set(i, block[i] * other[i]);
  }
}

}  // namespace sumsq
