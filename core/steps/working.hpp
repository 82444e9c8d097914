// The context in which a worked step finds its values and builds its formula: one fitted model,
// with helpers for the subexpressions that many formulas share.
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

/// The set of formulas by which a simple linear regression is worked out by hand: from deviations
/// from the means, from raw sums such as Σxy, or from the means of xy, x² and y². The last is usual
/// in Russian courses.
BOOST_DEFINE_ENUM_CLASS(Method, deviations, raw_sums, means)

/// Worked steps identify a hypothesis test by a number in `At::other`. The tests for
/// heteroscedasticity start at this number, in the order of `SpreadKind`. Lower numbers are the t
/// and F tests in decisions.cpp.
inline constexpr std::size_t first_spread_test = 4;

/// The exception thrown when a quantity does not exist for this model, such as the residual of an
/// excluded row. `explain` reports that quantity as undefined, with the reason `absent`.
struct Absent : std::exception {};

/// Returns `figures[index]`, or throws `Absent` if the index is out of range. It serves a kind of
/// quantity that covers several figures, such as an estimate and its two limits.
inline Figure one_of(std::size_t index, std::initializer_list<Figure> figures) {
  if (index >= figures.size()) throw Absent();
  return std::span(figures)[index];
}

/// Gives each kind of quantity (see `Kind`) access to the fitted model, and helps it build its
/// formula as an expression tree. The `Study` must outlive this object.
class Working {
 public:
  /// A sum of more than `most_terms` terms is abbreviated to its first three terms, an ellipsis and
  /// its last term.
  Working(Study& studied, Method chosen, std::size_t most_terms = most_rows_in_full);

  Study& study;
  const Model& model;
  const Report& report;
  const Method method;
  const Plan plan;

  Quantity quantity(const QuantityId& id);

  /// Returns a leaf of an expression tree that holds a quantity and its value. With this operator,
  /// a formula can be written as `w(sxy) / w(sxx)`.
  Expression operator()(const Kind& kind, At at = {});
  Wide value(const Kind& kind, At at = {}) { return kind.look_up(*this, at).value(); }

  /// Returns the index of the model's only slope. It is meaningful only if the plan's shape is
  /// `line` or `origin`.
  At slope() const { return {.term = plan.terms.back()}; }

  /// Returns whether the model is a simple linear regression that is being worked out from the
  /// means of xy, x² and y².
  bool uses_means() const { return method == Method::means && plan.shape == Shape::line; }
  /// These three functions return the formulas mean(xy) − x̄ȳ, mean(x²) − x̄² and mean(y²) − ȳ².
  /// They are the covariance and the two variances, with n and not n − 1 as the divisor.
  Expression covariance_by_means();
  Expression x_variance_by_means();
  Expression y_variance_by_means();

  /// Returns `term` multiplied by the weight of row `at.row`, or `term` unchanged if the fit is
  /// unweighted.
  Expression weighed(At at, Expression term);
  Wide weight(At at) const { return Wide(model.design.weight(index_of(at.row))); }
  /// Returns the divisor of a mean: n, or the sum of the weights in a weighted fit.
  Expression size();
  /// Returns the residual of row `at.row`. Under precision weights it is the weighted residual √w ×
  /// e.
  Expression scaled_residual(At at);

  /// Returns the Bonferroni critical value for `count` simultaneous intervals or tests. It is the
  /// quantile of the t distribution at 1 − α / (2 × count).
  Expression bonferroni(Expression count, Expression df);
  /// Returns the formula that back-transforms `value` from the log scale. For `log(y + 1)` it is
  /// e^value − 1. `variable` indexes the model formula's variables, where 0 is the response. If
  /// that variable is not a logarithm, `value` is returned unchanged.
  Expression unlogged(Expression value, std::size_t variable = 0) const;

  /// These two functions return a sum Σ over the rows of the fit, calling `term` with `at.row` set
  /// to each row's number. `over_rows` multiplies each term by its row's weight, and
  /// `over_plain_rows` does not.
  Expression over_rows(At at, Kind::Derivation term);
  Expression over_plain_rows(At at, Kind::Derivation term);
  /// Returns an unweighted sum Σ of `term` over the given rows, in the given order. `indexes` are
  /// positions among the rows of the fit, counted from 0.
  Expression over_listed_rows(std::span<const std::size_t> indexes, Kind::Derivation term);
  /// Returns a sum over the given columns of the design matrix, calling `term` with `at.other` set
  /// to each column.
  Expression over_terms(std::span<const std::size_t> columns, At at, Kind::Derivation term);

  /// Returns `term` unchanged, or throws `Absent` if the design matrix has no column with that
  /// index.
  std::size_t checked(std::size_t term) const;
  const Coefficient& coefficient(At at) const;
  /// Returns the test for heteroscedasticity that `at.other` selects. The tests are numbered from
  /// `first_spread_test`, in the order of `SpreadKind`.
  const SpreadTest& spread_test(At at);
  /// Returns the entry of the design matrix at `at.row` and `at.term`, in the data's original
  /// units.
  Wide cell(At at) const;
  Wide row_value(At at, DoubleDouble RowValues::* field);
  /// Converts a data row's number (from 1) to its position among the rows of the fit (from 0).
  /// Throws `Absent` if the fit does not use that row.
  std::size_t index_of(std::size_t row) const;

 private:
  std::size_t most_terms_;
  RowEvaluator evaluator_;
  std::map<std::size_t, RowValues> rows_;
};

/// Builds the formula `Term` for one row, and multiplies it by that row's weight if the fit is
/// weighted.
template <Kind::Derivation Term>
Expression weighed(Working& w, At at) {
  return w.weighed(at, Term(w, at));
}

}  // namespace sumsq
