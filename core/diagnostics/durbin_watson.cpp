// The Durbin-Watson statistic is eᵀAe / eᵀe for a matrix A whose eigenvalues are
// νⱼ = 2(1 − cos(πj / n)) and whose eigenvectors are cosine waves (Durbin and Watson, 1950 and
// 1971).
#include "core/diagnostics/durbin_watson.hpp"

#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <numbers>

#include "core/fit/orthonormal.hpp"
#include "core/inference/coefficients.hpp"
#include "core/inference/significance.hpp"
#include "core/numeric/distributions.hpp"
#include "core/numeric/quadratic_form.hpp"

namespace sumsq {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;

// These limit when the exact p-value is computed. With n rows and k coefficients, it costs n²k
// operations for the cosine transform and about 100 n k² for the integral.
constexpr std::size_t most_exact_rows = 3000;
constexpr double most_exact_work = 1e7;

ArrayXd eigenvalues(Index n) {
  const auto size = static_cast<double>(n);
  return 4 * (ArrayXd::LinSpaced(n, 0, size - 1) * (std::numbers::pi / 2 / size)).sin().square();
}

MatrixXd in_cosines(const MatrixXd& columns) {
  const Index n = columns.rows();
  const auto size = static_cast<double>(n);
  const ArrayXd cosines =
      (ArrayXd::LinSpaced(4 * n, 0, 4 * size - 1) * (std::numbers::pi / 2 / size)).cos();
  MatrixXd result(n, columns.cols());
  Eigen::RowVectorXd wave(n);
  for (Index j = 0; j < n; ++j) {
    for (Index i = 0; i < n; ++i) wave[i] = cosines[j * (2 * i + 1) % (4 * n)];
    result.row(j) = wave.lazyProduct(columns) * std::sqrt((j == 0 ? 1 : 2) / size);
  }
  return result;
}

/// Approximates the distribution of the Durbin-Watson statistic by the beta distribution on (0, 4)
/// with the same mean and variance. Probabilities come from the equivalent F distribution.
class BetaApproximation {
 public:
  BetaApproximation(double df, double sum, double squares) : mean_(sum / df) {
    const double variance = 2 * (squares - sum * mean_) / (df * (df + 2));
    const double both = mean_ * (4 - mean_) / variance - 1;
    df2_ = both * mean_ / 2;
    df1_ = 2 * both - df2_;
  }

  double mean() const { return mean_; }
  Wide probability_below(double d) const {
    return f_upper_tail(Wide(df2_) * (4 - d) / df1_ / d, df1_, df2_);
  }
  double quantile(double chance) const {
    return 4 / (1 + df1_ / df2_ * f_beyond(chance, df1_, df2_));
  }

