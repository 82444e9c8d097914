#include "core/simulation/theory.hpp"

#include <cmath>
#include <numbers>

#include "core/numeric/distributions.hpp"
#include "core/steps/kind.hpp"

namespace sumsq {
namespace {

double normal_density(double z) {
  return std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
}

// Returns the statistic's distribution under the null hypothesis of no association. A shuffle
// leaves SST unchanged, so the slope is a constant times r, whose density follows from t's. The
// area of the density beyond the observed value is the classical p-value.
Theory null_distribution(const Run& run, const Report& report, const QuantityId& statistic) {
  const auto df = static_cast<double>(run.sampling.df_residual());
  const auto df_model = static_cast<double>(run.sampling.df_model());
  Theory theory{{.p = report.summary.p}};
  if (statistic.kind == &kind::f) {
    theory.density = [=](double f) { return f > 0 ? f_density(f, df_model, df) : 0; };
  } else if (statistic.kind == &kind::estimate || statistic.kind == &kind::r) {
    const double scale = statistic.kind == &kind::r ? 1 : run.sampling.error_scale(1);
    const double critical = t_critical(report.level, df);
    const Wide reach = scale * critical / std::sqrt(critical * critical + df);
    theory.spread = {Wide(scale / std::sqrt(df + 1)), -reach, reach, report.summary.p};
    theory.density = [=](double value) {
      const double left = 1 - (value / scale) * (value / scale);
      return left > 0 ? t_density(value / scale * std::sqrt(df / left), df) * std::sqrt(df / left) /
                            left / scale
                      : 0;
    };
  } else {
    theory.density = [=](double share) {
      const double ratio = df / df_model / (1 - share);
      return share > 0 && share < 1 ? f_density(ratio * share, df_model, df) * ratio / (1 - share)
                                    : 0;
    };
  }
  return theory;
}

// If every true slope is 0, then F, R² and r have the distributions that the tests assume.
Theory of_flat_population(const Run& run, const Report& report, const QuantityId& statistic) {
  Theory theory = null_distribution(run, report, statistic);
  theory.spread.p = Reason::absent;
  if (statistic.kind == &kind::r) return theory;
  const auto df = static_cast<double>(run.sampling.df_residual());
  const auto df_model = static_cast<double>(run.sampling.df_model());
  const auto quantile = [&](double tail) {
    const double f = f_beyond(tail, df_model, df);
    return Wide(statistic.kind == &kind::f ? f : df_model * f / (df_model * f + df));
  };
  theory.spread.lower = quantile((1 + report.level) / 2);
  theory.spread.upper = quantile((1 - report.level) / 2);
  // R² has a beta distribution. F has a finite variance only with more than 4 residual degrees of
  // freedom.
  const double both = df_model + df;
  if (statistic.kind != &kind::f) {
    theory.spread.std_error = Wide(std::sqrt(2 * df_model * df / (both + 2)) / both);
  } else if (df > 4) {
    theory.spread.std_error = Wide(df / (df - 2) * std::sqrt(2 * (both - 2) / df_model / (df - 4)));
  }
  return theory;
}

// Approximates the distribution of r by Fisher's z transformation, which assumes that the rows are
// sampled from a bivariate normal population.
Theory of_correlation(const Report& report) {
  const double z = std::atanh(report.summary.r.or_nan());
  const double error = 1 / std::sqrt(static_cast<double>(report.summary.n) - 3);
  if (!std::isfinite(z + error)) return {};
  const double margin = normal_quantile((1 + report.level) / 2) * error;
  return {
      {.lower = Wide(std::tanh(z - margin)), .upper = Wide(std::tanh(z + margin))}, [=](double r) {
        return std::abs(r) < 1 ? normal_density((std::atanh(r) - z) / error) / error / (1 - r * r)
                               : 0;
      }};
}

}  // namespace

Theory theory_of(const Run& run, const Report& report, const QuantityId& statistic) {
  const Simulating method = run.drawing.method;
  if (method == Simulating::shuffle) return null_distribution(run, report, statistic);
  if (statistic.kind == &kind::r && method == Simulating::bootstrap && !report.weights)
    return of_correlation(report);
  if (method == Simulating::population && statistic.kind != &kind::estimate &&
      run.sampling.coordinates.isZero(0))
    return of_flat_population(run, report, statistic);
  if (statistic.kind != &kind::estimate) return {};
  const double centre = run.value(statistic, run.centre());
  if (method == Simulating::population) {
    const double error = run.sampling.sigma * run.sampling.error_scale(run.place_of(statistic));
    const double margin = normal_quantile((1 + report.level) / 2) * error;
    return {{Wide(error), Wide(centre - margin), Wide(centre + margin)},
            [=](double value) { return normal_density((value - centre) / error) / error; }};
  }
  const Coefficient& fitted = report.coefficients[statistic.term - (report.intercept ? 0 : 1)];
  const double error = fitted.std_error.or_nan();
  const auto df = static_cast<double>(run.sampling.df_residual());
  if (std::isnan(error) || error == 0) return {};
  return {{fitted.std_error, fitted.lower, fitted.upper},
          [=](double value) { return t_density((value - centre) / error, df) / error; }};
}

}  // namespace sumsq
