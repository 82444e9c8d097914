#include "core/given/impossible_figures.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>

#include "core/steps/names.hpp"

namespace sumsq {
namespace {

using Places = std::vector<std::size_t>;

// The most numbers that a printout may have for it to be searched for a misprint. Testing each
// number means solving the whole problem again.
constexpr std::size_t most_figures_tried = 100;
// A figure is slightly off if it is wrong by at most this share of its value, or by at most three
// units in its last digit.
constexpr double slight_share = 0.005;
constexpr double slight_slacks = 6;
// When printed numbers are ranked by reliability, significant digits beyond this many do not count,
// because programs only approximate confidence limits and p-values.
constexpr double most_digits_trusted = 6;

bool is_fixed(const Given& value) { return is_count(value.id) || value.typed.slack.is_zero(); }

std::vector<Given> all_but(const std::vector<Given>& given, const Places& left_out) {
  std::vector<Given> rest;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (!std::ranges::contains(left_out, i)) rest.push_back(given[i]);
  }
  return rest;
}

// Sorts the figures from most to least trusted: counts first, then by the number of digits. Among
// equals, a figure that is computed from others, such as t or F, comes last.
Places in_order_of_trust(const std::vector<Given>& given) {
  auto order = std::ranges::to<Places>(std::views::iota(0UZ, given.size()));
  std::ranges::stable_sort(order, {}, [&](std::size_t i) {
    const Given& value = given[i];
    const double digits =
        is_fixed(value)
            ? 0
            : std::log10((abs(value.typed.value) / value.typed.slack).to_double() / 2 + 1);
    return std::tuple(!is_fixed(value), -std::min(std::floor(digits), most_digits_trusted),
                      is_one_of(value.id, "lower upper p t f adjRSquared msModel msResidual"));
  });
  return order;
}

// Adds the figures from most to least trusted, and returns those that contradict the earlier ones.
Places least_trusted_clashing(const std::vector<Given>& given, const Premises& premises) {
  const Places order = in_order_of_trust(given);
  Places left_out = order;
  for (const std::size_t place : order) {
    std::erase(left_out, place);
    if (GivenProblem(all_but(given, left_out), premises).clash()) left_out.push_back(place);
  }
  std::ranges::sort(left_out);
  return left_out;
}

Places sole_culprits(const std::vector<Given>& given, const Premises& premises) {
  Places culprits;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (!GivenProblem(all_but(given, {i}), premises).clash()) culprits.push_back(i);
  }
  return culprits;
}

// Returns the figures at `places` with the values that the other figures imply. The result is empty
// if any of them cannot be derived or, with `must_be_slight`, is more than slightly off.
std::vector<ImpossibleFigure> as_others_give(const std::vector<Given>& given, const Places& places,
                                             const Premises& premises, bool must_be_slight) {
  const GivenProblem others(all_but(given, places), premises);
  std::vector<ImpossibleFigure> figures;
  for (const std::size_t place : places) {
    const auto& [id, text, typed] = given[place];
    const std::optional<Wide> value = others.derivation.value_of(id);
    if (!value || is_fixed(given[place])) return {};
    const Wide error = abs(*value - typed.value);
    if (must_be_slight && error > slight_slacks * typed.slack && error > slight_share * abs(*value))
      return {};
    figures.push_back({{name_of(id), text}, value->to_double()});
  }
  return figures;
}

}  // namespace

std::vector<ImpossibleFigure> set_impossible_figures_aside(std::vector<Given>& given,
                                                           const Premises& premises) {
  if (given.size() > most_figures_tried) return {};
  const Places culprits = sole_culprits(given, premises);
  Places places = culprits;
  // If removing any one of several figures would end the contradiction, the least trusted is
  // blamed, provided that it is only slightly off.
  if (culprits.size() > 1) {
    const Places order = in_order_of_trust(given);
    places = {*std::find_first_of(order.rbegin(), order.rend(), culprits.begin(), culprits.end())};
  }
  // Counts and the confidence level are never set aside. If no other single figure explains the
  // contradiction, several must share the blame.
  const bool needs_several =
      std::ranges::all_of(culprits, [&](std::size_t place) { return is_fixed(given[place]); });
  if (needs_several) places = least_trusted_clashing(given, premises);
  std::vector<ImpossibleFigure> figures =
      as_others_give(given, places, premises, needs_several || culprits.size() > 1);
  if (!figures.empty()) given = all_but(given, places);
  return figures;
}

}  // namespace sumsq
