#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/report.hpp"
#include "core/numeric/figure.hpp"

// What some courses read off a fit, beside its coefficients and R².
namespace sumsq {

struct TermMeasures {
  /// The correlation of the response with the term, once the other terms are taken out of both.
  Figure partial_r = Reason::absent;
  Figure partial_r_squared = Reason::absent;
  Figure elasticity = Reason::absent;  // At the means.
};

struct Measures {
  std::vector<TermMeasures> coefficients;
  Figure mean_approximation_error = Reason::absent;  // In percent.
  Figure critical_t = Reason::absent;
  Figure critical_f = Reason::absent;
  Figure critical_r = Reason::absent;
};

Measures take_measures(const Model& model, const Report& report);

/// An elasticity is b, times x̄ unless x is logged, over ȳ unless y is.
struct ElasticityForm {
  std::optional<double> base_of_x;
  std::optional<double> base_of_y;
};

/// Nothing, unless the term and the response are each a column or its logarithm, and the term's
/// column is in no other.
std::optional<ElasticityForm> elasticity_form(const Model& model, std::size_t column);

/// (100 / n) Σ|e / y|, gathered a row at a time.
class ApproximationError {
 public:
  void add(DoubleDouble residual, DoubleDouble observed, double count);
  Figure percent(const Model& model) const;

 private:
  DoubleDouble total_;
  bool meets_zero_ = false;
};

Figure approximation_error_of(const Model& model);

}  // namespace sumsq
