#include "core/inference/own_units.hpp"

#include <algorithm>
#include <cmath>

#include "core/inference/measures.hpp"
#include "core/inference/prediction.hpp"

namespace sumsq {
namespace {

// The step for numerical differentiation, as a fraction of x. A central difference has an error of
// order step², so this gives about 20 correct digits in our 32-digit arithmetic.
constexpr double nudge = 1e-10;

std::vector<Factor> factors_of(const Model& model, const Logarithm& response) {
  const Frame& frame = *model.design.frame;
  const Logarithm bare{response.base};
  std::vector<Factor> factors;
  for (std::size_t j = 0; j < model.basis.rank(); ++j) {
    const std::size_t column = model.basis.columns()[j];
    const DesignColumn& source = model.design.columns[column];
    if (!source.term) continue;
    const Term& term = frame.formula.terms[*source.term];
    const Wide rate = model.fit.coefficients[j] * response.log_of_base();
    if (const auto logged = term.size() == 1 ? frame.logarithm(term[0]) : std::nullopt) {
      factors.push_back({column, label_of(logged->argument, Spelling::reader), true,
                         rate / logged->log_of_base()});
    } else {
      factors.push_back({column, source.title, false, rate, bare.undo(model.fit.coefficients[j])});
    }
  }
  return factors;
}

void add_unlogged_sums(OwnUnits& result, const Model& model, const Logarithm& logarithm) {
  const BackTransform back_transform(model, logarithm);
  RowEvaluator evaluator(model);
  DoubleDouble total;
  evaluator.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    total = total + back_transform.observed(i, row) * model.design.weight(i);
  });
  const DoubleDouble mean = total / model.total_weight().to_double_double();
  DoubleDouble ss_total;
  DoubleDouble ss_residual;
  ApproximationError error;
  evaluator.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    const DoubleDouble observed = back_transform.observed(i, row);
    const DoubleDouble miss =
        row.residual.hi == 0 ? DoubleDouble{} : observed - back_transform.fitted(row);
    ss_total = ss_total + (observed - mean) * (observed - mean) * model.design.weight(i);
    ss_residual = ss_residual + miss * miss * model.design.weight(i);
    error.add(miss, observed, model.design.count(i));
  });
  const auto figure = [](DoubleDouble value, bool is_zero) -> Figure {
    if (is_zero) return Wide();
    return std::isnormal(value.hi) ? Figure(Wide(value)) : Reason::out_of_range;
  };
  result.mean = figure(mean, mean.hi == 0);
  result.ss_total = figure(ss_total, model.has_intercept() && model.ss_total().is_zero());
  result.ss_residual = figure(ss_residual, model.ss_residual().is_zero());
  result.mean_approximation_error = error.percent(model);
}

void add_shares(OwnUnits& result, const Model& model) {
  result.r_squared = result.correlation_index = result.f = Reason::out_of_range;
  if (!result.ss_total.defined() || !result.ss_residual.defined()) return;
  result.r_squared = result.correlation_index = result.f = Reason::constant_response;
  if (result.ss_total.value().is_zero()) return;
  const Wide left = result.ss_residual.value() / result.ss_total.value();
  const Wide share = is_rounding_error((1 - left).to_double(), 1) ? 0 : 1 - left;
  result.r_squared = share;
  result.correlation_index = result.f = Reason::worse_than_mean;
  if (share < 0) return;
  result.correlation_index = sqrt(share);
  if (model.df_model() == 0 || model.df_residual() == 0) {
    result.f = model.df_model() == 0 ? Reason::no_predictors : Reason::no_residual_df;
  } else {
    result.f = left.is_zero() ? Figure(Reason::perfect_fit)
                              : share / left * model.df_residual() / model.df_model();
  }
}

void add_elasticity(OwnUnits& result, const Model& model, bool is_logged) {
  const Column* column = model.design.frame->only_predictor();
  if (column == nullptr || column->kind != ColumnKind::number) return;
  const DoubleDouble mean = model.mean_of(*column);
  const Predictor predictor(model, {});
  const auto height = [&](double beside) {
    Point point;
    point.values[column].number = mean + DoubleDouble{beside};
    const Prediction prediction = predictor.at(point);
    return is_logged ? prediction.median : prediction.fit;
  };
  const double step = nudge * (mean.hi == 0 ? 1 : std::abs(mean.hi));
  const Figure below = height(-step);
  const Figure above = height(step);
  result.mean_x = Wide(mean);
  result.height = result.slope = result.elasticity = height(0);
  if (!result.height.defined() || !below.defined() || !above.defined()) return;
  const Wide rise = above.value() - below.value();
  result.slope = abs(rise) <= relative_error * abs(above.value()) ? 0 : rise / (2 * step);
  result.elasticity = result.height.value().is_zero()
                          ? Figure(Reason::zero_response)
                          : result.slope.value() * Wide(mean) / result.height.value();
}

}  // namespace

BackTransform::BackTransform(const Model& model, const Logarithm& logarithm)
    : frame_(*model.design.frame),
      column_(logarithm.of_column ? logarithm.of_column->column : nullptr),
      to_natural_(
          (model.design.columns.back().scale.unit * logarithm.log_of_base()).to_double_double()) {
  if (!logarithm.of_column) return;
  offset_ = logarithm.of_column->offset.to_double_double();
  slope_ = logarithm.of_column->slope.to_double_double();
}

DoubleDouble BackTransform::undo(DoubleDouble scaled) const {
  return (exp(scaled * to_natural_) - offset_) / slope_;
}

DoubleDouble BackTransform::observed(std::size_t index, const RowValues& row) const {
  return column_ != nullptr ? column_->numbers.precise(frame_.kept()[index]) : undo(row.observed);
}

OwnUnits in_own_units(const Model& model) {
  const std::optional<Logarithm> logarithm = model.design.frame->logarithm(0);
  OwnUnits result{logarithm ? logarithm->undone_name() : model.design.columns.back().title};
  if (logarithm) {
    if (model.has_intercept())
      result.constant = Logarithm{logarithm->base}.undo(model.fit.coefficients[0]);
    result.factors = factors_of(model, *logarithm);
    add_unlogged_sums(result, model, *logarithm);
  } else {
    const std::size_t y = model.design.response();
    result.mean = model.mean(y);
    result.ss_total = model.has_intercept() ? model.ss_total()
                                            : model.products(y, y) - model.sum(y) * model.mean(y);
    result.ss_residual = model.ss_residual();
    result.mean_approximation_error = approximation_error_of(model);
  }
  add_shares(result, model);
  add_elasticity(result, model, logarithm.has_value());
  return result;
}

}  // namespace sumsq
