#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/design/new_data.hpp"
#include "core/fit/combinations.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

struct Prediction {
  std::vector<std::string> at;  // The predictors' values, as they were typed.
  std::vector<double> numbers;  // The same, as they were read.
  Figure fit = Reason::missing;
  Figure mean_std_error = Reason::missing;
  Figure new_std_error = Reason::missing;
  Figure mean_lower = Reason::missing;
  Figure mean_upper = Reason::missing;
  Figure new_lower = Reason::missing;
  Figure new_upper = Reason::missing;
  /// For a logged response, the fit and the new-observation interval with that undone: for
  /// the column itself where it can be, as in log(y + 1), and otherwise for the argument.
  Figure median = Reason::absent;
  Figure median_lower = Reason::absent;
  Figure median_upper = Reason::absent;
  Figure leverage = Reason::missing;  // x₀ᵀ(XᵀWX)⁻¹x₀
  Figure weight = Reason::missing;
  std::vector<std::string> extrapolated;  // Columns whose value is outside the fitted range.
  std::optional<issue::UnknownLevel> unseen;
};

/// How many standard errors wide each half of an interval is.
struct Margins {
  double for_mean = 0;
  double for_new = 0;
  std::size_t mean_of = 1;  // The new observations whose mean is predicted.
  /// The weight of a new observation whose own values do not give one.
  std::optional<double> new_weight;
};

Margins margins_at(const Model& model, double level);

/// Working and Hotelling's band is for means, and goes with Scheffé's limits for new observations.
BOOST_DEFINE_ENUM_CLASS(Joint, bonferroni, working_hotelling)

/// Margins with which `count` intervals of a kind all hold, at confidence `level`.
Margins joint_margins(const Model& model, double level, Joint joint, std::size_t count);

/// The precision weight of a new observation: what the fit's own weights give at that point, or
/// else the `stated` one. Predictions, their bands and x from y all take it from here.
Figure weight_of_new(const Frame& frame, const Point& point, std::optional<double> stated);

/// Predicts with the classical variance.
class Predictor {
 public:
  Predictor(const Model& model, const Margins& margins);

  /// Where a term has no value, or a level that the data did not have, there is no prediction.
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
  std::vector<Wide> per_unit_;  // For each column of the basis.
  Wide per_new_;                // One over the number of new observations.
  Wide sigma_;
};

}  // namespace sumsq
