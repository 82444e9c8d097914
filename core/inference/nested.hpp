// Partial F tests between nested models, and the Type I, II and III ANOVA tables that are made of
// them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The F test of a reduced model against a full model that contains it. It serves for each term of
/// an ANOVA table, for the lack-of-fit test, and for comparing two models.
struct NestedTest {
  std::string term;
  std::string name;
  /// The indexes of the formula's terms that are in both the reduced and the full model.
  std::vector<std::size_t> given;
  std::size_t df = 0;
  /// The extra sum of squares, smaller_ss − larger_ss.
  Figure ss = Reason::absent;
  Figure f = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  /// The residual sums of squares of the reduced (smaller) model and of the full (larger) model.
  Figure smaller_ss = Reason::absent;
  Figure larger_ss = Reason::absent;
  /// The error sum of squares in the denominator of F. In an ANOVA table it comes from the model
  /// with all the terms, so it can differ from `larger_ss`.
  Figure error_ss = Reason::absent;
  std::size_t error_df = 0;

  /// Computes `ss`, `f` and the p-value. The caller must first set `smaller_ss`, `larger_ss`,
  /// `error_ss`, `df` and `error_df`.
  void complete(const Model& model);
  void leave_undefined(Reason reason) { ss = f = p = smaller_ss = larger_ss = reason; }
};

/// The three ANOVA tables, each with an F test for every term. Type I adds the terms in order. Type
/// II adds each term to all the terms that do not contain it. Type III adds each term to all the
/// others, with sum-to-zero coding of the categories.
struct Anova {
  std::vector<NestedTest> type_i;
  std::vector<NestedTest> type_ii;
  std::vector<NestedTest> type_iii;
};

/// Returns only the Type I (sequential) tests, which reuse the factorisation of the fit and so are
/// cheap.
std::vector<NestedTest> in_order(const Model& model);

Anova analyse_terms(const Model& model);

}  // namespace sumsq
