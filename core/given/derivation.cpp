#include "core/given/derivation.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/steps/evaluate.hpp"
#include "core/steps/names.hpp"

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

// In a simple regression, r, Sxy, the slope and its t statistic all have the same sign.
bool shares_sign_of_slope(const QuantityId& id) {
  return is_one_of(id, "r sxy") || (is_one_of(id, "estimate t") && id.term == 1);
}

}  // namespace

Derivation::Derivation(std::span<const Given> given, std::span<const Equation> equations)
    : given_(given), equations_(equations), bounds_(given, equations) {
  for (const Given& value : given) values_.try_emplace(value.id, value.typed.value);
  for (const Equation& equation : equations) {
    members_.push_back(leaves_of(equation.right));
    members_.back().push_back(equation.left);
  }
  // The equations are in order of preference, so the search restarts after each result. An equation
  // that magnifies rounding error, as 1 − R² does near 1, is used only on a second pass.
  for (std::size_t i = 0; i < 2 * equations.size();) {
    const std::size_t place = i % equations.size();
    const std::optional<QuantityId> wanted = only_unknown(members_[place], values_);
    const bool is_last_resort = i >= equations.size();
    i = wanted && follow(equations[place], *wanted, is_last_resort) ? 0 : i + 1;
  }
}

int Derivation::sign_of(const Expression& squared) const {
  const Range range = bounds_.of(squared);
  if (range.least >= 0) return 1;
  return range.most <= 0 ? -1 : 0;
}

bool Derivation::follow(const Equation& equation, const QuantityId& wanted, bool is_last_resort) {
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
  if (!is_last_resort && !bounds_.of(wanted).widened(0.005).holds(number)) return false;
  links_.push_back({wanted, *formula, &equation});
  if (is_count(wanted)) {
    // A count that is derived from rounded values is only nearly whole, such as n = 19.98. It is
    // accepted if no other whole number is possible.
    const Range counts = bounds_.of(wanted);
    if (counts.least != counts.most && !settles_count(wanted, *value)) {
      links_.pop_back();
      return false;
    }
    value = counts.least == counts.most ? counts.least : floor(*value + 0.5);
  }
  values_[wanted] = *value;
  return true;
}

// Whether to accept a derived count, such as n, because it comes out exactly whole although the
// rounding of the given values allows other counts. A textbook chooses its short values so that
// this happens, but with a printout's longer, rounded values it would be a coincidence.
bool Derivation::settles_count(const QuantityId& id, const Wide& value) const {
  if (abs(floor(value + 0.5) - value) >= 1e-9) return false;
  const Range range =
      allowed(id, [](const Typed& typed) { return abs(typed.value) < 200 * typed.slack; });
  return range.most - range.least <= 1e-9 + value.to_double() / 5;
}

std::optional<Wide> Derivation::value_from(std::map<QuantityId, Wide> values,
                                           const QuantityId& id) const {
  const auto known = [&](const QuantityId& each) {
    return values.contains(each) ? std::optional(values.at(each)) : std::nullopt;
  };
  for (const Link& link : links_) {
    const bool stays = is_count(link.id) && link.id != id;
    const std::optional<Wide> value =
        stays ? value_of(link.id) : evaluate_with(link.formula, known);
    if (value) values[link.id] = *value;
    if (link.id == id) break;
  }
  return known(id);
}

// Interval arithmetic would overstate the range when a given value is used twice. Instead, every
// given value is moved to the end of its range that lowers the result, and then to the other end.
Range Derivation::allowed(const QuantityId& id, bool (*is_exact)(const Typed&)) const {
  std::map<QuantityId, Wide> typed;
  for (const Given& value : given_) typed.try_emplace(value.id, value.typed.value);
  std::array corners{typed, typed};
  for (const Given& value : given_) {
    const Range possible = possible_values(value.id);
    const Range ends = common(value.range(), possible);
    const bool is_at_end = ends.least == possible.least || ends.most == possible.most;
    if (value.typed.slack.is_zero() || (is_exact(value.typed) && !is_at_end)) continue;
    const auto moved_to = [&](double end) {
      std::map<QuantityId, Wide> moved = typed;
      moved[value.id] = end;
      return value_from(std::move(moved), id);
    };
    const bool falls = moved_to(ends.most) < moved_to(ends.least);
    corners[0][value.id] = falls ? ends.most : ends.least;
    corners[1][value.id] = falls ? ends.least : ends.most;
  }
  const std::optional<Wide> least = value_from(corners[0], id);
  const std::optional<Wide> most = value_from(corners[1], id);
  return least && most ? Range{least->to_double(), most->to_double()} : Range{};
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
