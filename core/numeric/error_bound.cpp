#include "core/numeric/error_bound.hpp"

#include <algorithm>
#include <numbers>

namespace sumsq {

ErrorBound::ErrorBound(const Wide& reach, const Wide& tilt, const Wide& residual_ss,
                       const std::optional<Wide>& smallest)
    : radius_(reach), tilt_(std::min(tilt.to_double(), negligible_share)) {
  Wide share = tilt;
  if (!residual_ss.is_zero()) {
    const Wide length = sqrt(residual_ss);
    share += reach / length;
    radius_ = length * std::min(share, Wide(negligible_share));
  }
  if (smallest) radius_ = std::min(radius_, *smallest * negligible_share);
  digits_ = std::max(0, static_cast<int>(-log(share) / std::numbers::ln10));
}

}  // namespace sumsq