 private:
  double mean_;
  double df1_;
  double df2_;
};

BetaApproximation beta_approximation_of(const MatrixXd& axes, const ArrayXd& values) {
  const Index n = axes.rows();
  const MatrixXd steps = axes.bottomRows(n - 1) - axes.topRows(n - 1);
  const MatrixXd within = steps.transpose() * steps;
  const double bends = (steps.bottomRows(n - 2) - steps.topRows(n - 2)).squaredNorm() +
                       steps.row(0).squaredNorm() + steps.row(n - 2).squaredNorm();
  return {static_cast<double>(n - axes.cols()), values.sum() - within.trace(),
          values.square().sum() - 2 * bends + within.squaredNorm()};
}

// Returns the exact probability that the statistic is below d. For d above the mean, the upper tail
// is integrated and subtracted from 1, because the integration is designed for the smaller tail.
Wide exact_probability(double d, double mean, const ArrayXd& values, const MatrixXd& constraints) {
  return d <= mean ? probability_below_zero(values - d, constraints)
                   : 1 - probability_below_zero(d - values, constraints);
}

double bound_over(const ArrayXd& values, double alpha, bool is_exact) {
  if (!is_exact) {
    return BetaApproximation(static_cast<double>(values.size()), values.sum(),
                             values.square().sum())
        .quantile(alpha);
  }
  const auto excess = [&](double d) {
    return exact_probability(d, values.mean(), values, {}).to_double() - alpha;
  };
  std::uintmax_t steps = 100;
  return boost::math::tools::toms748_solve(excess, values.minCoeff(), values.maxCoeff(), -alpha,
                                           1 - alpha, boost::math::tools::eps_tolerance<double>(40),
                                           steps)
      .first;
}

Zone zone_of(double d, double lower, double upper) {
  const double nearer = std::min(d, 4 - d);
  if (nearer > upper) return Zone::neither;
  if (d <= 2) return nearer < lower ? Zone::positive : Zone::perhaps_positive;
  return nearer < lower ? Zone::negative : Zone::perhaps_negative;
}

void add_distribution(DurbinWatson& test, const Model& model, const SerialOrder& order,
                      double alpha) {
  const double d = test.statistic.value().to_double();
  const ArrayXd values = eigenvalues(static_cast<Index>(model.rows()));
  const bool is_short = model.rows() <= most_exact_rows;
  const auto rank = static_cast<double>(model.basis.rank());
  test.is_exact = is_short && static_cast<double>(model.rows()) * rank * rank <= most_exact_work;
  test.p = Reason::too_large;
  if (std::optional<MatrixXd> axes = orthonormal_columns(model)) {
    for (auto column : axes->colwise()) column = Eigen::VectorXd(column(order.rows));
    const BetaApproximation beta = beta_approximation_of(*axes, values);
    test.p = Figure::probability(test.is_exact
                                     ? exact_probability(d, beta.mean(), values, in_cosines(*axes))
                                     : beta.probability_below(d));
    test.log10_p = log10_of(test.p);
  }
  // The bounds dL and dU are valid only if the design's columns span a constant, and weighting the
  // rows destroys that property.
  test.lower = test.upper = model.design.weights ? Reason::weighted : Reason::no_constant;
  if (model.design.weights || !model.spans_constant()) return;
  const auto df = static_cast<Index>(model.df_residual());
  const double lower = bound_over(values.segment(1, df), alpha, is_short);
  const double upper = bound_over(values.tail(df), alpha, is_short);
  test.lower = Wide(lower);
  test.upper = Wide(upper);
  test.zone = zone_of(d, lower, upper);
}

}  // namespace

DurbinWatson durbin_watson(const Model& model, std::span<const double> residuals,
                           const SerialOrder& order, double level) {
  if (const auto none = order.rows.empty() ? Reason::missing : why_no_residuals(model))
    return {*none, *none, *none, {}, *none, *none};
  DoubleDouble steps;
  DoubleDouble products;
  for (std::size_t i = 1; i < residuals.size(); ++i) {
    const double now = residuals[order.rows[i]];
    const double before = residuals[order.rows[i - 1]];
    steps = steps + DoubleDouble{(now - before) * (now - before)};
    products = products + DoubleDouble{now * before};
  }
  DurbinWatson test{Wide(steps),
                    Wide(std::abs(products.hi) < negligible_share ? DoubleDouble{} : products)};
  test.ordered_by = order.by;
  test.ordered_within = order.within;
  for (const Column* predictor : model.design.frame->predictor_columns()) {
    for (const Column* response : model.design.columns.back().sources)
      test.has_lagged_response |= predictor->field == response->field && predictor->lag > 0;
  }
  if (model.n() != model.rows() || model.df_residual() < 2 || model.rows() < 3) {
    test.p = test.lower = test.upper =
        model.n() != model.rows() ? Reason::not_ordered : Reason::too_few_rows;
    if (model.n() != model.rows()) test.autocorrelation = Reason::not_ordered;
  } else {
    add_distribution(test, model, order, 1 - level);
  }
  return test;
}

}  // namespace sumsq
