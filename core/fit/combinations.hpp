// Evaluates linear combinations of a model's columns row by row. Leverages, robust standard errors
// and added-variable plots are all computed from them.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// A set of linear combinations of a model's weighted, linearly independent columns, evaluated row
/// by row in double-double. Zeros in the design are skipped, and terms that cancel give exactly 0.
class Combinations {
 public:
  /// Each element of `coefficients` defines one combination. It may cover only the leading columns,
  /// as the result of `Basis::axis` does, and the missing coefficients are then 0.
  Combinations(const Model& model, std::span<const ScaledVector> coefficients);
  /// Returns the linear combinations of the design's columns that form an orthonormal basis of its
  /// column space (Q in X = QR). Their values need no rescaling, so `unit` is 1 for each.
  static Combinations axes(const Model& model);
  /// Returns the combinations given by the rows of (XᵀX)⁻¹. Their values at a row x are (XᵀX)⁻¹x,
  /// which says how strongly that row's response affects each coefficient.
  static Combinations sensitivities(const Model& model);

  std::size_t size() const { return units_.size(); }
  /// Returns the factor that converts a combination's scaled values to their true size.
  const Wide& unit(std::size_t combination) const { return units_[combination]; }

  /// Returns the scaled value of every combination at one point. Each entry of `x` must already be
  /// divided by its column's `CrossProducts::unit`.
  std::vector<DoubleDouble> at(std::span<const DoubleDouble> x) const;

  /// `each_row` calls `visit(index, values)` for each row of the fit, with the scaled value of
  /// every combination in that row.
  using Visit = std::function<void(std::size_t, std::span<const DoubleDouble>)>;
  void each_row(const Visit& visit) const { each_row(0, model_.rows(), visit); }
  void each_row(std::size_t start, std::size_t end, const Visit& visit) const;

 private:
  void add(std::span<DoubleDouble> values, std::size_t column, DoubleDouble x) const;

  const Model& model_;
  double zero_threshold_;
  /// For each design column, its coefficient in each linear combination. Leading zeros are not
  /// stored: a column's list starts at the first combination that uses the column.
  std::vector<std::vector<DoubleDouble>> by_column_;
  std::vector<Wide> units_;
};

}  // namespace sumsq
