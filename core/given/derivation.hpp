// Derives every value that follows from an exercise's given values, one equation at a time.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "core/given/bounds.hpp"

namespace sumsq {

/// Repeatedly solves any equation that has exactly one unknown. The given values are treated as
/// exact, although they may have been rounded.
class Derivation {
 public:
  /// One step of the derivation: `formula` is the equation `from`, solved for the quantity `id`.
  struct Link {
    QuantityId id;
    Expression formula;
    const Equation* from;
  };

  /// The given values and the equations must outlive this object.
  Derivation(std::span<const Given> given, std::span<const Equation> equations);

  const Bounds& bounds() const { return bounds_; }
  std::optional<Wide> value_of(const QuantityId& id) const;
  const std::map<QuantityId, Wide>& values() const { return values_; }
  /// The steps of the derivation, in the order in which their values were found.
  const std::vector<Link>& links() const { return links_; }
  const Link* link_to(const QuantityId& id) const;
  /// The first result that no regression could have, such as a negative sum of squares. It is left
  /// out of `values`.
  const std::optional<std::pair<QuantityId, Wide>>& impossible() const { return impossible_; }

  /// Returns the range that a derived value could have if the given values were rounded. A given
  /// value for which `is_exact` holds is kept fixed, unless it is at the limit of what is possible,
  /// as R² = 1 is.
  Range allowed(const QuantityId& id, bool (*is_exact)(const Typed&)) const;

  /// Returns the quantities that could be derived if those in `extra` were known too. It looks only
  /// at the form of the equations, and computes no numbers.
  std::set<QuantityId> reach_with(std::span<const QuantityId> extra) const;

 private:
  bool follow(const Equation& equation, const QuantityId& wanted, bool is_last_resort);
  bool settles_count(const QuantityId& id, const Wide& value) const;
  int sign_of(const Expression& squared) const;
  std::optional<Wide> value_from(std::map<QuantityId, Wide> values, const QuantityId& id) const;

  std::span<const Given> given_;
  std::span<const Equation> equations_;
  /// The quantities that appear in each equation.
  std::vector<std::vector<QuantityId>> members_;
  Bounds bounds_;
  std::map<QuantityId, Wide> values_;
  std::vector<Link> links_;
  std::optional<std::pair<QuantityId, Wide>> impossible_;
};

}  // namespace sumsq
