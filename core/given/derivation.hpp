#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "core/given/bounds.hpp"

namespace sumsq {

/// All that follows from some values, taken as they were typed.
class Derivation {
 public:
  struct Link {
    QuantityId id;
    Expression formula;
    const Equation* from;
  };

  /// The values and the equations must outlive it.
  Derivation(std::span<const Given> given, std::span<const Equation> equations);

  const Bounds& bounds() const { return bounds_; }
  std::optional<Wide> value_of(const QuantityId& id) const;
  const std::map<QuantityId, Wide>& values() const { return values_; }
  /// In the order in which they were found.
  const std::vector<Link>& links() const { return links_; }
  const Link* link_to(const QuantityId& id) const;
  /// The first result that no regression could have. It is not among the values.
  const std::optional<std::pair<QuantityId, Wide>>& impossible() const { return impossible_; }

  /// What a value could be, by the route that gave it, if the givens were rounded. Those for which
  /// `is_exact` holds were not, unless they lie at an end of their range, as R² = 1 does.
  Range allowed(const QuantityId& id, bool (*is_exact)(const Typed&)) const;

  /// What the equations would reach if `extra` were known too, whatever the numbers.
  std::set<QuantityId> reach_with(std::span<const QuantityId> extra) const;

 private:
  bool follow(const Equation& equation, const QuantityId& wanted, bool is_last_resort);
  bool settles_count(const QuantityId& id, const Wide& value) const;
  int sign_of(const Expression& squared) const;
  std::optional<Wide> value_from(std::map<QuantityId, Wide> values, const QuantityId& id) const;

  std::span<const Given> given_;
  std::span<const Equation> equations_;
  std::vector<std::vector<QuantityId>> members_;  // Of each equation.
  Bounds bounds_;
  std::map<QuantityId, Wide> values_;
  std::vector<Link> links_;
  std::optional<std::pair<QuantityId, Wide>> impossible_;
};

}  // namespace sumsq
