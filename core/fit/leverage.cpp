#include "core/fit/leverage.hpp"

#include "core/fit/combinations.hpp"

namespace sumsq {

std::vector<DoubleDouble> leverages(const Model& model) {
  const Design& design = model.design;
  // A leverage is a row's squared length in an orthonormal basis.
  const Combinations axes(model, model.basis.orthonormal());
  std::vector<DoubleDouble> units;
  units.reserve(model.basis.rank());
  for (std::size_t k = 0; k < model.basis.rank(); ++k)
    units.push_back(square(axes.unit(k)).to_double_double());
  const double dust = 2 * model.fit.bound.tilt();
  std::vector<DoubleDouble> result(model.rows());
  axes.each_block([&](std::size_t first, std::size_t count, std::span<const Block> values) {
    Block sum{};
    for (std::size_t k = 0; k < values.size(); ++k) {
      const DoubleDouble unit = units[k];
      for (std::size_t i = 0; i < count; ++i)
        sum.set(i, sum[i] + values[k][i] * values[k][i] * unit);
    }
    for (std::size_t i = 0; i < count; ++i) {
      const DoubleDouble leverage = sum[i] / DoubleDouble{design.count(first + i)};
      result[first + i] = (DoubleDouble{1} - leverage).hi <= dust ? DoubleDouble{1} : leverage;
    }
  });
  return result;
}

}  // namespace sumsq
