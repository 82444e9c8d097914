#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/homework/range.hpp"
#include "core/homework/typed.hpp"
#include "core/issue.hpp"
#include "core/steps/step.hpp"

namespace sumsq {

/// One value of an exercise.
struct Given {
  QuantityId id;
  std::string text;
  Typed typed;

  Range range() const;
};

bool is_count(const QuantityId& id);
Range possible_values(const QuantityId& id);

/// Adds what `text` states, whether as name=value pairs or as R's summary, under the full names.
/// Beside numbers there are `response` and `term[1]` for names, `constant=no` and `weighted=yes`.
/// Refuses a name that it does not know, but looks at no value.
void read_statements(std::string_view text, std::vector<Stated>& found);

/// Nothing for a blank, or for a statement that is not about a number. Refuses a bad value.
std::optional<Given> given_from(const Stated& stated, std::optional<DecimalMark> mark);

}  // namespace sumsq
