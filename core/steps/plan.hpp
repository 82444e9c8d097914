#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// A longer table or sum is elided, until the reader opens it.
inline constexpr std::size_t most_rows_in_full = 20;

/// Which textbook formulas apply.
BOOST_DEFINE_ENUM_CLASS(Shape,
                        line,    // An intercept and one slope.
                        origin,  // One slope alone.
                        mean,    // The intercept alone.
                        matrix)

/// What a worked solution of this model goes through.
struct Plan {
  Shape shape;
  bool has_fractions;
  std::vector<std::size_t> terms;  // The design columns that have a coefficient.
  std::vector<std::size_t>
      rows;  // All of a short table; of a long one, the first few and the last.
};

Plan plan_for(const Model& model);

}  // namespace sumsq
