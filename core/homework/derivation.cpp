#include "core/homework/derivation.hpp"

#include <algorithm>
#include <cmath>

#include "core/homework/names.hpp"
#include "core/steps/evaluate.hpp"

namespace sumsq {
namespace {

template <class Known>
std::optional<QuantityId> only_unknown(std::span<const QuantityId> members, const Known& known) {
  std::optional<QuantityId> unknown;
  for (const QuantityId& id : members) {
    if (known.contains(id) || id == unknown) continue;
    if (unknown) return std::nullopt;
    unknown = id;
  }
  return unknown;
}

// With one predictor, these all have one sign.
bool shares_sign_of_slope(const QuantityId& id) {
  return is_one_of(id, "r sxy") || (is_one_of(id, "estimate t") && id.term == 1);
}

}  // namespace

Derivation::Derivation(std::span<const Given> given, std::span<const Equation> equations)
    : equations_(equations), bounds_(given, equations) {
  for (const Given& value : given) values_.try_emplace(value.id, value.typed.value);
  for (const Equation& equation : equations) {
    members_.push_back(leaves_of(equation.right));
    members_.back().push_back(equation.left);
  }
  // After each result the search starts again, so that the more usual route is always taken.
  for (std::size_t i = 0; i < equations.size();) {
    const std::optional<QuantityId> wanted = only_unknown(members_[i], values_);
    i = wanted && follow(equations[i], *wanted) ? 0 : i + 1;
  }
}

int Derivation::sign_of(const Expression& squared) const {
  const Range range = bounds_.of(squared);
  if (range.least >= 0) return 1;
  return range.most <= 0 ? -1 : 0;
}

bool Derivation::follow(const Equation& equation, const QuantityId& wanted) {
  const std::optional<Expression> formula =
      solve_for(equation, wanted, [&](const Expression& squared) { return sign_of(squared); });
  if (!formula) return false;
  std::optional<Wide> value =
      evaluate_with(*formula, [&](const QuantityId& id) { return value_of(id); });
  if (!value) return false;
  const Range possible = possible_values(wanted);
  const double number = value->to_double();
  if (number < possible.least - 1e-99 || number > possible.most || !std::isfinite(number)) {
    if (!impossible_) impossible_ = {wanted, *value};
    return false;
  }
  if (is_count(wanted)) {
    // From rounded values a count comes out nearly whole. That will do if no other count would.
    const Range counts = bounds_.of(wanted);
    const Wide whole = floor(*value + 0.5);
    const bool is_whole = abs(whole - *value) < 1e-9;
    if (!is_whole && counts.least != counts.most) return false;
    value = is_whole ? whole : counts.least;
  }
  values_[wanted] = *value;
  links_.push_back({wanted, *formula, &equation});
  return true;
}

std::optional<Wide> Derivation::value_of(const QuantityId& id) const {
  const auto found = values_.find(id);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

const Derivation::Link* Derivation::link_to(const QuantityId& id) const {
  const auto found = std::ranges::find(links_, id, &Link::id);
  return found == links_.end() ? nullptr : &*found;
}

std::set<QuantityId> Derivation::reach_with(std::span<const QuantityId> extra) const {
  std::set<QuantityId> known;
  for (const auto& entry : values_) known.insert(entry.first);
  for (const QuantityId& id : extra) known.insert(id);
  const SignOf sign = [&](const Expression& squared) {
    const bool follows = squared.quantity && shares_sign_of_slope(squared.quantity->id) &&
                         std::ranges::any_of(known, shares_sign_of_slope);
    return follows ? 1 : sign_of(squared);
  };
  for (std::size_t before = 0; before != known.size();) {
    before = known.size();
    for (std::size_t i = 0; i < equations_.size(); ++i) {
      const std::optional<QuantityId> wanted = only_unknown(members_[i], known);
      if (wanted && solve_for(equations_[i], *wanted, sign)) known.insert(*wanted);
    }
  }
  return known;
}

}  // namespace sumsq
