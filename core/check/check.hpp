// Checks a student's answer and, if it is wrong, finds the mistakes (slips) that would give it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/check/replay.hpp"
#include "core/given/solve.hpp"
#include "core/steps/working.hpp"

namespace sumsq {

struct CheckRequest {
  QuantityId id;
  std::string answer;
  Method method = Method::deviations;
  std::optional<AuxiliaryModel> auxiliary;
};

struct GivenCheckRequest {
  GivenRequest given;
  QuantityId id;
  std::string answer;
};

/// A common mistake (a slip) that would produce the student's wrong answer.
struct Cause {
  SlipCode code;
  /// The quantities in which the student's mistake was made, with the wrong values that they got.
  std::vector<Quantity> used;
};

struct Verdict {
  Quantity right;
  bool is_number = false;
  /// True if the answer matches the right value to the digits that were typed, or lies in
  /// `allowed`.
  bool correct = false;
  /// True if the answer is correct but has so few digits that it could be 1% or more off.
  bool coarse = false;
  std::vector<Cause> causes;
  /// The range that the rounding of the given values allows. It is set only if the answer is
  /// correct for that reason alone.
  std::optional<Range> allowed;
  /// True if the causes give the answer only in combination. Otherwise each of them gives it alone.
  bool causes_are_joint = false;
};

Cause cause_of(SlipCode code, const std::map<QuantityId, Wide>& slipped);

/// Returns the numbers that the answer can mean: two for "1,250", and none if it is not a number.
std::vector<Typed> read_answer(const Step& step, std::string_view answer);

/// Returns the range of a derived quantity if the given values were rounded, or nothing if that
/// range is unbounded or the quantity is a count.
std::optional<Range> allowed_by_rounding(const Derivation& derivation, const QuantityId& id);

/// Returns a quantity's value and formula in an exercise without data, which is all that `Replay`
/// needs.
Step derived_step(const Derivation& derivation, const QuantityId& id);

Verdict judge(const StepOf& step_of, const QuantityId& id, std::string_view answer,
              const std::optional<Range>& allowed = {});
Verdict check_answer(Study& study, const CheckRequest& request);
Verdict check_given(const GivenCheckRequest& request);

/// Returns the quantity that a name such as `stdError[hours]` stands for. If `model` is null, the
/// index must be a number, as in `stdError[1]`.
QuantityId find_quantity(std::string_view name, const Model* model);

}  // namespace sumsq
