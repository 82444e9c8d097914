#include "core/inference/significance.hpp"

#include <numbers>

#include "core/issue.hpp"
#include "core/numeric/distributions.hpp"

namespace sumsq {

void check_level(double level) {
  if (level > 0 && level < 1) return;
  throw Refusal(issue::BadLevel{});
}

Figure p_value(const Figure& f, std::size_t df1, std::size_t df2) {
  if (!f.defined()) return f;
  return Figure::probability(
      f_upper_tail(f.value(), static_cast<double>(df1), static_cast<double>(df2)));
}

std::optional<double> log10_of(const Figure& p) {
  if (!p.defined() || p.value().is_zero()) return std::nullopt;
  return log(p.value()) / std::numbers::ln10;
}

std::string significance_code(const Figure& p) {
  if (!p.defined()) return "";
  const double value = p.value().to_double();
  if (value <= 0.001) return "***";
  if (value <= 0.01) return "**";
  if (value <= 0.05) return "*";
  return value <= 0.1 ? "." : "";
}

}  // namespace sumsq
