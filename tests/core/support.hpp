#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>

#include "core/issue.hpp"
#include "core/numeric/random.hpp"
#include "core/workspace.hpp"

namespace sumsq::test {

inline constexpr const char* hours_score = "hours,score\n1,68\n2,77\n2,81\n3,82\n4,88\n5,90\n";

inline Workspace load(const std::string& text) {
  Workspace workspace;
  workspace.read({{text}});
  return workspace;
}

inline Report fit(const std::string& text, const std::optional<std::string>& formula = {}) {
  return load(text).fit({formula});
}

inline double value(const Figure& figure) {
  REQUIRE(figure.defined());
  return figure.value().to_double();
}

/// Relative, so that an expected zero must be exactly zero.
inline bool close(double got, double wanted, double tolerance = 1e-15) {
  INFO("got ", got, ", wanted ", wanted);
  return std::abs(got - wanted) <= tolerance * std::abs(wanted);
}

/// The issue, of the given kind, with which `attempt` is refused.
template <class Kind, class Attempt>
Kind refusal(Attempt attempt) {
  try {
    attempt();
  } catch (const Refusal& refused) {
    REQUIRE(std::holds_alternative<Kind>(refused.issue()));
    return std::get<Kind>(refused.issue());
  }
  FAIL("it was not refused");
  return {};
}

template <class Kind>
std::vector<Kind> notices(const std::vector<Notice>& all) {
  std::vector<Kind> found;
  for (const Notice& notice : all) {
    if (const Kind* match = std::get_if<Kind>(&notice)) found.push_back(*match);
  }
  return found;
}

}  // namespace sumsq::test
