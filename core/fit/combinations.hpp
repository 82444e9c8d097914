#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// Linear combinations of a model's weighted basis columns, evaluated row by row in double-double.
/// Leverage, robust errors and added-variable plots are all made of these.
class Combinations {
 public:
  /// Each has a coefficient for the first so many columns of the basis.
  Combinations(const Model& model, const std::vector<std::vector<Wide>>& coefficients);

  /// A scaled value times this is the true one.
  const Wide& unit(std::size_t combination) const { return units_[combination]; }

  /// Calls `visit(first, count, values)` for each block of rows, with a block for each combination.
  using Visit = std::function<void(std::size_t, std::size_t, std::span<const Block>)>;
  void each_block(const Visit& visit) const { each_block(0, model_.rows(), visit); }
  void each_block(std::size_t start, std::size_t end, const Visit& visit) const;

 private:
  const Model& model_;
  std::vector<std::vector<DoubleDouble>> scaled_;
  std::vector<Wide> units_;
};

}  // namespace sumsq
