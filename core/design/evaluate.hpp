#pragma once

#include <cstddef>
#include <vector>

#include "core/formula/syntax.hpp"
#include "core/issue.hpp"
#include "core/numeric/double_double.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// A value with its running error scale: rounding has moved it by a few 2^-104 of `magnitude` at
/// most. The two differ after cancellation, as in I(year - 2000).
struct Evaluated {
  DoubleDouble value;
  double magnitude = 0;
  bool underflowed = false;
};

/// Thrown by `Arithmetic::at`; the caller knows which term and row to name.
struct NoValue {
  Undefined cause;
  double operand;
};

/// An expression such as log(x) or I(a / b), bound to a table's columns.
class Arithmetic {
 public:
  /// Refuses unknown columns and functions, and syntax that is not arithmetic.
  Arithmetic(const Syntax& syntax, const Table& table);

  Evaluated at(std::size_t row) const;

 private:
  using Function = Evaluated (*)(const Evaluated&);

  void bind_call(const Syntax& call, const Table& table);

  char joined_by_ = 0;
  Evaluated constant_;
  const Numbers* numbers_ = nullptr;
  std::vector<Arithmetic> parts_;  // Folded from the left.
  Function function_ = nullptr;    // Applied last.
};

}  // namespace sumsq
