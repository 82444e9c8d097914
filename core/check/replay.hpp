// Recomputes a quantity with a mistake (a slip) in its working, to see what answer the slip gives.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "core/check/slips.hpp"

namespace sumsq {

/// Gives the worked step for any quantity, from a fit or from an exercise without data.
using StepOf = std::function<Step(const QuantityId&)>;

/// Holds the tree of calculation steps that lead to one target quantity, and recomputes the target
/// with any given mistake (a slip) made in those steps.
class Replay {
 public:
  struct Outcome {
    std::optional<Wide> value;
    /// The quantities in which the simulated mistake was made, with the wrong values that they got.
    std::map<QuantityId, Wide> slipped;
  };

  Replay(StepOf step_of, const QuantityId& target);

  const QuantityId& target() const { return target_; }
  const Step& step(const QuantityId& id);
  std::optional<Wide> truth(const QuantityId& id);
  /// The kinds of quantity, such as "standard error" for any coefficient, that are computed on the
  /// way to the target. The target's own kind comes first.
  const std::vector<const Kind*>& kinds() const { return kinds_; }

  /// Returns the common mistakes that a student could make in calculating the target quantity.
  std::vector<Slip> slips();
  Outcome with(const Slip& slip);

 private:
  class Run;
  void explore(const QuantityId& id);
  /// Returns the kinds of quantity whose values the mistake `slip` can change, so that the others
  /// need not be recomputed. Returns nothing if it can change any kind.
  std::optional<std::vector<const Kind*>> reached_by(const Slip& slip) const;

  StepOf step_of_;
  QuantityId target_;
  std::map<QuantityId, Step> steps_;
  std::map<QuantityId, std::vector<QuantityId>> operands_;
  std::vector<const Kind*> kinds_;
  /// The dependencies between kinds of quantity. In each pair, the first is an operand in a formula
  /// for the second, as a standard error is for t.
  std::set<std::pair<const Kind*, const Kind*>> uses_;
};

}  // namespace sumsq
