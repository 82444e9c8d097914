#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "core/check/slips.hpp"

namespace sumsq {

/// A quantity's step, from a fit or from an exercise.
using StepOf = std::function<Step(const QuantityId&)>;

/// Goes through the working of one quantity again, with a slip in it.
class Replay {
 public:
  struct Outcome {
    std::optional<Wide> value;
    /// Where the slip was made, and what it gave there.
    std::map<QuantityId, Wide> slipped;
  };

  Replay(StepOf step_of, const QuantityId& target);

  const QuantityId& target() const { return target_; }
  const Step& step(const QuantityId& id);
  std::optional<Wide> truth(const QuantityId& id);
  /// The kinds that are worked out on the way, the target's first.
  const std::vector<const Kind*>& kinds() const { return kinds_; }

  /// Those that could be made on the way.
  std::vector<Slip> slips();
  Outcome with(const Slip& slip);

 private:
  class Run;
  void explore(const QuantityId& id);
  /// The kinds that a slip can change, unless it is any. The rest need not be worked again.
  std::optional<std::vector<const Kind*>> reached_by(const Slip& slip) const;

  StepOf step_of_;
  QuantityId target_;
  std::map<QuantityId, Step> steps_;
  std::map<QuantityId, std::vector<QuantityId>> operands_;
  std::vector<const Kind*> kinds_;
  std::set<std::pair<const Kind*, const Kind*>> uses_;  // An operand's kind, and its step's.
};

}  // namespace sumsq
