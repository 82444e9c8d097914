// Describes how each predictor can change and where it is zero, for interpreting the coefficients.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "core/inference/meaning.hpp"

namespace sumsq {

/// The facts about one predictor of a formula that are needed to interpret its coefficients.
struct Variable {
  const Category* category = nullptr;
  /// The change in this predictor that its coefficient describes. It is empty if the predictor
  /// cannot change alone, as with x beside x², or has several columns, as poly(x, 2) does.
  std::optional<Move> move;
  /// How much a numeric variable rises during the change that its coefficient is explained by. For
  /// example, log(x) is explained by a 1% rise in x, during which it rises by ln 1.01.
  double stride = 1;
  /// The values of the table's columns at which a numeric variable is 0, such as x = 1 for log(x).
  /// It is empty if no such values were found.
  std::optional<std::vector<Condition>> zero;
};

/// Describes each predictor, keyed by its index in `Formula::variables`. Variables that share a
/// table column, such as x and x², use the same value of that column for their `zero`.
std::map<std::size_t, Variable> describe_variables(const Frame& frame);

}  // namespace sumsq
