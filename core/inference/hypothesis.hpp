#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/formula/restrictions.hpp"
#include "core/inference/covariance.hpp"
#include "core/inference/decision.hpp"
#include "core/notice.hpp"

namespace sumsq {

/// One restriction, Σ times × coefficient = value, and how far the estimates are from it.
struct RestrictionTest {
  std::vector<Multiple> multiples;
  Figure value;
  Figure estimate;
  Figure std_error;
  Figure t;
};

/// One restriction is tested by t, in the direction asked. Several are tested together by Wald's F.
struct Hypothesis {
  std::vector<RestrictionTest> restrictions;
  Alternative alternative;
  std::size_t df;
  std::size_t df_residual;
  Figure f;
  Figure p;
  std::optional<double> log10_p;
  Decision decision;
};

/// Refuses restrictions that name an aliased coefficient, or that repeat or contradict each other.
/// A single equality that states no alternative of its own is tested against `alternative`.
Hypothesis test_hypothesis(const Model& model, std::string_view text, std::optional<Robust> robust,
                           const Numbering& numbering, double level, Alternative alternative);

}  // namespace sumsq
