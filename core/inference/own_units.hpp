#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/fit/row_values.hpp"
#include "core/numeric/figure.hpp"

// A fit in the response's own units, with any logarithm of it undone.
namespace sumsq {

/// With a logged response, each term multiplies the prediction: by name^exponent if it is itself a
/// logarithm, and otherwise by e^(exponent × name), which is growth^name.
struct Factor {
  std::size_t term;
  std::string name;
  bool is_power;
  Figure exponent;
  Figure growth = Reason::absent;
};

struct OwnUnits {
  std::string response;
  Figure constant = Reason::absent;  // What the factors multiply, if there is an intercept.
  std::vector<Factor> factors;
  Figure mean;
  Figure ss_total;
  Figure ss_residual;
  Figure r_squared;  // It can be negative, because least squares was done on the logarithms.
  Figure correlation_index;
  Figure f;  // From that R², as if it were a linear model's.
  Figure mean_approximation_error;
  /// For a curve along one column: that column's mean, the curve's height and slope there, and the
  /// elasticity that these make.
  Figure mean_x = Reason::absent;
  Figure height = Reason::absent;
  Figure slope = Reason::absent;
  Figure elasticity = Reason::absent;
};

OwnUnits in_own_units(const Model& model);

/// Gives the rows of a model whose response is this logarithm, with that undone.
class Unlogger {
 public:
  Unlogger(const Model& model, const Logarithm& logarithm);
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
