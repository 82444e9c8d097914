#include "core/table/numbers.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace sumsq {
namespace {

constexpr int most_places = exact_powers.size() - 1;
// The bound on a value times 10^places, such as a price in cents, for a column that is stored as
// doubles alone. Below it, the rounding errors of the value and of the product add up to at most
// 1/4, so the exact integer can be recovered.
constexpr double largest_whole = 0x1p50;

}  // namespace

void Numbers::append_missing() {
  values_[size_++] = std::numeric_limits<double>::quiet_NaN();
  if (!on_grid_) tails_.push_back(0);
  ++missing_;
}

void Numbers::rearrange(std::span<const std::uint32_t> sources) {
  const Numbers before = *this;
  for (std::size_t row = 0; row < size_; ++row) {
    const bool exists = sources[row] < size_;
    values_[row] = exists ? before.values_[sources[row]] : std::numeric_limits<double>::quiet_NaN();
    if (!on_grid_) tails_[row] = exists ? before.tails_[sources[row]] : 0;
  }
  missing_ = std::ranges::count_if(values(), [](double value) { return std::isnan(value); });
}

void Numbers::append_unusual(Decimal decimal) {
  while (decimal.exponent < 0 && decimal.digits % 10 == 0 && decimal.excess == 0) {
    decimal.digits /= 10;
    ++decimal.exponent;
  }
  decimals_ = std::max(decimals_, -decimal.exponent);
  if (on_grid_) {
    const double largest = std::max(largest_, std::abs(decimal.value));
    const int places = std::max(places_, -decimal.exponent);
    const double scale = exact_powers[std::min(places, most_places)];
    if (places <= most_places && largest * scale < largest_whole && decimal.excess == 0) {
      largest_ = largest;
      places_ = places;
      scale_ = scale;
    } else {
      leave_grid();
    }
  }
  values_[size_++] = decimal.value;
  if (!on_grid_) tails_.push_back(decimal.precise().lo);
}

void Numbers::leave_grid() {
  tails_.reserve(values_.size());
  for (std::size_t row = 0; row < size_; ++row) tails_.push_back(precise(row).lo);
  on_grid_ = false;
}

double Numbers::tail_on_grid(double value) const {
  const DoubleDouble scaled = two_product(value, scale_);
  return ((std::nearbyint(scaled.hi) - scaled.hi) - scaled.lo) / scale_;
}

std::pair<double, std::size_t> Numbers::sum(std::size_t first, std::size_t end) const {
  const std::span<const double> part = values().subspan(first, end - first);
  if (missing_ == 0) return {std::reduce(part.begin(), part.end()), part.size()};
  std::pair<double, std::size_t> total;
  for (const double value : part) {
    if (!std::isnan(value)) total = {total.first + value, total.second + 1};
  }
  return total;
}

int Numbers::digits() const {
  int count = 0;
  for (std::uint64_t rest = most_digits_; rest > 0; rest /= 10) ++count;
  return count;
}

std::optional<double> Numbers::grid_scale() const {
  return on_grid_ ? std::optional(scale_) : std::nullopt;
}

}  // namespace sumsq
