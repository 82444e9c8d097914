// Double-double arithmetic with a running error bound, for evaluating the expressions in a formula.
#pragma once

#include "core/issue.hpp"
#include "core/numeric/double_double.hpp"

namespace sumsq {

/// A computed value with its running error scale, `magnitude`. The rounding error is at most a
/// small multiple of 2^-104 × `magnitude`. The magnitude is much larger than the value after
/// cancellation, as in I(year - 2000).
struct Evaluated {
  DoubleDouble value;
  double magnitude = 0;
  bool underflowed = false;
};

/// The exception for an undefined operation, such as log(0) or a division by zero. The caller
/// catches it and reports the term and the row.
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
