// The data for plotting a model's fitted curves, with their confidence and prediction bands,
// against its one numeric predictor.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/design/new_data.hpp"
#include "core/fit/model.hpp"
#include "core/inference/prediction.hpp"

namespace sumsq {

/// The data points of one group, and the group's fitted curve and bands on a grid of x values. NaN
/// marks an x at which the model has no value.
struct Curve {
  /// The group's level of each categorical predictor, joined by commas, such as "female, urban".
  std::string group;
  std::vector<double> point_x;
  std::vector<double> point_y;
  std::vector<std::size_t> point_count;
  std::vector<double> point_fitted;
  std::vector<double> x;
  std::vector<double> fit;
  std::vector<double> mean_lower;
  std::vector<double> mean_upper;
  std::vector<double> new_lower;
  std::vector<double> new_upper;
};

/// A plot of the model against its one numeric predictor, with a curve for each combination of
/// category levels. There are no curves if the model has several numeric predictors, or too many
/// groups to tell apart.
struct Curves {
  /// The name of the column on the x axis. It is empty if all predictors are categorical, and the
  /// groups are then placed at x = 0, 1, 2 and so on.
  std::string across;
  bool x_is_date = false;
  std::vector<Curve> curves;
  /// The x value of each row that the user wants a prediction for, or NaN if the row has none.
  std::vector<double> new_x;
};

/// Computes the curves. They are extended beyond the data where necessary to reach the x values in
/// `new_rows`.
Curves make_curves(const Model& model, const Margins& margins, const NewRows& new_rows = {});

/// Computes the curves in the response's original units, back-transforming a logged response. The
/// bands in the result are not meaningful.
Curves curves_in_own_units(const Model& model);

}  // namespace sumsq
