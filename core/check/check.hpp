#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/check/replay.hpp"
#include "core/given/solve.hpp"
#include "core/steps/working.hpp"

// Is a student's figure right and, if it is not, which slips would give it?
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

struct Cause {
  SlipCode code;
  std::vector<Quantity> used;  // Where the slip was made, with the values that it gave there.
};

struct Verdict {
  Quantity right;
  bool is_number = false;
  /// It agrees to the digits that were given, or lies in `allowed`.
  bool correct = false;
  /// It is correct, but so short that it could be a hundredth or more away.
  bool coarse = false;
  std::vector<Cause> causes;
  /// What the rounding of an exercise's values allows, if only that makes it correct.
  std::optional<Range> allowed;
  /// The causes give the answer together. Otherwise each gives it alone.
  bool causes_are_joint = false;
};

Cause cause_of(SlipCode code, const std::map<QuantityId, Wide>& slipped);

/// What an answer to the step can mean.
std::vector<Typed> read_answer(const Step& step, std::string_view answer);

/// The values that a quantity could have, if the given ones were rounded.
std::optional<Range> allowed_by_rounding(const Derivation& derivation, const QuantityId& id);

/// As much of a step as a replay needs.
Step derived_step(const Derivation& derivation, const QuantityId& id);

Verdict judge(const StepOf& step_of, const QuantityId& id, std::string_view answer,
              const std::optional<Range>& allowed = {});
Verdict check_answer(Study& study, const CheckRequest& request);
Verdict check_given(const GivenCheckRequest& request);

/// The quantity that a name such as `stdError[hours]` stands for. Without a model, an index is a
/// number.
QuantityId find_quantity(std::string_view name, const Model* model);

}  // namespace sumsq
