// An exercise without data, solved as far as its given values allow.
#pragma once

#include <optional>
#include <vector>

#include "core/given/derivation.hpp"
#include "core/given/relations.hpp"

namespace sumsq {

/// The given values, the equations that hold for their model, and every value that follows.
struct GivenProblem {
  GivenProblem(std::vector<Given> values, const Premises& premises);
  GivenProblem(const GivenProblem&) = delete;
  GivenProblem& operator=(const GivenProblem&) = delete;

  /// Whether the given values contradict each other by more than rounding explains.
  bool clash() const;

  const std::vector<Given> given;
  const Setup setup;
  const std::vector<Equation> equations;
  const Derivation derivation;
};

/// Returns a small set of given values that contradict each other, for the message to the user.
issue::Clash explain_clash(const GivenProblem& problem);

}  // namespace sumsq
