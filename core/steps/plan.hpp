// Decides the outline of a worked solution: which textbook formulas apply to the model, and which
// rows its tables show.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// A table or sum with more rows than this is abbreviated with an ellipsis, until the user expands
/// it.
inline constexpr std::size_t most_rows_in_full = 20;

/// The form of a model, which decides the textbook formulas that its worked solution uses. A model
/// of none of the three simple forms is worked out with matrices.
BOOST_DEFINE_ENUM_CLASS(Shape,
                        /// A simple linear regression, with an intercept and one slope.
                        line,
                        /// A line through the origin, with one slope and no intercept.
                        origin,
                        /// An intercept-only model, which estimates the mean of y.
                        mean, matrix)

/// The facts about a model that determine the contents of its worked solution.
struct Plan {
  Shape shape;
  bool has_fractions;
  /// The columns of the design matrix that have an estimated coefficient. Aliased columns are left
  /// out.
  std::vector<std::size_t> terms;
  /// The numbers (from 1) of the data rows that the solution's tables show: every row of a short
  /// table, or the first few rows and the last row of a long one.
  std::vector<std::size_t> rows;
};

Plan plan_for(const Model& model);

}  // namespace sumsq
