// Works out how each coefficient can be interpreted, as facts from which the product's sentences
// are written. Each interpretation is verified against the design's columns, and not guessed from
// the formula.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Stride,
                        unit,       // The predictor rises by 1.
                        deviation,  // The predictor rises by one standard deviation.
                        percent,    // The predictor rises by 1%.
                        group)

/// A change that a coefficient describes: either an increase in a numeric predictor, or a switch
/// from the levels in `from` to the levels in `to`.
struct Move {
  Stride by;
  /// The names of the variables that change. There are several if a group is defined by several
  /// categories at once, such as sex and region.
  std::vector<std::string> names;
  std::vector<std::string> from;
  std::vector<std::string> to;
};

/// A value at which a variable is held: `level` for a category, and otherwise the number `value`.
struct Condition {
  std::string name;
  std::optional<std::string> level;
  double value = 0;
};

/// The interpretation of one coefficient, in terms of `moves`: changes in the predictors, such as
/// one more unit of x. With no moves, as for an intercept, `amount` is the prediction under the
/// conditions in `where`. With one, as for a slope, it is the change in the prediction. With two,
/// as for an interaction, it is how much the second move changes the effect of the first.
struct Meaning {
  std::size_t term;
  std::vector<Move> moves;
  std::vector<Condition> where;
  bool others_are_held = false;
  double amount = 0;
  /// The percentage change in y that the coefficient stands for. It is set only if the response is
  /// log(y) and the coefficient is the effect of a single change, as a slope is.
  std::optional<double> percent;
};

struct Meanings {
  /// True if the model's columns span a constant, so that the residuals add up to 0. This can hold
  /// without an intercept, as in y ~ 0 + group.
  bool spans_constant = true;
  /// True if the prediction is 0 whenever all the numeric predictors are 0.
  bool through_origin = false;
  /// If the response is a logarithm, the name of its argument, such as "price" for log(price).
  std::optional<std::string> logged;
  /// The interpretations of the first few coefficients. A coefficient with no simple
  /// interpretation, such as that of x beside x², is left out.
  std::vector<Meaning> of_terms;
};

Meanings meanings_of(const Model& model);

}  // namespace sumsq
