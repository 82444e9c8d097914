#pragma once

#include "core/issue.hpp"
#include "core/numeric/double_double.hpp"

namespace sumsq {

/// A value with its running error scale: rounding has moved it by a few 2^-104 of `magnitude` at
/// most. The two differ after cancellation, as in I(year - 2000).
struct Evaluated {
  DoubleDouble value;
  double magnitude = 0;
  bool underflowed = false;
};

/// Thrown by the operations below; the caller knows which term and row to name.
struct NoValue {
  Undefined cause;
  double operand;
};

Evaluated exact(DoubleDouble value);
Evaluated negate(const Evaluated& a);
Evaluated add(const Evaluated& a, const Evaluated& b);
Evaluated multiply(const Evaluated& a, const Evaluated& b);
Evaluated divide(const Evaluated& a, const Evaluated& b);
Evaluated power(const Evaluated& base, const Evaluated& exponent);
Evaluated natural_log(const Evaluated& a);
Evaluated exponential(const Evaluated& a);
Evaluated square_root(const Evaluated& a);
Evaluated sine(const Evaluated& a);

}  // namespace sumsq
