#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// An F test of a smaller model against a larger one that contains it. Every term's test, lack of
/// fit and the comparison of two models are of this kind.
struct NestedTest {
  std::string term;
  std::string name;
  std::vector<std::size_t> given;  // The formula's terms that are in both models.
  std::size_t df = 0;
  Figure ss = Reason::absent;  // smaller_ss − larger_ss
  Figure f = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  Figure smaller_ss = Reason::absent;  // The two residual sums.
  Figure larger_ss = Reason::absent;
  Figure error_ss = Reason::absent;  // What the test takes as pure chance.
  std::size_t error_df = 0;

  /// Fills in the rest from the two residual sums, the two counts of df, and `error_ss`.
  void complete(const Model& model);
  void leave_undefined(Reason reason) { ss = f = p = smaller_ss = larger_ss = reason; }
};

/// A test for each term. Type I adds the terms in order; Type II adds each to all that do not
/// contain it; Type III adds each to all the others, with categories coded to sum to zero.
struct Anova {
  std::vector<NestedTest> type_i;
  std::vector<NestedTest> type_ii;
  std::vector<NestedTest> type_iii;
};

/// Type I alone, which costs nothing beyond the fit.
std::vector<NestedTest> in_order(const Model& model);

Anova analyse_terms(const Model& model);

}  // namespace sumsq
