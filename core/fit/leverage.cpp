#include "core/fit/leverage.hpp"

#include <algorithm>

#include "core/fit/combinations.hpp"
#include "core/numeric/vectors.hpp"

namespace sumsq {

std::vector<DoubleDouble> leverages(const Model& model) {
  const double zero_threshold = 2 * std::max(model.fit.bound.tilt(), model.basis.error());
  std::vector<DoubleDouble> result(model.rows());
  // A leverage is the squared norm of a row of Q, where Q is an orthonormal basis of the column
  // space.
  Combinations::axes(model).each_row([&](std::size_t i, std::span<const DoubleDouble> values) {
    const DoubleDouble leverage = squared_length(values) / DoubleDouble{model.design.count(i)};
    result[i] = (DoubleDouble{1} - leverage).hi <= zero_threshold ? DoubleDouble{1} : leverage;
  });
  return result;
}

}  // namespace sumsq
