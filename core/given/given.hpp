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

/// One value of an exercise.
struct Given {
  QuantityId id;
  std::string text;
  Typed typed;

  Range range() const;
};

Range possible_values(const QuantityId& id);

/// Nothing for a blank. Refuses a bad value.
std::optional<Given> given_from(const Stated& stated, std::optional<DecimalMark> mark);

}  // namespace sumsq
