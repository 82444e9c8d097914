#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/numeric/figure.hpp"
#include "core/steps/step.hpp"

namespace sumsq {

class Working;

/// The indexes of a `QuantityId`.
struct At {
  std::size_t row = 0;
  std::size_t term = 0;
  std::size_t other = 0;
};

/// A kind of quantity: where its value is found, and how it follows from others. Defining one
/// registers it, and the type check then asks for its symbol and its sentences.
class Kind {
 public:
  using Lookup = Figure (*)(Working&, At);
  using Derivation = Expression (*)(Working&, At);
  using Naming = std::vector<std::string> (*)(Working&, At);

  /// A derivation that gives only an ellipsis has no formula for this case.
  Kind(std::string_view kind_name, Lookup value, Derivation formula = nullptr,
       Naming names = nullptr) noexcept;
  Kind(const Kind&) = delete;
  Kind& operator=(const Kind&) = delete;

  static const std::vector<const Kind*>& all();
  static const Kind* named(std::string_view wanted);

  const std::string_view name;
  const Lookup look_up;
  const Derivation derive;
  const Naming name_parts;
};

// The kinds that are used outside the file of their topic.
namespace kind {

extern const Kind n, x, y, mean_x, mean_y, sum_x, sum_y, sum_xx, sum_xy, sxx, sxy, syy;
extern const Kind estimate, inverse, fitted, residual;
extern const Kind ss_total, ss_model, ss_residual, df_residual, ms_residual;
extern const Kind t, p, critical, covariance, weight, sum_weight, spread_x, rank, sigma;
extern const Kind pull, leverage;

}  // namespace kind
}  // namespace sumsq
