#include "core/diagnostics/profiles.hpp"

#include <algorithm>
#include <cmath>

#include "core/inference/prediction.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_profiles = 12;
constexpr std::size_t most_levels = 12;
// A model with more coefficients than this gets no effect plots (the prediction against each
// predictor), because the cost of each prediction grows with the square of that number.
constexpr std::size_t most_coefficients_profiled = 100;
constexpr int profile_segments = 24;

/// The inputs for the plot of the prediction against one predictor. `values` are the predictor's
/// values along the x axis, and `rest` is the value at which it is held in the other predictors'
/// plots.
struct Axis {
  Profile profile;
  std::vector<Point::Value> values;
  Point::Value rest;
};

Axis axis_of_levels(const Design& design, const Column& column, const Category& category) {
  const Frame& frame = *design.frame;
  std::vector<double> weights(category.levels().size());
  std::vector<std::size_t> rows(weights.size());
  for (std::size_t i = 0; i < design.rows(); ++i) {
    weights[category.codes()[i]] += design.weight(i).hi;
    rows[category.codes()[i]] = frame.kept()[i];
  }
  const auto value_of = [&](std::size_t level) {
    return Point::Value{column.numbers.precise(rows[level]),
                        frame.table.cell_text(rows[level], column)};
  };
  const std::size_t commonest = std::ranges::max_element(weights) - weights.begin();
  Axis axis{.profile = {{column.name, value_of(commonest).text}}, .rest = value_of(commonest)};
  for (std::size_t level = 0; level < weights.size() && weights.size() <= most_levels; ++level) {
    if (weights[level] == 0) continue;
    axis.profile.x.push_back(static_cast<double>(axis.values.size()));
    axis.profile.levels.push_back(category.levels()[level]);
    axis.values.push_back(value_of(level));
  }
  return axis;
}

Axis axis_of_numbers(const Model& model, const Column& column) {
  const std::span<const double> values = column.numbers.values();
  const std::vector<std::uint32_t>& kept = model.design.frame->kept();
  const DoubleDouble mean = model.mean_of(column);
  const auto [first, last] =
      std::ranges::minmax(kept, {}, [&](std::uint32_t row) { return values[row]; });
  Axis axis{.profile = {{column.name, {}, mean.hi}, column.kind == ColumnKind::date},
            .rest = {mean}};
  for (int i = 0; i <= profile_segments; ++i) {
    const double x = std::lerp(values[first], values[last], 1.0 * i / profile_segments);
    axis.profile.x.push_back(x);
    axis.values.push_back({{x}});
  }
  return axis;
}

Axis axis_of(const Model& model, const Column* column) {
  const Frame& frame = *model.design.frame;
  for (const auto& [index, category] : frame.categories()) {
    const bool is_cut = category->is_condition() && !column->holds_text();
    if (!is_cut && std::ranges::contains(frame.columns_of_variable(index), column))
      return axis_of_levels(model.design, *column, *category);
  }
  return axis_of_numbers(model, *column);
}

}  // namespace

std::vector<Profile> make_profiles(const Model& model, double level) {
  const std::vector<const Column*> columns = model.design.frame->predictor_columns();
  if (model.basis.rank() > most_coefficients_profiled || model.design.frame->has_gaps()) return {};
  std::vector<Axis> axes;
  Point rest;
  for (const Column* column : columns) {
    rest.values[column] = axes.emplace_back(axis_of(model, column)).rest;
    // An effect plot holds the other predictors at their mean or most frequent level. A text column
    // that is used only inside an expression, as in ifelse(city == "Rome", 1, 0), has neither, so
    // such a model gets no effect plots.
    if (model.design.frame->reads_words(*column) && !axes.back().profile.held.level) return {};
  }
  const Predictor predictor(model, margins_at(model, level));
  std::vector<Profile> profiles;
  for (std::size_t j = 0; j < axes.size(); ++j) {
    Profile& profile = profiles.emplace_back(axes[j].profile);
    if (j >= most_profiles) continue;
    Point point = rest;
    for (const Point::Value& value : axes[j].values) {
      point.values[columns[j]] = value;
      const Prediction prediction = predictor.at(point);
      profile.fit.push_back(prediction.fit.or_nan());
      profile.lower.push_back(prediction.mean_lower.or_nan());
      profile.upper.push_back(prediction.mean_upper.or_nan());
    }
  }
  return profiles;
}

}  // namespace sumsq
