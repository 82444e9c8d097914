#include "core/check/slips.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "core/given/given.hpp"
#include "core/steps/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using enum SlipCode;
using Substitution = std::pair<SlipCode, std::string_view>;

// This uses z in place of t. With 1e10 degrees of freedom, t equals the normal to eight digits.
constexpr std::string_view by_normal = "critical = tCritical(level, 1e10); p1 = tTail(t1, 1e10)";

constexpr std::string_view by_swapping =
    "x[1] = `y[1]`; y[1] = `x[1]`; meanX = meanY; meanY = meanX; sumX = sumY; sumY = sumX;"
    "sumXX = sumYY; sumYY = sumXX; sxx = syy; syy = sxx; sdX = sdY; sdY = sdX; ssTotal = sxx;"
    "ssModel = rSquared * sxx; ssResidual = (1 - rSquared) * sxx";

constexpr auto anywhere = std::to_array<Substitution>({
    {residual_df, "dfResidual = n"},
    {residual_df, "dfResidual = n - 1"},
    {residual_df, "dfResidual = n - 2"},
    {model_df, "dfModel = dfModel + 1; dfResidual = dfResidual"},
    {model_df, "dfModel = 1; dfResidual = dfResidual"},
    {df_exchanged, "dfModel = dfResidual; dfResidual = dfModel"},
    {sums_exchanged, "ssModel = ssResidual; ssResidual = ssModel"},
    {missed_square, "rSquared = r"},
    {missed_square, "msResidual = sigma"},
    {missed_root, "r = rSquared"},
    {missed_root, "sigma = msResidual"},
    {missed_root, "stdError = stdError^2"},
    {missed_root, "stdError = sigma / sxx"},
    {no_critical, "critical = 1"},
    {uncentred, "sxx = sumXX; sxy = sumXY; syy = sumYY"},
    {one_tail, "p1 = p1 / 2; p = p / 2; hypothesisP = hypothesisP / 2"},
    {one_tail, "critical = tCritical(2 * level - 1, dfResidual)"},
    {table_row, "critical = tCritical(level, n - 1)"},
    {table_row, "critical = tCritical(level, n)"},
    {table_row, "critical = tCritical(level, dfResidual + 1)"},
    {table_row, "critical = tCritical(level, dfResidual - 1)"},
    {two_tails, "p1 = 2 * p1; p = 2 * p; hypothesisP = 2 * hypothesisP"},
    {normal, by_normal},
    {other_level, "level = 0.9"},
    {other_level, "level = 0.95"},
    {other_level, "level = 0.99"},
    {frequencies, "dfResidual = sumWeight - (n - dfResidual)"},
});

// The mistakes of reporting a different quantity as the final answer, such as Σx for the mean of x.
// They apply only to the quantity that was asked for, and never to an intermediate step.
constexpr auto at_the_end = std::to_array<Substitution>({
    {other_interval, "meanLower = newLower"},
    {other_interval, "meanUpper = newUpper"},
    {other_interval, "newLower = meanLower"},
    {other_interval, "newUpper = meanUpper"},
    {not_divided, "meanX = sumX"},
    {not_divided, "meanY = sumY"},
    {mean_divisor, "meanX = meanX * n / (n - 1)"},
    {mean_divisor, "meanY = meanY * n / (n - 1)"},
    {over_n, "sxx = sxx / n"},
    {over_n, "sxy = sxy / n"},
    {over_n, "syy = syy / n"},
    {over_n, "ssTotal = ssTotal / n"},
    {no_df, "f = ssModel / ssResidual"},
    {no_df, "testF = testSs / ssResidual"},
    {df_for_n, "n = dfResidual"},
    {df_for_n, "n = dfTotal"},
    {on_logs, "ownRSquared = rSquared"},
    {on_logs, "ownConstant = b0"},
    {variance, "sxx = sxx / (n - 1)"},
    {variance, "sxy = sxy / (n - 1)"},
    {variance, "syy = syy / (n - 1)"},
    {variance, "ssTotal = ssTotal / (n - 1)"},
    {sign, "ssResidual = ssTotal + ssModel"},
    {from_mean, "residual = `y[1]` - meanY"},
    {percent, "rSquared = 100 * rSquared"},
    {percent, "adjRSquared = 100 * adjRSquared"},
    {adjusted, "rSquared = adjRSquared"},
    {adjusted, "adjRSquared = rSquared"},
    {population_sd, "sdX = sqrt(sxx / n)"},
    {population_sd, "sdY = sqrt(syy / n)"},
    {aic_without_sigma, "aic = aic - 2"},
    {aic_without_sigma, "bic = bic - log(n)"},
    {extract_aic, "aic = n * log(ssResidual / n) + 2 * (n - dfResidual)"},
    {centred_r_squared, "rSquared = 1 - ssResidual / (sumYY - sumY^2 / n)"},
    {plain_standardized, "standardized = residual / sigma"},
    {other_residual, "standardized = studentized"},
    {other_residual, "studentized = standardized"},
});

