#pragma once

#include <doctest/doctest.h>

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>

#include "core/issue.hpp"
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

/// SplitMix64. The standard distributions differ between libraries, and these tests run on two.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::int64_t between(std::int64_t least, std::int64_t most) {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return least + static_cast<std::int64_t>((z ^ (z >> 31U)) % (most - least + 1));
  }

  bool one_in(int count) { return between(1, count) == 1; }

 private:
  std::uint64_t state_;
};

}  // namespace sumsq::test
