// Extra statistics that some courses ask for: partial correlations, elasticities, the mean absolute
// percentage error and critical values.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/report.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

struct TermMeasures {
  /// The partial correlation of the response with this term, controlling for the other terms.
  Figure partial_r = Reason::absent;
  Figure partial_r_squared = Reason::absent;
  /// The elasticity of the response with respect to this predictor, evaluated at the means.
  Figure elasticity = Reason::absent;
};

struct Measures {
  std::vector<TermMeasures> coefficients;
  /// The mean absolute percentage error (MAPE), in percent.
  Figure mean_approximation_error = Reason::absent;
  Figure critical_t = Reason::absent;
  Figure critical_f = Reason::absent;
  Figure critical_r = Reason::absent;
};

Measures take_measures(const Model& model, const Report& report);

/// Says which formula gives an elasticity, by the base of each variable's logarithm (empty if it is
/// not logged). The elasticity is b × x̄ / ȳ, where a logged variable's mean is replaced by
/// 1 / ln(base). So it is simply b in a log-log model.
struct ElasticityForm {
  std::optional<double> base_of_x;
  std::optional<double> base_of_y;
};

/// Returns the form of the elasticity for a design column. Returns nothing unless the predictor and
/// the response are each a table column or its logarithm, and the predictor's table column appears
/// in no other term.
std::optional<ElasticityForm> elasticity_form(const Model& model, std::size_t column);

/// Accumulates the mean absolute percentage error (MAPE), (100 / n) Σ|e / y|, one row at a time.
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