Slip substituting(SlipCode code, std::string_view equations) {
  // The parsed equations are cached, because a question bank needs them thousands of times.
  static std::map<std::string_view, std::vector<Equation>> parsed;
  const auto [entry, is_new] = parsed.try_emplace(equations);
  if (is_new) {
    for (const std::string_view text : words_of(equations, ";"))
      entry->second.push_back(parse_equation(text));
  }
  return {code, entry->second};
}

void add_roundings(std::vector<Slip>& slips, std::span<const Kind* const> kinds) {
  constexpr int most_digits = 6;
  constexpr int most_decimals = 4;
  for (int digits = 2; digits <= most_digits; ++digits) {
    for (const bool at_end : {true, false}) {
      slips.push_back({rounded_coefficients, {}, {}, {}, {digits, true, &kind::estimate, at_end}});
      slips.push_back(
          {rounded_coefficients, {}, {}, {}, {digits - 1, false, &kind::estimate, at_end}});
    }
  }
  for (int decimals = most_decimals; decimals > 0; --decimals) {
    for (const Kind* kind : kinds) {
      if (kind != &kind::estimate)
        slips.push_back({rounded_step, {}, {}, {}, {decimals, false, kind}});
    }
    slips.push_back({rounded_throughout, {}, {}, {}, {decimals}});
  }
}

// Adds the mistakes in which a confidence limit is computed from both a critical value with 2 or 3
// decimals, as a printed table gives it, and a rounded standard error.
void add_rounded_margins(std::vector<Slip>& slips, std::span<const Kind* const> kinds) {
  if (!std::ranges::contains(kinds.subspan(1), &kind::critical)) return;
  for (const int table : {3, 2}) {
    for (const int decimals : {4, 3, 2}) {
      for (const Kind* kind : kinds) {
        if (is_one_of({kind}, "stdError meanStdError newStdError"))
          slips.push_back({rounded_step, {}, {}, {}, {decimals, false, kind, true, table}});
      }
      slips.push_back({rounded_step, {}, {}, {}, {decimals, false, nullptr, true, table}});
    }
  }
}

}  // namespace

std::vector<Slip> likeliest_roundings() {
  std::vector<Slip> slips;
  for (const int decimals : {2, 3, 4}) {
    slips.push_back({rounded_coefficients, {}, {}, {}, {decimals, false, &kind::estimate}});
    slips.push_back({rounded_step, {}, {}, {}, {decimals, false, nullptr, true}});
  }
  return slips;
}

std::vector<Slip> slips_for(const QuantityId& target, std::span<const Kind* const> kinds,
                            bool is_line) {
  std::vector<Slip> slips;
  if (is_line) slips.push_back(substituting(swapped, by_swapping));
  for (const auto& [code, equations] : anywhere) slips.push_back(substituting(code, equations));
  for (const auto& [code, equation] : at_the_end) {
    const Slip slip = substituting(code, equation);
    if (slip.instead[0].left.kind == target.kind) slips.push_back(slip);
  }
  // A wrong count, such as n or degrees of freedom, is not blamed on a wrong sign or on rounding,
  // even if one happens to match.
  if (is_count(target)) return slips;
  // Each mistake that picks the wrong critical value is also tried with that value rounded to two
  // or three decimals, as a printed table gives 1.96 and 1.645.
  for (const auto& [code, equations] : anywhere) {
    if (!equations.starts_with("critical = tCritical")) continue;
    for (const int decimals : {2, 3}) {
      slips.push_back(substituting(code, equations));
      slips.back().rounding = {decimals, false, &kind::critical};
    }
  }
  for (const Kind* place : kinds) {
    slips.push_back({missed_square, {}, Change::no_square, place});
    slips.push_back({missed_root, {}, Change::no_root, place});
  }
  for (const Kind* place : {target.kind, &kind::estimate}) {
    slips.push_back({sign, {}, Change::negated, place});
    slips.push_back({sign, {}, Change::other_sign, place});
  }
  slips.push_back({upside_down, {}, Change::upside_down, target.kind});
  add_roundings(slips, kinds);
  if (!kinds.empty()) add_rounded_margins(slips, kinds);
  return slips;
}

}  // namespace sumsq
