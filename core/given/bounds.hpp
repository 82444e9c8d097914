// Finds the interval in which each quantity must lie, to detect given values that contradict each
// other.
#pragma once

#include <map>
#include <span>

#include "core/given/equation.hpp"
#include "core/given/given.hpp"
#include "core/given/range.hpp"

namespace sumsq {

/// The range of each quantity, if every given value is known only to its last digit.
///
/// This is interval constraint propagation (Benhamou and others, 1999): each equation in turn
/// narrows the ranges of its quantities until nothing changes. An empty range is a clash, which
/// means that the values contradict each other. A reported clash is certain, but a contradiction
/// that takes algebra over several equations to see may be missed.
class Bounds {
 public:
  Bounds(std::span<const Given> given, std::span<const Equation> equations);

  bool clash() const { return clash_; }
  Range of(const QuantityId& id) const;
  Range of(const Expression& formula) const;

 private:
  void narrow(const QuantityId& id, Range to);
  void narrow(const Expression& formula, Range to);
  Range of_tail_or_quantile(const Expression& formula) const;

  std::map<QuantityId, Range> ranges_;
  bool clash_ = false;
  bool narrowed_ = true;
};

}  // namespace sumsq
