#pragma once

#include <map>
#include <span>

#include "core/given/equation.hpp"
#include "core/given/given.hpp"
#include "core/given/range.hpp"

namespace sumsq {

/// What each quantity can be, if every given value is only as good as its last digit.
///
/// Each equation narrows the ranges of its quantities, over and over (Benhamou and others, 1999).
/// A clash that this finds is certain, though one that needs algebra to see may go unnoticed.
class Bounds {
 public:
  Bounds(std::span<const Given> given, std::span<const Equation> equations);

  bool clash() const { return clash_; }
  Range of(const QuantityId& id) const;
  Range of(const Expression& formula) const;

 private:
  void narrow(const QuantityId& id, Range to);
  void narrow(const Expression& formula, Range to);
  Range chance(const Expression& formula) const;

  std::map<QuantityId, Range> ranges_;
  bool clash_ = false;
  bool narrowed_ = true;
};

}  // namespace sumsq
