#include "core/diagnostics/box_cox.hpp"

#include <algorithm>
#include <array>
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <cmath>
#include <string_view>

#include "core/fit/orthonormal.hpp"
#include "core/inference/breakdown.hpp"
#include "core/inference/coefficients.hpp"
#include "core/numeric/distributions.hpp"
#include "core/progress.hpp"

namespace sumsq {
namespace {

constexpr int tenths = 20;

struct RoundPower {
  double lambda;
  std::string_view before;
  std::string_view after;
};

constexpr auto round_powers = std::to_array<RoundPower>({
    {-2, "I(1/", "^2)"},
    {-1, "I(1/", ")"},
    {-0.5, "I(1/sqrt(", "))"},
    {0, "log(", ")"},
    {0.5, "sqrt(", ")"},
    {2, "I(", "^2)"},
});

/// Computes the residual sum of squares of the Box-Cox transformed response for any λ. The result
/// is divided by the square of the response's geometric mean.
class BoxCoxProfile {
 public:
  BoxCoxProfile(const Design& design, const std::vector<double>& y, Eigen::MatrixXd axes)
      : axes_(std::move(axes)), logs_(y.size()), roots_(y.size()) {
    double total = 0;
    double count = 0;
    for (std::size_t i = 0; i < y.size(); ++i) {
      const auto row = static_cast<Eigen::Index>(i);
      logs_[row] = std::log(y[i] / y[0]);
      roots_[row] = std::sqrt(design.weight(i).hi);
      total += design.count(i) * logs_[row];
      count += design.count(i);
    }
    logs_ -= total / count;
    geometric_mean_ = y[0] * std::exp(total / count);
  }

  double geometric_mean() const { return geometric_mean_; }

  double operator()(double lambda) const {
    const auto raised = [=](double x) { return lambda == 0 ? x : std::expm1(lambda * x) / lambda; };
    Eigen::VectorXd left = logs_.unaryExpr(raised) * roots_;
    for (const auto& axis : axes_.colwise()) left -= axis.dot(left) * axis;
    return left.squaredNorm();
  }

 private:
  Eigen::MatrixXd axes_;
  Eigen::ArrayXd logs_;
  Eigen::ArrayXd roots_;
  double geometric_mean_;
};

void suggest(BoxCox& result, const Formula& formula) {
  const auto is_within = [&](double lambda) {
    return !(lambda < result.lower.or_nan()) && !(lambda > result.upper.or_nan());
  };
  const RoundPower& nearest =
      *std::ranges::min_element(round_powers, {}, [&](const RoundPower& power) {
        return is_within(power.lambda) ? std::abs(power.lambda - result.lambda.or_nan()) : HUGE_VAL;
      });
  if (is_within(1)) {
    result.suggested = 1;
  } else if (is_within(nearest.lambda)) {
    result.suggested = nearest.lambda;
    const std::string response = formula.label({0});
    const bool is_loose = formula.variables[0].kind > Syntax::Kind::brackets;
    result.formula = std::string(nearest.before) + (is_loose ? "(" + response + ")" : response) +
                     std::string(nearest.after) + formula.text.substr(response.size());
  }
}

}  // namespace

BoxCox find_power(const Model& model, double level) {
  const auto undefined = [](Reason reason) { return BoxCox{reason, reason, reason}; };
  if (const std::optional<Reason> reason = why_no_residuals(model)) return undefined(*reason);
  if (!model.spans_constant()) return undefined(Reason::no_constant);
  const std::vector<double> y = column_values(model, model.design.response(), 0, model.rows());
  if (std::ranges::min(y) <= 0) return undefined(Reason::not_positive);
  std::optional<Eigen::MatrixXd> axes = orthonormal_columns(model);
  if (!axes) return undefined(Reason::too_large);
  const BoxCoxProfile ss_at(model.design, y, std::move(*axes));

  BoxCox result;
  std::pair<double, double> best{HUGE_VAL, 0};
  for (int i = -tenths; i <= tenths; ++i) {
    report_progress(Stage::rows, i + tenths, 2 * tenths + 1);
    const double ss = ss_at(i / 10.0);
    if (!std::isfinite(ss)) return undefined(Reason::out_of_range);
    best = std::min(best, {ss, i / 10.0});
    // If a power fits the data exactly, rounding in doubles still leaves a residual sum of squares
    // of about this size, which is reported as 0.
    const bool is_negligible = ss < 1e-28 * model.total_weight().to_double();
    result.powers.push_back(
        {i / 10.0, is_negligible ? 0 : ss * square(Wide(ss_at.geometric_mean()))});
  }
  const auto [found, least] = boost::math::tools::brent_find_minima(
      std::cref(ss_at), std::max(best.second - 0.1, -2.0), std::min(best.second + 0.1, 2.0), 26);
  best = std::min(best, {least, found});
  result.lambda = Wide(best.second);

  const double most =
      best.first * std::exp(chi_squared_beyond(1 - level, 1) / static_cast<double>(model.n()));
  const auto end_towards = [&](double edge) -> Figure {
    if (ss_at(edge) <= most) return Reason::absent;
    std::uintmax_t steps = 100;
    return Wide(
        boost::math::tools::toms748_solve([&](double lambda) { return ss_at(lambda) - most; },
                                          std::min(edge, best.second), std::max(edge, best.second),
                                          boost::math::tools::eps_tolerance<double>(36), steps)
            .first);
  };
  result.lower = end_towards(-2);
  result.upper = end_towards(2);
  suggest(result, model.design.frame->formula);
  return result;
}

}  // namespace sumsq
