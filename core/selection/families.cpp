#include "core/selection/families.hpp"

#include <array>

#include "core/inference/own_units.hpp"
#include "core/inference/summary.hpp"

namespace sumsq {
namespace {

std::string formula_for(Family family, const std::string& x, const std::string& y) {
  const std::string log_x = "log(" + x + ")";
  const std::array right{x, log_x, "I(1/" + x + ")", x, log_x, x + " + I(" + x + "^2)"};
  const bool is_logged = family == Family::exponential || family == Family::power;
  return (is_logged ? "log(" + y + ")" : y) + " ~ " + right.at(std::to_underlying(family));
}

FamilyFit figures_of(Family family, const Model& model) {
  const OwnUnits own = in_own_units(model);
  const bool is_logged = own.constant.reason() != Reason::absent;
  const auto coefficient = [&](std::size_t column) -> Figure {
    if (column >= model.design.response()) return Reason::absent;
    const std::optional<std::size_t> j = model.basis.position_of(column);
    return j ? Figure(model.fit.coefficients[*j]) : Reason::aliased;
  };
  return {family,
          model.design.frame->formula.text,
          is_logged ? own.constant : coefficient(0),
          coefficient(1),
          coefficient(2),
          own.ss_residual,
          own.r_squared,
          own.correlation_index,
          own.mean_approximation_error,
          own.f,
          own.elasticity,
          is_logged ? summarize(model).r_squared : Reason::absent};
}

Reason reason_for(const Issue& refusal) {
  const auto* undefined = std::get_if<issue::UndefinedValue>(&refusal);
  if (undefined == nullptr) return Reason::beyond_precision;
  return undefined->cause == Undefined::log_of_non_positive ? Reason::not_positive
                                                            : Reason::no_value;
}

}  // namespace

std::optional<Families> fit_families(const Model& model, const FrameOptions& options) {
  const Frame& frame = *model.design.frame;
  const Column* x = frame.only_predictor();
  const std::vector<const Column*> y = frame.columns_of_variable(0);
  if (x == nullptr || y.size() != 1 || y[0] == x || y[0]->holds_text() || x->lag + y[0]->lag > 0)
    return std::nullopt;
  Families result{x->name, y[0]->name, x->kind == ColumnKind::date};
  std::optional<Wide> least;
  for (const Family family : {Family::linear, Family::logarithmic, Family::hyperbola,
                              Family::exponential, Family::power, Family::quadratic}) {
    const std::string formula = formula_for(family, label_of(x->name), label_of(y[0]->name));
    try {
      const Model fitted(frame.table, read_formula(formula, {}), options);
      FamilyFit fit = figures_of(family, fitted);
      if (result.points.x.empty()) result.points = curves_in_own_units(fitted).curves.at(0);
      const Predictor predictor(fitted, {});
      for (const double place : result.points.x) {
        const Prediction there = predictor.at(Point{{{x, {{place}}}}});
        fit.trace.push_back(
            (fitted.design.frame->logarithm(0) ? there.median : there.fit).or_nan());
      }
      if (fit.ss_residual.defined() && (!least || fit.ss_residual.value() * (1 + 1e-20) < *least)) {
        least = fit.ss_residual.value();
        result.best = family;
      }
      result.fits.push_back(std::move(fit));
    } catch (const Refusal& refusal) {
      const Reason why = reason_for(refusal.issue());
      result.fits.push_back({family, formula, why, why, Reason::absent, why, why, why, why, why,
                             why, Reason::absent});
    }
  }
  return result;
}

}  // namespace sumsq
