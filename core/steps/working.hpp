#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <exception>
#include <initializer_list>
#include <map>
#include <span>

#include "core/fit/model.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/report.hpp"
#include "core/steps/kind.hpp"
#include "core/steps/plan.hpp"
#include "core/steps/step.hpp"
#include "core/study.hpp"

namespace sumsq {

/// The formulas by which a line is worked out by hand. They use the deviations from the means, raw
/// sums such as Σxy, or the means of xy, x² and y², as Russian courses do.
BOOST_DEFINE_ENUM_CLASS(Method, deviations, raw_sums, means)

inline constexpr std::size_t first_spread_test = 4;

/// Thrown for a row or a term that the model does not have.
struct Absent : std::exception {};

/// The figure with this index, of those that one kind stands for.
inline Figure one_of(std::size_t index, std::initializer_list<Figure> figures) {
  if (index >= figures.size()) throw Absent();
  return std::span(figures)[index];
}

/// What lookups and derivations are written against. The study must outlive it.
class Working {
 public:
  /// Sums of more than `most_terms` terms are elided.
  Working(Study& studied, Method chosen, std::size_t most_terms = most_rows_in_full);

  Study& study;
  const Model& model;
  const Report& report;
  const Method method;
  const Plan plan;

  Quantity quantity(const QuantityId& id);

  /// A leaf of a formula.
  Expression operator()(const Kind& kind, At at = {});
  Wide value(const Kind& kind, At at = {}) { return kind.look_up(*this, at).value(); }

  /// The only predictor, when the shape is `line` or `origin`.
  At slope() const { return {.term = plan.terms.back()}; }

  /// Whether this is a line that is being worked out from the means of xy, x² and y².
  bool uses_means() const { return method == Method::means && plan.shape == Shape::line; }
  /// The covariance of x and y as mean(xy) − x̄ȳ, and the two variances in the same form. All three
  /// have n as their divisor.
  Expression covariance_by_means();
  Expression x_variance_by_means();
  Expression y_variance_by_means();

  /// A row's term times its weight, where there are weights.
  Expression weighed(At at, Expression term);
  Wide weight(At at) const { return Wide(model.design.weight(index_of(at.row))); }
  /// What a mean divides by: n, or the sum of the weights.
  Expression size();
  /// A row's residual, times the root of its precision weight.
  Expression scaled_residual(At at);

  /// t(1 − α / 2g), for g intervals or tests at once.
  Expression bonferroni(Expression count, Expression df);
  /// A value of a logged variable, by default the response, with that undone.
  Expression unlogged(Expression value, std::size_t variable = 0) const;

  /// Σ over the rows, which fill in `at.row`. The first weighs each term; the second does not.
  Expression over_rows(At at, Kind::Derivation term);
  Expression over_plain_rows(At at, Kind::Derivation term);
  /// The same without weights, over the rows at these indexes and in their order.
  Expression over_listed_rows(std::span<const std::size_t> indexes, Kind::Derivation term);
  /// A sum over some design columns, which fill in `at.other`.
  Expression over_terms(std::span<const std::size_t> columns, At at, Kind::Derivation term);

  /// `term`, if the design has such a column.
  std::size_t checked(std::size_t term) const;
  const Coefficient& coefficient(At at) const;
  /// The test of equal variance that `at.other` names. They count from `first_spread_test`.
  const SpreadTest& spread_test(At at);
  Wide cell(At at) const;
  Wide row_value(At at, DoubleDouble RowValues::* field);
  std::size_t index_of(std::size_t row) const;

 private:
  std::size_t most_terms_;
  RowEvaluator evaluator_;
  std::map<std::size_t, RowValues> rows_;
};

/// The derivation of one row's term of a weighted sum.
template <Kind::Derivation Term>
Expression weighed(Working& w, At at) {
  return w.weighed(at, Term(w, at));
}

}  // namespace sumsq
