#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/design/design.hpp"

namespace sumsq {

/// How far the arithmetic of another program, in doubles, can have moved a value that it printed.
inline constexpr double printed_relative_error = 0x1p-48;

/// The rounding of a table's cells when they were printed.
class Printing {
 public:
  /// A row that stands for others, and how far its cell may be off.
  struct Sampled {
    std::size_t index;
    double slack;
    double chance;
  };

  explicit Printing(const Design& design) : design_(design) {}

  /// How long a residual `relation` could have for no other cause.
  ///
  /// A cell moves in every term that is made from it at once. So the powers of one x, which are
  /// nearly collinear whatever its digits, get no allowance to speak of, while a temperature in two
  /// units gets its full one, inside any transform.
  Wide reach(std::span<const Summand> relation);

 private:
  Wide reach_of_source(std::span<const Summand> relation, const Column* source, bool was_computed);

  const Design& design_;
  std::map<const Column*, std::array<std::optional<std::vector<Sampled>>, 2>> samples_;
};

}  // namespace sumsq
