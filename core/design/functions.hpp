#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/design/evaluated.hpp"
#include "core/formula/syntax.hpp"

// What a formula's operators and functions do to numbers.
namespace sumsq {

/// A call's arguments, matched by name and then by position. The first is required.
class Arguments {
 public:
  Arguments(const Syntax& call, std::initializer_list<std::string_view> names);

  const Syntax* operator[](std::size_t index) const { return given_[index]; }
  bool flag(std::size_t index, bool otherwise) const;
  /// A whole number from 1, which is 1 if it is not given. A larger one than `most` gives that.
  std::size_t count(std::size_t index, std::size_t most) const;
  [[noreturn]] void refuse() const;

 private:
  const Syntax& call_;
  std::vector<const Syntax*> given_;
};

/// These stand between the arguments of log(x, base), pmax and pmin, as + does in a sum.
namespace joint {
inline constexpr char log_to_base = 'l';
inline constexpr char larger = 'M';
inline constexpr char smaller = 'm';
}  // namespace joint

/// TRUE is 1. Values that differ only by rounding are equal, so 0.1 + 0.2 == 0.3.
Evaluated apply(char operation, const Evaluated& a, const Evaluated& b);

using Function = Evaluated (*)(const Evaluated&);

/// Null for one that changes nothing. Refuses a call of any other kind.
Function function_in(const Syntax& call);

}  // namespace sumsq
