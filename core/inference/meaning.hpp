#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"

// The facts that sentences about a model rest on. Each is checked against the design's columns, so
// that no sentence has to guess from the formula.
namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Stride,
                        unit,       // Higher by 1.
                        deviation,  // Higher by a standard deviation.
                        percent,    // Higher by 1%.
                        group)

/// A change in one quantity, or from one group to another.
struct Move {
  Stride by;
  std::vector<std::string> names;  // A group may be one of several categories at once.
  std::vector<std::string> from;
  std::vector<std::string> to;
};

/// A column at some value, or a category at some level.
struct Condition {
  std::string name;
  std::optional<std::string> level;
  double value = 0;
};

/// With no moves, `amount` is the prediction under the conditions. With one, it is the change in
/// the prediction. With two, it is the change that the second makes in the first one's change.
struct Meaning {
  std::size_t term;
  std::vector<Move> moves;
  std::vector<Condition> where;
  bool others_are_held = false;
  double amount = 0;
  /// For one move and a logged response, the change in what was logged.
  std::optional<double> percent;
};

struct Meanings {
  /// Then the residuals add up to 0, with or without an intercept.
  bool spans_constant = true;
  /// The prediction is 0 wherever every numeric column is.
  bool through_origin = false;
  std::optional<std::string> logged;  // What the response is the logarithm of.
  /// For those of the first few coefficients that have a plain one.
  std::vector<Meaning> of_terms;
};

Meanings meanings_of(const Model& model);

}  // namespace sumsq
