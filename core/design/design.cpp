#include "core/design/design.hpp"

#include <algorithm>
#include <utility>

#include "core/formula/label.hpp"
#include "core/issue.hpp"
#include "core/limits.hpp"

namespace sumsq {
namespace {

// A term's columns are treated as sparse if its categories have at least this many combinations of
// levels. Visiting only the non-zero values is then faster than a dense matrix product.
constexpr std::size_t fewest_sparse_groups = 8;

// Chooses the coding of each category in each term, by R's rule. A category gets contrasts if the
// rest of the term is empty or is contained in an earlier term, and otherwise gets a dummy variable
// for every level. Without an intercept, the first category also gets every level.
std::vector<std::vector<Coding>> codings_of(const Frame& frame, Coding contrasts) {
  const std::vector<Term>& terms = frame.formula.terms;
  std::vector<std::vector<Coding>> codings;
  bool spans_ones = frame.formula.intercept;
  for (const Term& term : terms) {
    std::vector<Coding>& coding = codings.emplace_back(term.size(), contrasts);
    for (std::size_t i = 0; i < term.size(); ++i) {
      if (!frame.categories().contains(term[i])) continue;
      Term rest = term;
      std::erase(rest, term[i]);
      const auto earlier = std::span(terms).first(codings.size() - 1);
      const bool has_margin = rest.empty() || std::ranges::any_of(earlier, [&](const Term& other) {
                                return std::ranges::includes(other, rest);
                              });
      if (!std::exchange(spans_ones, true) || !has_margin) coding[i] = Coding::every_level;
    }
  }
  return codings;
}

void check_size(const Frame& frame, const std::vector<std::vector<Coding>>& codings) {
  double total = frame.formula.intercept ? 1 : 0;
  for (std::size_t t = 0; t < codings.size(); ++t) {
    double count = 1;
    for (std::size_t i = 0; i < codings[t].size(); ++i) {
      count *= static_cast<double>(frame.count_parts(frame.formula.terms[t][i], codings[t][i]));
    }
    total += count;
  }
  if (total > limits::coefficients)
    throw Refusal(issue::OverLimit{Limit::coefficients, limits::coefficients});
}

Scale scale_of_product(const Scale& a, const Scale& b) {
  return {.unit = a.unit * b.unit,
          .places = std::min(a.places + b.places, Scale::full_precision),
          .magnitude = a.magnitude + b.magnitude,
          .looseness = a.looseness + b.looseness,
          .plain = false};
}

// Returns a term's design columns, which are all the products of one column from each of its
// variables. The first variable's columns vary fastest, as in R.
std::vector<DesignColumn> columns_of(const Frame& frame, const Term& term,
                                     const std::vector<Coding>& codings) {
  std::vector<DesignColumn> columns{{.sources = frame.columns_in({&term, 1})}};
  columns[0].is_indicator = term.size() == 1 && frame.categories().contains(term[0]);
  std::size_t groups = 1;
  for (const std::size_t variable : term) {
    if (frame.categories().contains(variable))
      groups *= frame.count_parts(variable, Coding::every_level);
  }
  columns[0].is_sparse = groups >= fewest_sparse_groups;
  for (std::size_t i = 0; i < term.size(); ++i) {
    const Syntax& syntax = frame.formula.variables[term[i]];
    const std::string colon = i > 0 ? ":" : "";
    const std::string label = colon + label_of(syntax);
    TermVariable variable{.name = label_of(syntax, Spelling::reader),
                          .transform = syntax.kind == Syntax::Kind::call ? syntax.text : ""};
    for (const Column* column : frame.columns_of_variable(term[i]))
      variable.columns.push_back(column->name);
    std::vector<DesignColumn> longer;
    for (const Part& part : frame.parts(term[i], codings[i])) {
      if (frame.categories().contains(term[i])) variable.level = part.suffix;
      for (DesignColumn column : columns) {
        column.name += label + part.suffix;
        column.title += colon + variable.name + part.suffix;
        column.variables.push_back(variable);
        column.scale =
            i == 0 ? part.series->scale : scale_of_product(column.scale, part.series->scale);
        column.factors.push_back(part.series);
        longer.push_back(std::move(column));
      }
    }
    columns = std::move(longer);
  }
  return columns;
}

void multiply_by(const Series& factor, std::size_t first, std::size_t size, Block& block) {
  Block other;
  factor.fill(first, size, other);
#pragma clang loop vectorize(enable)
  for (std::size_t i = 0; i < size; ++i) block.set(i, block[i] * other[i]);
}

}  // namespace

DesignColumn product_of(DesignColumn a, const DesignColumn& b) {
  a.variables.append_range(b.variables);
  a.factors.append_range(b.factors);
  a.sources.append_range(b.sources);
  a.scale = scale_of_product(a.scale, b.scale);
  a.term.reset();
  a.is_indicator = false;
  a.is_sparse |= b.is_sparse;
  return a;
}

Design::Design(std::shared_ptr<const Frame> from, Coding contrasts)
    : frame(std::move(from)),
      columns{{.name = "(Intercept)", .title = "(Intercept)"}},
      intercept(frame->formula.intercept),
      weights(frame->weights()) {
  const std::vector<std::vector<Coding>> codings = codings_of(*frame, contrasts);
  check_size(*frame, codings);
  for (std::size_t t = 0; t < codings.size(); ++t) {
    for (std::size_t i = 0; i < codings[t].size(); ++i) {
      if (codings[t][i] == contrasts) contrasted.push_back(frame->formula.terms[t][i]);
    }
    for (DesignColumn& column : columns_of(*frame, frame->formula.terms[t], codings[t])) {
      column.term = t;
      columns.push_back(std::move(column));
    }
  }
  columns.push_back(columns_of(*frame, Term{0}, {contrasts}).front());
}

std::vector<std::size_t> Design::regressors() const {
  std::vector<std::size_t> result;
  for (std::size_t j = intercept ? ones : ones + 1; j < response(); ++j) result.push_back(j);
  return result;
}

void Design::fill(std::size_t column, std::size_t first, std::size_t size, Block& block) const {
  const std::vector<SeriesPointer>& factors = columns[column].factors;
  if (factors.empty()) {
    for (std::size_t i = 0; i < size; ++i) block.set(i, {1});
    return;
  }
  factors.front()->fill(first, size, block);
  for (const SeriesPointer& factor : std::span(factors).subspan(1))
    multiply_by(*factor, first, size, block);
}

void Design::fill_weighted(std::size_t column, std::size_t first, std::size_t size,
                           Block& block) const {
  fill(column, first, size, block);
  if (weights) multiply_by(*weights->roots, first, size, block);
}

Scale Design::weighted_scale(std::size_t column) const {
  const Scale& own = columns[column].scale;
  if (!weights) return own;
  return scale_of_product(own, weights->roots->scale);
}

Wide Design::weighted_value(std::size_t column, std::size_t index) const {
  Block block;
  fill_weighted(column, index, 1, block);
  return Wide(block[0]) * weighted_scale(column).unit;
}

std::vector<Wide> Design::row_at(const Point& point) const {
  std::vector<Wide> row(response(), 1);
  for (std::size_t j = 0; j < row.size(); ++j) {
    for (const SeriesPointer& factor : columns[j].factors) {
      const Wide value = factor->at(point);
      row[j] = &factor == columns[j].factors.data() || value.is_zero() ? value : row[j] * value;
    }
  }
  return row;
}

}  // namespace sumsq
