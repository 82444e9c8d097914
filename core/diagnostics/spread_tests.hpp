#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "core/fit/model.hpp"
#include "core/inference/decision.hpp"

// Tests that the errors have one variance. docs/statistics.md defines each. They take weighted
// residuals, and a row with a frequency as that many rows.
namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(SpreadKind, breusch_pagan, breusch_pagan_original, white, white_special,
                        goldfeld_quandt, brown_forsythe, spearman)

/// The rows at one end of the order.
struct Half {
  std::size_t n = 0;
  /// Goldfeld and Quandt's residual sum, or Brown and Forsythe's mean distance from the median.
  Figure spread = Reason::absent;
};

struct SpreadTest {
  SpreadKind kind = SpreadKind::breusch_pagan;
  Decision decision;
  /// Of the regression of the squared residuals, for the first four kinds.
  Figure r_squared = Reason::absent;
  Figure ss_model = Reason::absent;
  /// For the other three: what the rows are ordered by, if not by their fitted values.
  std::optional<std::string> ordered_by;
  Half low;
  Half high;
  Figure pooled_sd = Reason::absent;
  Figure r = Reason::absent;
  Figure rank_squares = Reason::absent;  // Σd², where there are no ties.
};

struct OrderChoice {
  std::optional<std::string> column;  // By default the only term, or else the fitted values.
  std::optional<std::size_t> ends;    // Rows at each end for Goldfeld-Quandt. By default ⌊3n / 8⌋.
};

/// In auxiliary_tests.cpp: those that regress the squared residuals.
SpreadTest regress_squares(const Model& model, SpreadKind kind);
/// Breusch and Pagan's own statistic, from the regression of the studentized test.
SpreadTest original_form(const Model& model, SpreadTest test, double level);

/// `residuals` are `InfluenceAnalysis::scaled_residuals`. Refuses a column that cannot be ordered.
SpreadTest test_spread(const Model& model, std::span<const double> residuals, SpreadKind kind,
                       const OrderChoice& order, double level);

}  // namespace sumsq
