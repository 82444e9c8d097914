// Completes a t, F or χ² test with its critical value, its p-value and its conclusion.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/formula/restrictions.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Law, t, f, chi_squared)

/// A hypothesis test, with both its critical value and its p-value. F and χ² tests reject in the
/// upper tail.
struct Decision {
  Law law = Law::t;
  Figure statistic = Reason::absent;
  std::size_t df = 0;
  /// The denominator degrees of freedom of an F test.
  std::size_t df2 = 0;
  Alternative alternative = Alternative::two_sided;
  /// The critical value, which is negative if the alternative is `less`. A two-sided test rejects
  /// if the absolute value of the statistic exceeds it.
  Figure critical = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  std::optional<bool> rejects;
};

/// Returns `test` with its critical value, p-value and conclusion filled in, at significance level
/// 1 − `level`. The caller sets the distribution, statistic, degrees of freedom and alternative.
Decision decided(Decision test, double level);

}  // namespace sumsq
