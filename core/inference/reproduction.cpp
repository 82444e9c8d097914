#include "core/inference/reproduction.hpp"

namespace sumsq {

Reproduction reproduce(const Model& model) {
  // R drops a column once the others leave less than 10^-7 of its length.
  constexpr double r_tolerance = 1e-7;
  Reproduction result;
  for (const Column* column : model.design.sources()) {
    const std::span<const double> values = column->numbers.values();
    result.columns.push_back({column->name, {values.begin(), values.end()}});
  }
  for (const std::size_t row : model.design.selection().excluded)
    result.excluded.push_back(row + 1);
  for (std::size_t j = 0; j < model.basis.rank(); ++j) {
    const std::size_t column = model.basis.columns()[j];
    const Wide left = 1 / (model.basis.inverse(j, j) * model.products(column, column));
    result.beyond_r_tolerance |= left < r_tolerance * r_tolerance;
  }
  return result;
}

}  // namespace sumsq
