// Fits the standard curve families (linear, logarithmic, exponential and so on) to one x and one y,
// so that they can be compared.
#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/diagnostics/curves.hpp"

namespace sumsq {

/// The curves are, in order, a + bx, a + b ln x, a + b / x, a e^(bx), a x^b and a + bx + cx². The
/// exponential and power curves are fitted by regressing ln y, as spreadsheets and calculators do.
BOOST_DEFINE_ENUM_CLASS(Family, linear, logarithmic, hyperbola, exponential, power, quadratic)

/// The fit of one curve family. Its measures of fit are in the original units of y, even if the
/// curve was fitted to ln y (see `OwnUnits`).
struct FamilyFit {
  Family family;
  std::string formula;
  Figure a;
  Figure b;
  Figure c;
  Figure ss_residual;
  Figure r_squared;
  Figure correlation_index;
  Figure mean_approximation_error;
  Figure f;
  Figure elasticity;
  Figure r_squared_on_logs;
  /// The curve's y value at each x in `Families::points.x`, for drawing it.
  std::vector<double> trace;
};

struct Families {
  std::string x;
  std::string y;
  bool x_is_date = false;
  std::vector<FamilyFit> fits;
  /// The family with the smallest residual sum of squares.
  std::optional<Family> best;
  Curve points;
};

/// Fits every curve family to the untransformed columns behind the model's response and predictor.
/// Returns nothing unless the model uses exactly one numeric column for each.
std::optional<Families> fit_families(const Model& model, const FrameOptions& options);

}  // namespace sumsq
