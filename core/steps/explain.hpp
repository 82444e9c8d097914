#pragma once

#include <optional>
#include <vector>

#include "core/steps/step.hpp"
#include "core/steps/working.hpp"

namespace sumsq {

struct ExplainRequest {
  Method method = Method::deviations;
  std::vector<QuantityId> steps;
  std::vector<QuantityId> values;         // Wanted without their steps, as for a table.
  std::optional<std::size_t> most_terms;  // Of a sum that is written out.
  std::optional<AuxiliaryModel> auxiliary;
};

/// In the order asked. What the model does not have is undefined, for the reason `absent`.
struct Explanation {
  std::vector<Step> steps;
  std::vector<Quantity> values;
};

Explanation explain(Working& working, const ExplainRequest& request);

}  // namespace sumsq
