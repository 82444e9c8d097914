#include "core/steps/trial_line.hpp"

#include <cmath>
#include <numbers>

#include "core/steps/plan.hpp"

namespace sumsq {
namespace {

// The user's line arrives as two doubles, so a relative difference smaller than this is only
// rounding error, and is shown as 0.
constexpr double typed_precision = 1e-14;

// The constants that give the residual sum of squares of any line. That sum exceeds the
// least-squares minimum by n (h − ȳ)² + Sxx (b − b₁)², where h is the line's height at x̄ and b is
// its slope.
struct SseSurface {
  explicit SseSurface(const Model& model)
      : mean_x(model.mean(model.basis.columns().back())),
        sxx(1 / model.basis.inverse(1, 1)),
        slope(model.fit.coefficients.back()) {}

  Wide mean_x;
  Wide sxx;
  Wide slope;
};

Line best_line(const Model& model) {
  return {model.fit.coefficients.front().to_double(), model.fit.coefficients.back().to_double()};
}

}  // namespace

Trial try_line(const Model& model, const Line& line) {
  if (plan_for(model).shape != Shape::line || !std::isfinite(line.intercept + line.slope))
    return {};
  // If the user's line equals the least-squares line to double precision, it is treated as exactly
  // that line. Its SSE then exceeds the minimum by exactly 0, and SST = SSR + SSE holds exactly.
  if (const Line best = best_line(model);
      line.intercept == best.intercept && line.slope == best.slope) {
    return {model.ss_model(), model.ss_residual(), model.ss_total(), Wide(), Wide()};
  }
  const SseSurface sse(model);
  const Wide lift =
      model.total_weight() * square(line.intercept + line.slope * sse.mean_x - model.centre());
  const Wide excess = lift + sse.sxx * square(line.slope - sse.slope);
  const Wide ss_model = lift + sse.sxx * square(Wide(line.slope));
  const Wide ss_residual = model.ss_residual() + excess;
  const Wide both = ss_model + ss_residual;
  const Wide cross = model.ss_total() - both;
  const auto cleaned = [&](const Wide& part) {
    return abs(part) < typed_precision * both ? Wide() : part;
  };
  return {cleaned(ss_model), cleaned(ss_residual), both, cleaned(cross), cleaned(excess)};
}

TrialRows rows_of_line(const Model& model, const Line& line, std::size_t first, std::size_t count) {
  TrialRows result{.trial = try_line(model, line)};
  if (!result.trial.both.defined()) return result;
  const auto difference = [](const Wide& a, const Wide& b) {
    return abs(a - b) < typed_precision * abs(a) ? Wide() : a - b;
  };
  const std::size_t slope = model.basis.columns().back();
  Rows& rows = result.rows = break_down(model, first, count);
  const std::vector<double> x = column_values(model, slope, first, rows.row.size());
  for (std::size_t i = 0; i < x.size(); ++i) {
    const Wide weight(model.design.weight(first + i));
    const Wide fitted = difference(line.intercept, -Wide(line.slope) * x[i]);
    const Wide residual = difference(rows.observed[i], fitted);
    rows.fitted[i] = fitted.to_double();
    rows.residual[i] = residual.to_double();
    rows.model_square[i] = (weight * square(difference(fitted, model.centre()))).to_double();
    rows.residual_square[i] = (weight * square(residual)).to_double();
  }
  result.fitted = line.intercept * model.total_weight() + line.slope * model.sum(slope);
  result.residual = difference(model.sum(model.design.response()), result.fitted.value());
  return result;
}

Trial turn_from_flat(const Model& model, const Turn& turn) {
  const Wide share = turn.share;
  const Wide ss_model = square(share) * model.ss_model();
  const Wide excess = square(1 - share) * model.ss_model();
  const Wide ss_residual = model.ss_residual() + excess;
  const Wide cross = 2 * share * (1 - share) * model.ss_model();
  return {ss_model, ss_residual, ss_model + ss_residual, cross, excess};
}

Surface surface_of(const Model& model) {
  constexpr int rings = 5;
  constexpr int points = 72;
  if (plan_for(model).shape != Shape::line) return {};
  const SseSurface sse(model);
  // Height and slope are rescaled so that the lines at distance r from the least-squares line have
  // a residual sum of squares r² × SST above the minimum. So the contour at r = 1 always encloses
  // the horizontal line ŷ = ȳ.
  const Wide unit = model.ss_total().is_zero() ? model.total_weight() : model.ss_total();
  const Wide lift_unit = sqrt(unit / model.total_weight());
  const Wide slope_unit = sqrt(unit / sse.sxx);
  const auto line_at = [&](double lift, double turn) -> Line {
    const Wide slope = sse.slope + turn * slope_unit;
    return {(model.centre() + lift * lift_unit - slope * sse.mean_x).to_double(),
            slope.to_double()};
  };

  Surface surface{sse.mean_x.to_double(), best_line(model),
                  line_at(0.3, sse.slope < 0 ? 0.5 : -0.5)};
  for (int ring = 1; ring <= rings; ++ring) {
    const double radius = 0.25 * ring;
    Contour& contour =
        surface.contours.emplace_back((model.ss_residual() + radius * radius * unit).to_double());
    for (int i = 0; i < points; ++i) {
      const double angle = 2 * std::numbers::pi * i / points;
      contour.heights.push_back(
          (model.centre() + radius * std::sin(angle) * lift_unit).to_double());
      contour.slopes.push_back(line_at(0, radius * std::cos(angle)).slope);
    }
  }
  return surface;
}

}  // namespace sumsq
