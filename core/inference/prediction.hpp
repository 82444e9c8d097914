// Predictions at new values of the predictors, with confidence intervals for the mean response and
// prediction intervals for new observations.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/design/new_data.hpp"
#include "core/fit/combinations.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

struct Prediction {
  /// The predictors' values as the user typed them.
  std::vector<std::string> at;
  /// The predictors' values as parsed numbers.
  std::vector<double> numbers;
  Figure fit = Reason::missing;
  Figure mean_std_error = Reason::missing;
  Figure new_std_error = Reason::missing;
  Figure mean_lower = Reason::missing;
  Figure mean_upper = Reason::missing;
  Figure new_lower = Reason::missing;
  Figure new_upper = Reason::missing;
  /// For a logged response, these are the back-transformed prediction and prediction interval. They
  /// are values of the table's column where that can be solved for, such as y in log(y + 1), and
  /// otherwise values of the logarithm's argument.
  Figure median = Reason::absent;
  Figure median_lower = Reason::absent;
  Figure median_upper = Reason::absent;
  /// The leverage of the new point x₀, which is x₀ᵀ(XᵀWX)⁻¹x₀.
  Figure leverage = Reason::missing;
  Figure weight = Reason::missing;
  /// The names of the columns whose new value is outside the range of the fitted data.
  std::vector<std::string> extrapolated;
  std::optional<issue::UnknownLevel> unseen;
};

/// The settings for the intervals around a prediction. `for_mean` and `for_new` are the critical
/// values that multiply the standard error, for a confidence interval and for a prediction
/// interval.
struct Margins {
  double for_mean = 0;
  double for_new = 0;
  /// The prediction interval is for the mean of this many new observations.
  std::size_t mean_of = 1;
  /// The precision weight to use for a new observation if the fit's weight expression cannot be
  /// computed from its values.
  std::optional<double> new_weight;
};

Margins margins_at(const Model& model, double level);

/// The method for simultaneous intervals. `working_hotelling` uses the Working-Hotelling band for
/// mean responses, and Scheffé's limits for new observations.
BOOST_DEFINE_ENUM_CLASS(Joint, bonferroni, working_hotelling)

/// Returns critical values with which `count` confidence intervals, or `count` prediction
/// intervals, hold simultaneously at confidence `level`.
Margins joint_margins(const Model& model, double level, Joint joint, std::size_t count);

/// Returns the precision weight of a new observation. It is the fit's weight expression evaluated
/// at `point` or, if `point` lacks a value for that, the `stated` weight. Predictions, plotted
/// bands and calibration all use this function, so that they agree.
Figure weight_of_new(const Frame& frame, const Point& point, std::optional<double> stated);

/// Computes predictions and their intervals from a model. It always uses the classical variance,
/// and never a robust one.
class Predictor {
 public:
  Predictor(const Model& model, const Margins& margins);

  /// Predicts at `point`. The result is undefined if a term cannot be computed there, as log(0)
  /// cannot, or if the point has a category level that was not in the data.
  Prediction at(const Point& point) const;
  Prediction at(const NewRow& row) const;

 private:
  struct Range {
    const Column* column;
    double least;
    double most;
  };

  bool is_estimable(const std::vector<Wide>& row, const std::vector<Wide>& in_basis) const;

  const Model& model_;
  Margins margins_;
  std::optional<Logarithm> logarithm_;
  std::vector<const Column*> columns_;
  std::vector<Range> ranges_;
  Combinations axes_;
  /// The reciprocal of each basis column's `CrossProducts::unit`, for scaling a new row.
  std::vector<Wide> per_unit_;
  /// The reciprocal of `Margins::mean_of`, the number of new observations that are averaged.
  Wide per_new_;
  Wide sigma_;
};

}  // namespace sumsq
