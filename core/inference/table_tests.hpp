// The standard tests of a fit with their critical values, as a student would look them up in a
// table, and Bonferroni intervals for the coefficients.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/inference/decision.hpp"
#include "core/inference/report.hpp"

namespace sumsq {

/// The standard tests of a regression course: the t test that each coefficient is 0, the t test
/// that the correlation is 0, and the overall F test.
struct TableTests {
  std::vector<Decision> coefficients;
  /// The t test that the population correlation ρ is 0. It is present only for a simple linear
  /// regression with an intercept.
  std::optional<Decision> correlation;
  /// The critical value of r, at which the test of the correlation just rejects.
  Figure critical_r = Reason::absent;
  Decision model;
};

TableTests test_by_table(const Report& report, Alternative alternative);

struct JointInterval {
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
};

struct JointRequest {
  /// The number of intervals that must hold simultaneously. 0 means one for every estimated
  /// coefficient.
  std::size_t count = 0;
};

/// Bonferroni simultaneous confidence intervals for the coefficients.
struct JointIntervals {
  std::size_t count;
  Figure critical = Reason::no_residual_df;
  std::vector<JointInterval> coefficients;
};

JointIntervals join_intervals(const Report& report, const JointRequest& request);

}  // namespace sumsq
