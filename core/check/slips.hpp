// The catalogue of slips, which are the common mistakes that Check my answer can recognise.
#pragma once

#include <boost/describe/enum.hpp>
#include <map>
#include <span>
#include <vector>

#include "core/given/equation.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(SlipCode, rounded_coefficients, rounded_step, rounded_throughout, truncated,
                        swapped, residual_df, sums_exchanged, missed_square, missed_root, sign,
                        upside_down, uncentred, not_divided, variance, from_mean, no_critical,
                        one_tail, two_tails, normal, other_interval, other_level, percent, adjusted,
                        population_sd, aic_without_sigma, extract_aic, centred_r_squared,
                        plain_standardized, other_residual, frequencies, mean_divisor, over_n,
                        model_df, df_exchanged, no_df, df_for_n, on_logs, table_row)

/// A mistake within one formula, such as leaving out its square root.
enum class Change { none, no_square, no_root, negated, other_sign, upside_down };

/// How a student rounded intermediate results.
struct Rounding {
  /// The number of decimals, or of significant digits, that were kept. 0 means no rounding.
  int digits = 0;
  bool significant = false;
  /// The kind of quantity that was rounded. Null means every step or, with `only_at_end`, the
  /// operands of the last step.
  const Kind* kind = nullptr;
  /// True if each rounded value was computed from exact values, so that the errors do not compound.
  bool only_at_end = false;
  /// The decimals of a critical value that was read from a printed table, or 0.
  int table_decimals = 0;
};

/// One mistake that a student could make in the working.
struct Slip {
  SlipCode code;
  /// The wrong quantities that the student uses in place of the right ones. For example,
  /// "dfResidual = n" uses n wherever the residual degrees of freedom belong.
  std::vector<Equation> instead;
  /// The mistake that is made in the formula for quantities of the kind `place`.
  Change change = Change::none;
  const Kind* place = nullptr;
  Rounding rounding;
  /// Values that replace the correct values of these quantities in the calculation, such as a
  /// student's own answers to earlier questions.
  std::map<QuantityId, Wide> taken;
};

inline bool is_rounding(SlipCode code) { return code <= SlipCode::rounded_throughout; }

/// Returns the few commonest ways of rounding too early. Only these are tried in combination with a
/// wrong method when a wrong answer is explained.
std::vector<Slip> likeliest_roundings();

/// Returns the mistakes to try on `target`, whose calculation uses quantities of these `kinds`.
/// Among mistakes with the same code, and among the rounding mistakes, the likelier come first.
std::vector<Slip> slips_for(const QuantityId& target, std::span<const Kind* const> kinds,
                            bool is_line);

}  // namespace sumsq
