// The Box-Cox search for the power of the response that best suits a linear model.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

struct PowerTried {
  double lambda;
  /// The residual sum of squares when the response is (y^λ − 1) / (λ g^(λ − 1)), where g is the
  /// geometric mean of y. Dividing by that power of g makes the sums comparable across λ.
  Figure ss_residual;
};

/// The maximum-likelihood estimate of the power λ, from −2 to 2, to which the response should be
/// raised (Box and Cox, 1964).
struct BoxCox {
  Figure lambda = Reason::absent;
  /// The likelihood-ratio confidence interval for λ. A limit that lies outside −2 to 2 is absent.
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
  /// The residual sum of squares at λ = −2, −1.9, …, 2.
  std::vector<PowerTried> powers;
  /// A convenient power, such as 0 or 0.5, that lies in the confidence interval. It is 1 (no
  /// transformation) if 1 lies in the interval, and otherwise the one nearest to the estimate.
  std::optional<double> suggested;
  /// The model's formula with the suggested power applied to the response. It is empty if there is
  /// no suggestion, or if the suggestion is 1.
  std::optional<std::string> formula;
};

BoxCox find_power(const Model& model, double level);

}  // namespace sumsq
