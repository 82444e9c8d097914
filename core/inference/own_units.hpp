// Describes a fit in the response's original units, back-transforming a logged response. This lets
// a model of log(y) be compared with a model of y.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/fit/row_values.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// One factor of the back-transformed equation of a model whose response is logged. A term log(x)
/// gives the factor x^exponent, and `is_power` is true. Any other term x gives e^(exponent × x),
/// which equals growth^x.
struct Factor {
  std::size_t term;
  std::string name;
  bool is_power;
  Figure exponent;
  Figure growth = Reason::absent;
};

struct OwnUnits {
  std::string response;
  /// The back-transformed intercept, such as a in y = a x^b. It is absent unless the response is
  /// logged and the model has an intercept.
  Figure constant = Reason::absent;
  std::vector<Factor> factors;
  Figure mean;
  Figure ss_total;
  Figure ss_residual;
  /// R² in the original units. For a logged response it can be negative, because least squares
  /// minimised the errors of the logarithms.
  Figure r_squared;
  Figure correlation_index;
  /// The F statistic computed from `r_squared` by the usual formula for a linear model.
  Figure f;
  Figure mean_approximation_error;
  /// For a model of one numeric column x, these are x̄, the fitted curve's value and slope at x̄,
  /// and the elasticity there, which is slope × x̄ / height.
  Figure mean_x = Reason::absent;
  Figure height = Reason::absent;
  Figure slope = Reason::absent;
  Figure elasticity = Reason::absent;
};

OwnUnits in_own_units(const Model& model);

/// Converts the observed and fitted values of a model with a logged response back to the original
/// units.
class BackTransform {
 public:
  BackTransform(const Model& model, const Logarithm& logarithm);
  DoubleDouble observed(std::size_t index, const RowValues& row) const;
  DoubleDouble fitted(const RowValues& row) const { return undo(row.fitted); }

 private:
  DoubleDouble undo(DoubleDouble scaled) const;

  const Frame& frame_;
  const Column* column_;
  DoubleDouble to_natural_;
  DoubleDouble offset_;
  DoubleDouble slope_{1};
};

}  // namespace sumsq
