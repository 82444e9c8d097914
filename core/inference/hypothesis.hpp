// Tests linear hypotheses about the coefficients that the user has typed, such as `x1 = x2`.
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

/// The t test of one linear restriction Σ cⱼβⱼ = `value`. `multiples` holds the cⱼ, and `estimate`
/// is Σ cⱼbⱼ.
struct RestrictionTest {
  std::vector<Multiple> multiples;
  Figure value;
  Figure estimate;
  Figure std_error;
  Figure t;
};

/// The test of a linear hypothesis. A single restriction gets a t test, which may be one-sided.
/// Several restrictions are tested jointly by the Wald F test.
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

/// Parses and tests the hypothesis in `text`. A single equality is tested against `alternative`,
/// unless the text states its own. Throws a `Refusal` if the restrictions name an aliased
/// coefficient, or if they are redundant or contradictory.
Hypothesis test_hypothesis(const Model& model, std::string_view text, std::optional<Robust> robust,
                           const Numbering& numbering, double level, Alternative alternative);

}  // namespace sumsq
