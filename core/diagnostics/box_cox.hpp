#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

struct PowerTried {
  double lambda;
  /// Of (y^λ − 1) / (λ g^(λ − 1)), where g is the geometric mean, so that all are in y's units.
  Figure ss_residual;
};

/// The power of the response, from −2 to 2, that best suits the model (Box and Cox, 1964).
struct BoxCox {
  Figure lambda = Reason::absent;
  /// The likelihood-ratio interval. An end that lies past the range is absent.
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
  std::vector<PowerTried> powers;  // At every tenth.
  /// A round power within the interval: 1 if that is, and otherwise the nearest.
  std::optional<double> suggested;
  std::optional<std::string> formula;  // The model with that power, unless it is 1.
};

BoxCox find_power(const Model& model, double level);

}  // namespace sumsq
