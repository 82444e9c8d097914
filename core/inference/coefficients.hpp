// The table of coefficients: estimates, standard errors, t tests and confidence intervals.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/covariance.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

struct Coefficient {
  /// The coefficient's name as R spells it. Options refer to the coefficient by this name.
  std::string term;
  /// The coefficient's name as it is shown to the user.
  std::string name;
  std::vector<TermVariable> variables;
  Figure estimate = Reason::aliased;
  Figure std_error = Reason::aliased;
  Figure t = Reason::aliased;
  Figure p = Reason::aliased;  // The two-sided p-value.
  Figure lower = Reason::aliased;
  Figure upper = Reason::aliased;
  /// The standardized coefficient b × sd(x) / sd(y).
  Figure standardized = Reason::aliased;
  std::optional<double> log10_p;
  std::string significance;
  /// True if the term is a column of dates, which are counted in days from 1970-01-01.
  bool is_date = false;
};

/// Returns a row of the coefficient table for each of the design's regressors, including aliased
/// ones. The intervals have confidence `level`.
std::vector<Coefficient> test_coefficients(const Model& model, double level,
                                           std::optional<Robust> robust);

/// Returns why a test statistic is undefined when its standard error is zero: either the response
/// is constant or the fit is perfect.
Reason zero_error_reason(const Model& model);

/// Returns why residual diagnostics are impossible (no residual degrees of freedom, or all
/// residuals are zero). Returns nothing if they are possible.
std::optional<Reason> why_no_residuals(const Model& model);

}  // namespace sumsq
