// Helpers for confidence levels, p-values and significance stars.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/numeric/figure.hpp"

namespace sumsq {

inline constexpr double default_level = 0.95;

/// Throws a `Refusal` if the confidence level is outside (0, 1).
void check_level(double level);

/// Returns the p-value of an F statistic. For a two-sided t test, pass t² with df1 = 1. If `f` is
/// undefined, the result is undefined for the same reason.
Figure p_value(const Figure& f, std::size_t df1, std::size_t df2);

/// Returns log₁₀ p, by which a p-value too small for a double can still be reported. Returns
/// nothing if p is undefined or 0.
std::optional<double> log10_of(const Figure& p);

/// Returns R's significance code for a p-value: "***", "**", "*", "." or an empty string.
std::string significance_code(const Figure& p);

}  // namespace sumsq
