#pragma once

#include <optional>
#include <vector>

#include "core/given/derivation.hpp"
#include "core/given/relations.hpp"

namespace sumsq {

/// Some given values, with the equations that they call for and all that follows from them.
struct GivenProblem {
  GivenProblem(std::vector<Given> values, const Premises& premises);
  GivenProblem(const GivenProblem&) = delete;
  GivenProblem& operator=(const GivenProblem&) = delete;

  bool clash() const;

  const std::vector<Given> given;
  const Setup setup;
  const std::vector<Equation> equations;
  const Derivation derivation;
};

/// The fewest values that show why an exercise cannot be true.
issue::Clash explain_clash(const GivenProblem& problem);

}  // namespace sumsq
