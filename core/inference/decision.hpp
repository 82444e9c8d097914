#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/formula/restrictions.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Law, t, f, chi_squared)

/// A test both by table and by p. F and χ² reject in their upper tails.
struct Decision {
  Law law = Law::t;
  Figure statistic = Reason::absent;
  std::size_t df = 0;
  std::size_t df2 = 0;  // Of F's denominator.
  Alternative alternative = Alternative::two_sided;
  /// Negative if the alternative is `less`. A two-sided test rejects beyond either sign of it.
  Figure critical = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  std::optional<bool> rejects;
};

/// Fills in the test from its first five fields, at significance 1 − `level`.
Decision decided(Decision test, double level);

}  // namespace sumsq
