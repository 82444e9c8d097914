// Flags outliers, high-leverage points and influential observations by the usual rules of thumb.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/diagnostics/influence.hpp"

namespace sumsq {

/// The rules of thumb for flagging an observation. Each compares the absolute value of a measure
/// with a cutoff, where k is the number of coefficients and df = n − k. The rule for residuals is
/// from OpenStax, and the others are from Kutner.
BOOST_DEFINE_ENUM_CLASS(
    Rule,
    residual,        // The residual is at least 2s.
    leverage,        // The leverage is above 2k / n.
    studentized,     // The studentized residual is above t(1 − α / 2n, df − 1) (Bonferroni).
    cooks_distance,  // Cook's distance is above the median of F(k, df).
    dffits,          // DFFITS is above 2√(k / n).
    dfbetas)         // DFBETAS is above 2 / √n for some coefficient.

struct Flagged {
  Rule rule;
  Figure cutoff;
  std::size_t count = 0;
  /// The numbers (from 1) of the rows that exceed the cutoff by the most, in ascending order. Only
  /// a few are listed, and `count` gives the total.
  std::vector<std::size_t> rows;
};

struct Unusual {
  /// The result of each rule, in the order of the `Rule` enumeration.
  std::vector<Flagged> rules;
  /// The numbers of the first few rows with leverage 1. The fit passes exactly through such a row,
  /// so its Cook's distance is undefined.
  std::vector<std::size_t> of_leverage_one;
  /// The Bonferroni outlier test. `outlier` is the number of the row with the largest absolute
  /// studentized residual, and `p` is n times that residual's two-sided p-value, capped at 1.
  std::size_t outlier = 0;
  Figure studentized = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
};

Unusual find_unusual(const Model& model, const InfluenceAnalysis& influence, double level);

}  // namespace sumsq
