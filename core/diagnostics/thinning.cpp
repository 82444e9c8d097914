#include "core/diagnostics/thinning.hpp"

#include <algorithm>

namespace sumsq {
namespace {

constexpr std::size_t most_drawn_whole = 2000;
constexpr std::size_t cells_per_side = 100;

auto cell_finder(std::span<const double> values) {
  const auto [least, most] = std::ranges::minmax(values);
  // The values are halved before they are subtracted, so that the range of huge values cannot
  // overflow.
  return [least, range = most / 2 - least / 2](double value) -> std::size_t {
    const double share = (value / 2 - least / 2) / range;
    return share > 0 ? static_cast<std::size_t>(share * (cells_per_side - 1)) : 0;
  };
}

}  // namespace

std::vector<Dot> points_to_draw(std::span<const double> x, std::span<const double> y) {
  const auto column_of = cell_finder(x);
  const auto row_of = cell_finder(y);
  // For each grid cell, the index of its point in `dots` plus 1, or 0 if the cell is still empty.
  std::vector<std::size_t> dot_in_cell(cells_per_side * cells_per_side);
  std::vector<Dot> dots;
  for (std::size_t i = 0; i < x.size(); ++i) {
    std::size_t& dot = dot_in_cell[row_of(y[i]) * cells_per_side + column_of(x[i])];
    if (dot == 0 || x.size() <= most_drawn_whole) {
      dots.push_back({i, 0});
      dot = dots.size();
    }
    ++dots[dot - 1].count;
  }
  return dots;
}

}  // namespace sumsq
