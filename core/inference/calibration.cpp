#include "core/inference/calibration.hpp"

#include <algorithm>

#include "core/design/new_data.hpp"
#include "core/inference/breakdown.hpp"
#include "core/inference/prediction.hpp"

namespace sumsq {
namespace {

class InversePredictor {
 public:
  InversePredictor(const Model& model, double level)
      : model_(model),
        slope_(model.fit.coefficients.back()),
        critical_(margins_at(model, level).for_mean) {}

  Figure x_at(const Wide& height) const {
    if (slope_.is_zero()) return Reason::flat;
    const Wide rise = height - (model_.has_intercept() ? model_.fit.coefficients[0] : 0);
    return abs(rise) <= relative_error * abs(height) ? 0 : rise / slope_;
  }

  /// Returns s / |b₁|, the standard deviation of a single reading converted to the units of x.
  Figure error() const {
    if (slope_.is_zero()) return Reason::flat;
    if (model_.df_residual() == 0) return Reason::no_residual_df;
    return sqrt(model_.ss_residual() / model_.df_residual()) / abs(slope_);
  }

  /// Returns the x at which the line reaches y = `height`. `variance` is the variance of that y
  /// divided by σ², such as 1/3 for the mean of three unweighted readings.
  Crossing crossing(const Wide& height, const Figure& variance) const {
    const Figure x = x_at(height);
    const Figure unit = error();
    if (!unit.defined() || !variance.defined()) {
      const Figure& reason = unit.defined() ? variance : unit;
      return {x, reason, reason, reason};
    }
    std::vector<Wide> row(model_.basis.rank(), 1);
    row.back() = x.value();
    const Wide spread = variance.value() + dot(row, model_.basis.inverse_times(row));
    const Wide std_error = unit.value() * sqrt(spread);
    return {x, std_error, x.value() - critical_ * std_error, x.value() + critical_ * std_error};
  }

  bool is_significant() const {
    const std::size_t last = model_.basis.rank() - 1;
    return error().defined() &&
           critical_ * error().value() * sqrt(model_.basis.inverse(last, last)) < 1;
  }

 private:
  const Model& model_;
  Wide slope_;
  double critical_;
};

Wide height_of(const Design& design, const Point::Value& reading, std::size_t number) {
  const DesignColumn& response = design.columns.back();
  try {
    return response.factors[0]->at({{{response.sources[0], reading}}});
  } catch (const NoValue& fault) {
    throw Refusal(
        issue::UndefinedValue{response.name, number, std::nullopt, fault.cause, fault.operand});
  }
}

// Returns the precision weight of a new reading. It is computed from the fit's weight expression if
// that uses only x and y, such as 1/x². Otherwise the `stated` weight is used.
Figure weight_of_reading(const Model& model, const Figure& x, const Wide& y,
                         std::optional<double> stated) {
  const Design& design = model.design;
  Point point;
  if (x.defined()) {
    point.values[design.columns[model.basis.columns().back()].plain_source()].number =
        x.value().to_double_double();
  }
  point.values[design.columns.back().plain_source()].number = y.to_double_double();
  const Figure weight = weight_of_new(*design.frame, point, stated);
  return weight.value().is_zero() ? Reason::unknown_weight : weight;
}

void add_sample(Calibration& result, const Model& model, const InversePredictor& inverse,
                const std::string& text, std::optional<double> stated_weight) {
  const Design& design = model.design;
  Wide total;
  for (const Point::Value& value :
       read_values(*design.frame, *design.columns.back().sources[0], text)) {
    const Wide height = height_of(design, value, result.readings.size() + 1);
    result.readings.push_back(height.to_double());
    total += height;
  }
  const Wide mean = total / result.readings.size();
  result.mean_reading = mean;
  Figure variance = result.weight =
      weight_of_reading(model, inverse.x_at(mean), mean, stated_weight);
  if (variance.defined()) variance = 1 / (variance.value() * result.readings.size());
  result.sample = inverse.crossing(mean, variance);
  if (const std::optional<Logarithm> logged =
          design.frame->logarithm(design.frame->formula.terms[0][0]);
      logged && design.frame->formula.terms[0].size() == 1) {
    result.unlogged_x = logged->undone_name();
    result.unlogged = {logged->undo(result.sample.estimate), Reason::absent,
                       logged->undo(result.sample.lower), logged->undo(result.sample.upper)};
    if (logged->falls()) std::swap(result.unlogged.lower, result.unlogged.upper);
  }
  const auto [least, most] =
      std::ranges::minmax(column_values(model, model.basis.columns().back(), 0, model.rows()));
  const double x = result.sample.estimate.or_nan();
  result.is_extrapolated = x < least || x > most;
}

}  // namespace

bool can_calibrate(const Model& model) {
  const Design& design = model.design;
  return model.df_model() == 1 && design.response() == Design::ones + 2 &&
         design.frame->categories().empty() && !design.frame->has_gaps() &&
         design.columns.back().sources.size() == 1 &&
         !design.columns.back().sources[0]->holds_text();
}

Calibration calibrate(const Model& model, double level, const std::optional<std::string>& readings,
                      std::optional<double> stated_weight) {
  if (!can_calibrate(model)) throw Refusal(issue::Unsuited{Need::line});
  const Design& design = model.design;
  const InversePredictor inverse(model, level);
  Calibration result{.x = design.columns[Design::ones + 1].title,
                     .y = design.columns.back().sources[0]->name,
                     .slope_is_significant = inverse.is_significant()};
  if (readings) add_sample(result, model, inverse, *readings, stated_weight);
  // The x-intercept and the limits of detection and quantification are not reported if x or y is
  // transformed, because 0 on a transformed scale does not correspond to a blank sample.
  if (!design.columns[Design::ones + 1].scale.plain || !design.columns.back().scale.plain)
    return result;
  if (model.has_intercept()) result.x_intercept = inverse.crossing(0, Wide());
  // A date is not an amount of a substance, so it has no limit of detection.
  if (design.columns[Design::ones + 1].sources[0]->kind == ColumnKind::date) return result;
  const Figure error = design.has_precisions() ? Reason::weighted : inverse.error();
  result.detection_limit = error.defined() ? error.value() * 33 / 10 : error;
  result.quantification_limit = error.defined() ? error.value() * 10 : error;
  if (readings && error.defined()) {
    result.is_below_detection = result.sample.estimate.value() < result.detection_limit.value();
    result.is_below_quantification =
        result.sample.estimate.value() < result.quantification_limit.value();
  }
  return result;
}

}  // namespace sumsq
