// The entry point for worked steps: given the ids of some quantities, it returns their values and
// the formulas that produce them.
#pragma once

#include <optional>
#include <vector>

#include "core/steps/step.hpp"
#include "core/steps/working.hpp"

namespace sumsq {

struct ExplainRequest {
  Method method = Method::deviations;
  std::vector<QuantityId> steps;
  /// The quantities for which only the value is wanted and not the formula, such as the cells of a
  /// table.
  std::vector<QuantityId> values;
  /// The largest number of terms that a sum may have before it is abbreviated with an ellipsis.
  std::optional<std::size_t> most_terms;
  std::optional<AuxiliaryModel> auxiliary;
};

/// The steps and values that an `ExplainRequest` asked for, in the same order. A quantity that the
/// model does not have is undefined, with the reason `absent`.
struct Explanation {
  std::vector<Step> steps;
  std::vector<Quantity> values;
};

Explanation explain(Working& working, const ExplainRequest& request);

}  // namespace sumsq
