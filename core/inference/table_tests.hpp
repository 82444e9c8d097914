#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/inference/decision.hpp"
#include "core/inference/report.hpp"

namespace sumsq {

/// The tests that every course sets, each against 0.
struct TableTests {
  std::vector<Decision> coefficients;
  std::optional<Decision> correlation;  // Of ρ, for a line.
  Figure critical_r = Reason::absent;   // The r at which that test just rejects.
  Decision model;
};

TableTests test_by_table(const Report& report, Alternative alternative);

struct JointInterval {
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
};

struct JointRequest {
  std::size_t count = 0;  // Of the intervals that are to hold together. 0 is all of them.
};

/// Bonferroni's intervals for the coefficients.
struct JointIntervals {
  std::size_t count;
  Figure critical = Reason::no_residual_df;
  std::vector<JointInterval> coefficients;
};

JointIntervals join_intervals(const Report& report, const JointRequest& request);

}  // namespace sumsq
