#pragma once

#include <span>

#include "core/design/design.hpp"

namespace sumsq {

/// How far the arithmetic of another program, in doubles, can have moved a value that it printed.
inline constexpr double printed_relative_error = 0x1p-48;

/// How long a residual `relation` could have for no other cause than that the table's cells were
/// rounded when they were printed.
///
/// A cell moves in every term that is made from it at once. So the powers of one x, which are
/// nearly collinear whatever its digits, get no allowance to speak of, while a temperature in two
/// units gets its full one, inside any transform.
Wide reach_of_printing(const Design& design, std::span<const Summand> relation);

}  // namespace sumsq
