// Tests for heteroscedasticity (non-constant error variance). docs/statistics.md defines each test.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "core/fit/model.hpp"
#include "core/inference/decision.hpp"

// All these tests use the weighted residuals, and count a row with a frequency weight of m as m
// observations.
namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(SpreadKind, breusch_pagan, breusch_pagan_original, white, white_special,
                        goldfeld_quandt, brown_forsythe, spearman)

/// One of the two groups, low or high, that the Goldfeld-Quandt and Brown-Forsythe tests compare
/// after sorting the observations.
struct Half {
  std::size_t n = 0;
  /// For Goldfeld-Quandt, the group's residual sum of squares. For Brown-Forsythe, the mean
  /// absolute deviation of the group's residuals from their median.
  Figure spread = Reason::absent;
};

struct SpreadTest {
  SpreadKind kind = SpreadKind::breusch_pagan;
  Decision decision;
  /// The R² and the regression sum of squares of the auxiliary regression of the squared residuals.
  /// Only the Breusch-Pagan and White tests set them.
  Figure r_squared = Reason::absent;
  Figure ss_model = Reason::absent;
  /// The variable by which the Goldfeld-Quandt, Brown-Forsythe or Spearman test sorted the rows. It
  /// is empty if they were sorted by their fitted values.
  std::optional<std::string> ordered_by;
  Half low;
  Half high;
  Figure pooled_sd = Reason::absent;
  Figure r = Reason::absent;
  /// Σd² for Spearman's shortcut formula, where d is the difference between an observation's two
  /// ranks. It is absent if there are ties.
  Figure rank_squares = Reason::absent;
};

struct OrderChoice {
  /// The column to sort the rows by. The default is the predictor if there is only one, and
  /// otherwise the fitted values.
  std::optional<std::string> column;
  /// The number of observations in each of the two Goldfeld-Quandt groups. The default is ⌊3n / 8⌋.
  std::optional<std::size_t> ends;
};

/// Runs the studentized Breusch-Pagan test or a White test, by regressing the squared residuals. It
/// is defined in auxiliary_tests.cpp.
SpreadTest regress_squares(const Model& model, SpreadKind kind);
/// Converts the result of the studentized Breusch-Pagan test to the original form of that test,
/// which uses the same auxiliary regression but assumes normal errors.
SpreadTest original_form(const Model& model, SpreadTest test, double level);

/// Runs one test for heteroscedasticity. `residuals` must be
/// `InfluenceAnalysis::scaled_residuals`. Throws a `Refusal` if the column to sort by is unknown or
/// not numeric.
SpreadTest test_spread(const Model& model, std::span<const double> residuals, SpreadKind kind,
                       const OrderChoice& order, double level);

}  // namespace sumsq
