#include "core/diagnostics/influence.hpp"

#include <cmath>
#include <limits>

#include "core/fit/combinations.hpp"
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
  const double dust =
      perfect ? 0 : 4 * (model.fit.bound.radius() / sqrt(model.ss_residual())).to_double();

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
      // The share of SSE that goes when the row does. It is subtracted in double-double, because
      // beside a gross outlier almost nothing is left.
      const DoubleDouble share = scaled * scaled / rest;
      const double left = (DoubleDouble{1} - share).hi;
      standardized = scaled.hi * std::sqrt(df / rest.hi);
      if (df > 1 && left > dust / rest.hi)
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

void each_dfbetas(const Model& model, const Influence& influence, std::size_t first,
                  std::size_t end,
                  const std::function<void(std::size_t, std::size_t, double)>& visit) {
  std::vector<std::vector<Wide>> rows;
  rows.reserve(model.basis.rank());
  for (std::size_t j = 0; j < model.basis.rank(); ++j) rows.push_back(model.basis.inverse_row(j));
  const Combinations pulls(model, rows);
  std::vector<double> units;
  units.reserve(rows.size());
  for (std::size_t j = 0; j < rows.size(); ++j)
    units.push_back((pulls.unit(j) / sqrt(model.basis.inverse(j, j))).to_double());
  pulls.each_block(first, end, [&](std::size_t start, std::size_t count, auto values) {
    for (std::size_t i = start; i < start + count; ++i) {
      const double size =
          influence.studentized[i] / std::sqrt((1 - influence.leverage[i]) * model.design.count(i));
      for (std::size_t j = 0; j < units.size(); ++j)
        visit(i, j, values[j].hi[i - start] * units[j] * size + 0.0);
    }
  });
}

std::size_t most_influential_row(const Model& model, const Influence& influence) {
  // A row of leverage 1 takes a coefficient with it, and moves no other fitted value. That is the
  // greatest influence only where the coefficient is the slope of the one line.
  const bool is_line = model.df_model() == 1 && model.design.frame->categories().empty();
  std::size_t row = 0;
  double largest = 0;
  for (std::size_t i = 0; i < model.rows(); ++i) {
    // Cook's distance for all the row's observations at once, since they are removed together.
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
