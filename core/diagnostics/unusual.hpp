#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/diagnostics/influence.hpp"

namespace sumsq {

/// With k coefficients, a row is unusual when the size of its measure is:
BOOST_DEFINE_ENUM_CLASS(Rule,
                        residual,     // at least 2s, as in OpenStax. The rest are Kutner's.
                        leverage,     // above 2k / n
                        studentized,  // above t(1 − α / 2n) on df − 1, which is Bonferroni's test
                        cooks_distance,  // above the median of F(k, df)
                        dffits,          // above 2√(k / n)
                        dfbetas)         // above 2 / √n, for any coefficient

struct Flagged {
  Rule rule;
  Figure cutoff;
  std::size_t count = 0;
  std::vector<std::size_t> rows;  // The furthest few beyond the cutoff, in their order, from 1.
};

struct Unusual {
  std::vector<Flagged> rules;  // In the order of `Rule`.
  /// The first few rows of leverage 1. The fit passes through them, so they have no Cook's
  /// distance.
  std::vector<std::size_t> of_leverage_one;
  /// The row with the largest studentized residual, and n times its two-sided p, at most 1.
  std::size_t outlier = 0;
  Figure studentized = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
};

Unusual find_unusual(const Model& model, const InfluenceAnalysis& influence, double level);

}  // namespace sumsq
