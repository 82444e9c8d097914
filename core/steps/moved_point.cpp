#include "core/steps/moved_point.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sumsq {

Moved move_point(const Model& model, const PointMove& move) {
  constexpr std::size_t x = Design::ones + 1;
  constexpr std::size_t y = x + 1;
  const Design& design = model.design;
  const std::vector<std::uint32_t>& kept = design.frame->kept();
  const auto found = std::ranges::lower_bound(kept, move.row - 1);
  const bool is_kept = found != kept.end() && *found == move.row - 1;
  if (!is_kept || design.response() != y || !std::isfinite(move.x + move.y)) return {};

  const auto index = static_cast<std::size_t>(found - kept.begin());
  const auto before = [&](std::size_t column) { return design.weighted_value(column, index); };
  const std::array<Wide, 3> after{before(Design::ones), before(Design::ones) * move.x,
                                  before(Design::ones) * move.y};
  const auto sum = [&](std::size_t j, std::size_t k) {
    return model.products(j, k) - before(j) * before(k) + after[j] * after[k];
  };
  const auto centre = [&](std::size_t j) {
    return model.has_intercept() ? sum(Design::ones, j) / model.total_weight() : 0;
  };
  const auto centred = [&](std::size_t j, std::size_t k) {
    return sum(j, k) - centre(j) * sum(Design::ones, k);
  };
  if (centred(x, x) <= relative_error * sum(x, x) || centred(y, y) <= relative_error * sum(y, y))
    return {};
  const Wide slope = centred(x, y) / centred(x, x);
  const Wide ss_total = centred(y, y);
  const Wide ss_model = std::min(slope * centred(x, y), ss_total);
  return {centre(y).to_double(),
          {(centre(y) - slope * centre(x)).to_double(), slope.to_double()},
          ss_total,
          ss_model,
          ss_total - ss_model,
          ss_model / ss_total};
}

}  // namespace sumsq
