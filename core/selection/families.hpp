#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/diagnostics/curves.hpp"

namespace sumsq {

/// a + bx, a + b ln x, a + b / x, a e^(bx), a x^b and a + bx + cx². The exponential and the power
/// are fitted on ln y, as spreadsheets and calculators fit them.
BOOST_DEFINE_ENUM_CLASS(Family, linear, logarithmic, hyperbola, exponential, power, quadratic)

/// Its measures are in y's own units; see `OwnUnits`.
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
  std::vector<double> trace;  // Its heights over `Families::points.x`.
};

struct Families {
  std::string x;
  std::string y;
  bool x_is_date = false;
  std::vector<FamilyFit> fits;
  std::optional<Family> best;  // The one with the least residual sum.
  Curve points;
};

/// Of the model's response and predictor as they stand in the table, if it has one column for each.
std::optional<Families> fit_families(const Model& model, const FrameOptions& options);

}  // namespace sumsq
