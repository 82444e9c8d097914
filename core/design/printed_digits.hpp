// Estimates how much the rounding of a table's cells can disturb a linear relation among design
// columns. This lets a rounded copy of a predictor, such as Fahrenheit beside Celsius, be
// recognised as collinear.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/design/design.hpp"

namespace sumsq {

/// The relative error allowed in a value that another program computed in doubles before printing
/// it.
inline constexpr double printed_relative_error = 0x1p-48;

/// Estimates how far the rounding of a table's cells to their printed digits can break an exact
/// linear relation among design columns, such as °F = 1.8 × °C + 32.
class CellRounding {
 public:
  /// One row in a sample of the fit's rows. `slack` is the largest rounding error of its cell, and
  /// `chance` is the probability with which the row was sampled.
  struct Sampled {
    std::size_t index;
    double slack;
    double chance;
  };

  explicit CellRounding(const Design& design) : design_(design) {}

  /// Returns the largest residual norm that the linear `relation` among design columns could have
  /// from the rounding of the cells alone.
  ///
  /// A cell's rounding error is applied at once to every term that uses the cell. So the powers of
  /// one x, which are nearly collinear however many digits x has, get almost no allowance. A
  /// temperature given in two units gets the full allowance, even inside a transform.
  Wide reach(std::span<const Summand> relation);

 private:
  Wide reach_of_source(std::span<const Summand> relation, const Column* source, bool was_computed);

  const Design& design_;
  std::map<const Column*, std::array<std::optional<std::vector<Sampled>>, 2>> samples_;
};

}  // namespace sumsq
