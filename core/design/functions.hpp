// The operators and functions that a formula may apply to numbers, and the matching of a call's
// arguments.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/design/evaluated.hpp"
#include "core/formula/syntax.hpp"

namespace sumsq {

/// The arguments of a function call, matched to parameter names as in R: by name first, and then by
/// position. The first parameter is required.
class Arguments {
 public:
  Arguments(const Syntax& call, std::initializer_list<std::string_view> names);

  const Syntax* operator[](std::size_t index) const { return given_[index]; }
  bool flag(std::size_t index, bool otherwise) const;
  /// Reads an argument that must be a positive integer, such as the degree in poly(). The result is
  /// 1 if the argument is omitted, and is capped at `most`.
  std::size_t count(std::size_t index, std::size_t most) const;
  [[noreturn]] void refuse() const;

 private:
  const Syntax& call_;
  std::vector<const Syntax*> given_;
};

/// Operator codes for `apply`, which let log(x, base), pmax() and pmin() be evaluated as binary
/// operators like + and ×.
namespace joint {
inline constexpr char log_to_base = 'l';
inline constexpr char larger = 'M';
inline constexpr char smaller = 'm';
}  // namespace joint

/// Applies a binary operator. A comparison gives 1 for true and 0 for false. Values that differ
/// only by rounding error compare as equal, so 0.1 + 0.2 == 0.3 is true.
Evaluated apply(char operation, const Evaluated& a, const Evaluated& b);

using Function = Evaluated (*)(const Evaluated&);

/// Returns the function of one number that `call` names, or null for an identity function such as
/// I(). Throws a `Refusal` if the name is not such a function.
Function function_in(const Syntax& call);

}  // namespace sumsq
