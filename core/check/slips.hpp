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

enum class Change { none, no_square, no_root, negated, other_sign, upside_down };

struct Rounding {
  int digits = 0;  // None, if 0.
  bool significant = false;
  const Kind* kind = nullptr;  // If none, every step or, `only_at_end`, the last one's operands.
  bool only_at_end = false;    // Each is found from exact values, and only then rounded.
  int table_decimals = 0;      // Of a critical value, if it is rounded otherwise.
};

/// One way to go wrong.
struct Slip {
  SlipCode code;
  /// Each gives what is used in the place of every quantity of one kind.
  std::vector<Equation> instead;
  /// What is done to the formula of the kind `place`.
  Change change = Change::none;
  const Kind* place = nullptr;
  Rounding rounding;
  /// Values that are used as they stand, such as a student's own earlier answers.
  std::map<QuantityId, Wide> taken;
};

inline bool is_rounding(SlipCode code) { return code <= SlipCode::rounded_throughout; }

/// The few roundings that are tried together with another slip.
std::vector<Slip> likeliest_roundings();

/// The slips to try in a working that goes through `kinds`. Among those of one code, and among the
/// roundings, the likelier come first.
std::vector<Slip> slips_for(const QuantityId& target, std::span<const Kind* const> kinds,
                            bool is_line);

}  // namespace sumsq
