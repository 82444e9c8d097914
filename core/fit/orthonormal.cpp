#include "core/fit/orthonormal.hpp"

#include "core/fit/combinations.hpp"
#include "core/limits.hpp"

namespace sumsq {

std::optional<Eigen::MatrixXd> orthonormal_columns(const Model& model) {
  if (model.basis.rank() > limits::stored_design / model.rows()) return std::nullopt;
  Eigen::MatrixXd columns(model.rows(), model.basis.rank());
  Combinations::axes(model).each_row([&](std::size_t i, std::span<const DoubleDouble> values) {
    for (Eigen::Index k = 0; k < columns.cols(); ++k)
      columns(static_cast<Eigen::Index>(i), k) = values[k].hi;
  });
  return columns;
}

}  // namespace sumsq
