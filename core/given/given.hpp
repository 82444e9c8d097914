// Reads one of an exercise's given values, and checks that a regression could have it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/given/range.hpp"
#include "core/issue.hpp"
#include "core/steps/step.hpp"
#include "core/table/cells/typed_number.hpp"

namespace sumsq {

/// One value that an exercise gives, both as it was typed and as a number with its precision.
struct Given {
  QuantityId id;
  std::string text;
  Typed typed;

  /// Returns the true values that could have been rounded to this one.
  Range range() const;
};

/// Returns the values that the quantity can have in any regression, such as 0 to 1 for R².
Range possible_values(const QuantityId& id);

/// Returns nothing for a blank such as "?". Refuses text that is not a number, or is impossible.
std::optional<Given> given_from(const Stated& stated, std::optional<DecimalMark> mark);

}  // namespace sumsq
