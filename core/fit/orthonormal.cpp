#include "core/fit/orthonormal.hpp"

#include "core/fit/combinations.hpp"
#include "core/limits.hpp"

namespace sumsq {

std::optional<Eigen::MatrixXd> orthonormal_columns(const Model& model) {
  if (model.basis.rank() > limits::stored_design / model.rows()) return std::nullopt;
  const Combinations axes(model, model.basis.orthonormal());
  Eigen::MatrixXd columns(model.rows(), model.basis.rank());
  axes.each_block([&](std::size_t first, std::size_t count, std::span<const Block> values) {
    for (std::size_t k = 0; k < values.size(); ++k) {
      const double unit = axes.unit(k).to_double();
      double* column = columns.col(static_cast<Eigen::Index>(k)).data() + first;
      for (std::size_t i = 0; i < count; ++i) column[i] = values[k].hi[i] * unit;
    }
  });
  return columns;
}

}  // namespace sumsq
