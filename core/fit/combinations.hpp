#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// Linear combinations of a model's weighted basis columns, evaluated row by row in double-double.
/// Leverage, robust errors and added-variable plots are all made of these. A value of 0 costs
/// nothing, and terms that cancel leave exactly 0.
class Combinations {
 public:
  /// Each has a coefficient for the first so many columns, as `Basis::axis` has.
  Combinations(const Model& model, std::span<const Narrowed> coefficients);
  /// The orthonormal ones, whose units are 1, and the rows of the inverse.
  static Combinations axes(const Model& model);
  static Combinations pulls(const Model& model);

  std::size_t size() const { return units_.size(); }
  /// A scaled value times this is the true one.
  const Wide& unit(std::size_t combination) const { return units_[combination]; }

  /// Their scaled values, for columns with these values as `CrossProducts::scaled` has them.
  std::vector<DoubleDouble> at(std::span<const DoubleDouble> x) const;

  /// Calls `visit(index, values)` for each kept row.
  using Visit = std::function<void(std::size_t, std::span<const DoubleDouble>)>;
  void each_row(const Visit& visit) const { each_row(0, model_.rows(), visit); }
  void each_row(std::size_t start, std::size_t end, const Visit& visit) const;

 private:
  void add(std::span<DoubleDouble> values, std::size_t column, DoubleDouble x) const;

  const Model& model_;
  double dust_;
  /// Each column's coefficient in each combination, from the first that has one.
  std::vector<std::vector<DoubleDouble>> by_column_;
  std::vector<Wide> units_;
};

}  // namespace sumsq
