#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/covariance.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

struct Coefficient {
  std::string term;  // As R names it, which is how options refer to it.
  std::string name;  // As a reader knows it.
  std::vector<TermVariable> variables;
  Figure estimate = Reason::aliased;
  Figure std_error = Reason::aliased;
  Figure t = Reason::aliased;
  Figure p = Reason::aliased;  // Two-sided.
  Figure lower = Reason::aliased;
  Figure upper = Reason::aliased;
  Figure standardized = Reason::aliased;  // In standard deviations of the response and the term.
  std::optional<double> log10_p;
  std::string significance;
  bool is_date = false;  // The term is a column of dates, counted in days from 1970-01-01.
};

/// One for each of the design's regressors, with intervals at confidence `level`.
std::vector<Coefficient> test_coefficients(const Model& model, double level,
                                           std::optional<Robust> robust);

/// Why a test has no value when its error is zero.
Reason zero_error_reason(const Model& model);

/// Why there are no residuals to judge, if there are none.
std::optional<Reason> why_no_residuals(const Model& model);

}  // namespace sumsq
