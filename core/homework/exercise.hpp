#pragma once

#include <optional>
#include <vector>

#include "core/homework/derivation.hpp"
#include "core/homework/relations.hpp"

namespace sumsq {

/// Some given values, with the equations that they call for and all that follows from them.
struct Exercise {
  Exercise(std::vector<Given> values, const Premises& premises);
  Exercise(const Exercise&) = delete;
  Exercise& operator=(const Exercise&) = delete;

  bool clash() const;

  const std::vector<Given> given;
  const Setup setup;
  const std::vector<Equation> equations;
  const Derivation derivation;
};

/// The fewest values that show why an exercise cannot be true.
issue::Clash explain_clash(const Exercise& exercise);

}  // namespace sumsq
