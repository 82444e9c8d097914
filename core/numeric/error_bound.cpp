#include "core/numeric/error_bound.hpp"

#include <algorithm>
#include <numbers>

namespace sumsq {
namespace {

// The bound is a worst case. On a desperately ill-conditioned fit it could swallow real values,
// so nothing larger than this share of the residual's length is ever called zero.
constexpr double largest_share_of_residual = 1e-14;

}  // namespace

ErrorBound::ErrorBound(std::span<const Regressor> regressors, const Wide& target_uncertainty,
                       const Wide& residual_ss) {
  Wide reach = target_uncertainty;
  Wide tilt = relative_error;
  for (const Regressor& regressor : regressors) {
    reach += abs(regressor.coefficient) * regressor.uncertainty;
    tilt += std::sqrt((regressor.inverse_diagonal * square(regressor.uncertainty)).to_double());
  }
  residual_is_zero_ = residual_ss <= square(reach);
  tilt_ = std::min(tilt.to_double(), largest_share_of_residual);
  Wide share = tilt;
  radius_ = reach;
  if (!residual_is_zero_) {
    const Wide length = sqrt(residual_ss);
    share += reach / length;
    radius_ = length * std::min(share, Wide(largest_share_of_residual));
  }
  digits_ = std::max(0, static_cast<int>(-log(share) / std::numbers::ln10));
}

bool ErrorBound::coefficient_is_zero(const Regressor& regressor) const {
  return square(regressor.coefficient) <= regressor.inverse_diagonal * square(radius_);
}

}  // namespace sumsq
