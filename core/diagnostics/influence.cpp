#include "core/diagnostics/influence.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "core/fit/leverage.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/coefficients.hpp"

namespace sumsq {

InfluenceAnalysis measure_influence(const Model& model) {
  constexpr double undefined = std::numeric_limits<double>::quiet_NaN();
  const Design& design = model.design;
  const std::vector<DoubleDouble> leverage = leverages(model);
  const auto df = static_cast<double>(model.df_residual());
  const auto rank = static_cast<double>(model.basis.rank());
  const bool perfect = model.ss_residual().is_zero();
  RowEvaluator evaluator(model);
  const double zero_threshold =
      perfect ? 0
              : 4 * ((model.fit.bound.radius() / sqrt(model.ss_residual())).to_double() +
                     model.basis.error());

  InfluenceAnalysis result;
  Influence& rows = result.rows;
  DoubleDouble press;
  bool any_leverage_one = false;
  evaluator.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    const DoubleDouble scaled = evaluator.share_of(row, i);
    const DoubleDouble rest = DoubleDouble{1} - leverage[i];
    const double h = leverage[i].hi;
    double standardized = undefined;
    double studentized = undefined;
    any_leverage_one |= rest.hi == 0;
    if (rest.hi > 0 && !perfect) {
      // `share` is the fraction of SSE that disappears when this observation is deleted. It is
      // subtracted from 1 in double-double, because a gross outlier accounts for almost all of SSE.
      const DoubleDouble share = scaled * scaled / rest;
      const double left = (DoubleDouble{1} - share).hi;
      standardized = scaled.hi * std::sqrt(df / rest.hi);
      if (df > 1 && left > zero_threshold / rest.hi)
        studentized = standardized * std::sqrt((df - 1) / (df * left));
      press = press + share / rest * DoubleDouble{design.count(i)};
    }
    result.scaled_residuals.push_back(scaled.hi);
    rows.leverage.push_back(h);
    rows.standardized.push_back(standardized);
    rows.studentized.push_back(studentized);
    rows.cooks_distance.push_back(standardized * standardized * h / (rank * rest.hi));
    rows.dffits.push_back(studentized * std::sqrt(h / rest.hi) + 0.0);
  });
  result.press =
      any_leverage_one ? Figure(Reason::leverage_one) : Wide(press) * model.ss_residual();
  return result;
}

Dfbetas::Dfbetas(const Model& model, const Influence& influence, std::optional<std::size_t> only)
    : model_(model),
      influence_(influence),
      sensitivities_(only ? Combinations(model, std::array{model.basis.inverse_row(*only)})
                          : Combinations::sensitivities(model)) {
  for (std::size_t k = 0; k < sensitivities_.size(); ++k) {
    const std::size_t j = only.value_or(k);
    units_.push_back((sensitivities_.unit(k) / sqrt(model.basis.inverse(j, j))).to_double());
  }
}

void Dfbetas::each_row(std::size_t first, std::size_t end, const Visit& visit) const {
  std::vector<double> row(units_.size());
  sensitivities_.each_row(first, end, [&](std::size_t i, std::span<const DoubleDouble> values) {
    const double size = influence_.studentized[i] /
                        std::sqrt((1 - influence_.leverage[i]) * model_.design.count(i));
    for (std::size_t j = 0; j < row.size(); ++j) row[j] = values[j].hi * units_[j] * size + 0.0;
    visit(i, row);
  });
}

std::size_t most_influential_row(const Model& model, const Influence& influence) {
  // Deleting a row of leverage 1 makes one coefficient inestimable, but changes no other row's
  // fitted value. Such a row counts as the most influential only in a simple regression, where the
  // lost coefficient is the slope.
  const bool is_line = model.df_model() == 1 && model.design.frame->categories().empty();
  std::size_t row = 0;
  double largest = 0;
  for (std::size_t i = 0; i < model.rows(); ++i) {
    // With frequency weights, deleting a row deletes all its observations. So Cook's distance for
    // one observation is converted to the distance for all of them together.
    const double copies = model.design.count(i);
    const double rest = 1 - copies * influence.leverage[i];
    const bool is_alone = rest <= (copies > 1 ? negligible_share : 0);
    if (is_alone && is_line) return model.design.row_number(i);
    const double gain = copies * (1 - influence.leverage[i]) / rest;
    const double distance = influence.cooks_distance[i] * gain * gain;
    if (!is_alone && distance > largest) {
      largest = distance;
      row = model.design.row_number(i);
    }
  }
  return row;
}

Reason influence_reason(const Model& model, double leverage) {
  return why_no_residuals(model).value_or(leverage == 1 ? Reason::leverage_one
                                                        : Reason::others_fit_perfectly);
}

}  // namespace sumsq
