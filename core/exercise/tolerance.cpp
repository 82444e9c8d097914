#include "core/exercise/tolerance.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/exercise/routes.hpp"
#include "core/steps/names.hpp"

namespace sumsq {
namespace {

constexpr double widest_share = 0.02;
constexpr double most_orders_away = 8;
constexpr int most_digits_asked = 12;
constexpr double last_full_table_row = 30;
constexpr std::size_t most_causes = 3;
constexpr std::size_t most_slips_listed = 16;
// The tolerances around the right answer and around each known wrong answer are widened by this
// factor, so that a rounded answer does not lie on the very edge.
constexpr double clearance = 1.1;
constexpr double share_of_gap = 0.6;

double half_unit(double value, int digits) {
  return value == 0 ? 0 : std::pow(10.0, std::floor(std::log10(std::abs(value))) + 1 - digits) / 2;
}

struct Yardstick {
  /// A typical magnitude for the quantity, in its own units, such as the standard error for a
  /// coefficient. It sets the answer's tolerance when the right value is near 0.
  double size = 0;
  /// True if the answer must be precise relative to `size`, the spread of the data or the standard
  /// error, and not just to its own magnitude. A mean year such as 2010.5 is an example.
  bool is_location = false;
};

Yardstick scale_of(const Item& item) {
  const QuantityId& id = item.id;
  const auto figure = [&](const QuantityId& other) {
    return item.figures->value_of(other).value_or(0).to_double();
  };
  if (is_one_of(id, "meanX")) return {figure({&kind::sd_x, 0, id.term}), true};
  if (id.kind->rounded == Rounded::beside_spread || is_one_of(id, "meanY"))
    return {figure({&kind::sd_y}), true};
  if (is_one_of(id, "residual newResidual")) {
    const double sigma = figure({&kind::sigma});
    return {std::min(figure({&kind::sd_y}) / 2, sigma > 0 ? 10 * sigma : INFINITY)};
  }
  if (is_one_of(id, "estimate lower upper"))
    return {figure({&kind::std_error, 0, id.term}), id.kind != &kind::estimate};
  if (id.kind->rounded == Rounded::proportion) return {0.3};
  if (id.kind->rounded == Rounded::probability) return {0.03};
  return {is_one_of(id, "t f") ? 0.5 : 0};
}

// Whether the rounding changes no step by more than 2%. Nobody rounds a slope of 0.014 to 0.01.
bool is_sensible(const Replay::Outcome& outcome, Replay& route) {
  return std::ranges::all_of(outcome.slipped, [&](const auto& entry) {
    const Wide truth = route.truth(entry.first).value_or(0);
    return entry.first.row > 0 || abs(entry.second - truth) <= widest_share * abs(truth);
  });
}

// Returns the largest distance from the right answer `key` that rounding intermediate results can
// cause, over all the ways (`routes`) of calculating it. Each kind of step is rounded alone and the
// errors are added, so that they cannot cancel by luck. A kind whose error alone exceeds `most`,
// such as a mean year rounded to tens, is not counted.
double harm_of(Rounding rounding, std::span<Replay> routes, double key, double most) {
  double worst = 0;
  for (Replay& route : routes) {
    std::vector<const Kind*> kinds = route.kinds();
    if (!std::ranges::contains(kinds, &kind::estimate)) kinds.push_back(&kind::estimate);
    const auto harm = [&](bool only_at_end) {
      rounding.only_at_end = only_at_end;
      const Replay::Outcome outcome = route.with({.rounding = rounding});
      return outcome.value && is_sensible(outcome, route)
                 ? std::abs(outcome.value->to_double() - key)
                 : 0;
    };
    double total = 0;
    for (const Kind* kind : kinds) {
      rounding.kind = kind;
      // An intercept may be computed from the rounded slope, or be rounded from its exact value.
      const double own = std::max(harm(false), kind == &kind::estimate ? harm(true) : 0);
      if (own <= most) total += own;
    }
    worst = std::max(worst, total);
  }
  return worst;
}

std::vector<ListedSlip> wrong_figures(Replay& route, double key, double least_gap) {
  std::vector<ListedSlip> found;
  for (const Slip& slip : route.slips()) {
    // Printed t tables skip rows past 30 degrees of freedom, so using a nearby row is then not a
    // mistake.
    const bool is_excused = slip.code == SlipCode::table_row &&
                            route.truth({&kind::df_residual}).value_or(0) > last_full_table_row;
    if (is_rounding(slip.code) || is_excused) continue;
    const Replay::Outcome outcome = route.with(slip);
    const double value = outcome.value.value_or(key).to_double();
    // A value that is many orders of magnitude off is not listed. For example, unsquared deviations
    // add up to 0 apart from rounding error, and nobody hands that in.
    const bool is_plausible =
        key == 0 || std::abs(std::log10(std::abs(value / key))) < most_orders_away;
    if (!outcome.slipped.empty() && is_plausible && std::abs(value - key) > least_gap)
      found.push_back({value, 0, {cause_of(slip.code, outcome.slipped)}});
  }
  return found;
}

std::vector<ListedSlip> listed_apart(std::vector<ListedSlip> slips, double key, double size) {
  // The wrong answers are reordered so that each type of mistake appears once before any appears
  // twice, because only the first few are kept.
  std::set<SlipCode> codes;
  std::vector<ListedSlip> ranked;
  std::vector<ListedSlip> repeats;
  for (ListedSlip& slip : slips)
    (codes.insert(slip.causes[0].code).second ? ranked : repeats).push_back(std::move(slip));
  ranked.insert(ranked.end(), repeats.begin(), repeats.end());
  std::vector<double> values(ranked.size());
  std::ranges::transform(ranked, values.begin(), &ListedSlip::value);
  std::vector<ListedSlip> listed;
  for (ListedSlip& slip : ranked) {
    const double like_key = std::min(size, widest_share * std::abs(slip.value));
    const double least = clearance * half_unit(slip.value, 3);
    double wanted = std::max(like_key, least);
    // If two wrong answers differ within three significant digits, the range in which each is
    // recognised takes at most half of the gap between them.
    for (const double other : values) {
      const double room = std::abs(other - slip.value) / (2 * clearance * clearance);
      if (room >= least) wanted = std::min(wanted, room);
    }
    slip.within = size == 0 ? 0 : std::min(wanted, (std::abs(slip.value - key) - size) / 2);
    const auto room_beside = [&](const ListedSlip& other) {
      return std::abs(other.value - slip.value) - clearance * (other.within + slip.within);
    };
    const auto twin = std::ranges::min_element(listed, {}, room_beside);
    if (twin == listed.end() || room_beside(*twin) > 0) {
      if (listed.size() < most_slips_listed) listed.push_back(std::move(slip));
    } else if (twin->causes.size() < most_causes &&
               !std::ranges::contains(twin->causes, slip.causes[0].code, &Cause::code)) {
      twin->causes.push_back(slip.causes[0]);
    }
  }
  return listed;
}

}  // namespace

AnswerTolerance tolerance_for(const Item& item) {
  AnswerTolerance tolerance;
  const double key = item.figures->value_of(item.id).value_or(0).to_double();
  std::vector<Replay> routes = routes_to(item.figures->steps(), item.id);
  if (is_count(item.id)) return {.slips = listed_apart(wrong_figures(routes[0], key, 0.5), key, 0)};

  const auto [scale, is_location] = scale_of(item);
  while (is_location && scale > 0 && half_unit(key, tolerance.digits) > scale / 5 &&
         tolerance.digits < most_digits_asked)
    ++tolerance.digits;
  // The tolerance is at least half of 0.0001 for a p-value, which programs print to four decimals,
  // and for a right answer of 0, which has no significant digits.
  const bool has_floor = item.id.kind->rounded == Rounded::probability || key == 0;
  const double slack = clearance * std::max(half_unit(key, tolerance.digits), has_floor ? 5e-5 : 0);
  double widest = widest_share * std::max(std::abs(key), scale);
  if (is_location && scale > 0) widest = std::min(widest, scale / 4);
  // The tolerance is at most half of the right answer, so that 0 and the wrong sign are not
  // accepted however small that answer is.
  if (key != 0) widest = std::min(widest, std::abs(key) / 2);
  widest = std::max(widest, 1.5 * slack);

  const auto reach = [&](Rounding rounding, std::size_t count, double most = INFINITY) {
    return slack + clearance * harm_of(rounding, std::span(routes).first(count), key, most);
  };
  int& digits = tolerance.digits_on_the_way;
  const double least = std::clamp(reach({digits, true}, 1), 1.5 * slack, widest);
  const std::vector<ListedSlip> slips = wrong_figures(routes[0], key, least / share_of_gap);
  for (const ListedSlip& slip : slips)
    widest = std::min(widest, share_of_gap * std::abs(slip.value - key));

  double size = reach({digits, true}, routes.size());
  while (size > widest && digits < most_digits_asked) size = reach({++digits, true}, routes.size());
  for (const Rounding rounding : {Rounding{3, true}, Rounding{2}}) {
    if (size < widest) size = std::max(size, reach(rounding, routes.size(), widest));
  }
  // An answer that is rounded to two decimals, or a p-value to three, is accepted if that keeps the
  // tolerance within its upper limit, `widest`.
  const double last_place = has_floor && key != 0 ? 1e-3 : 1e-2;
  const double by_decimals =
      clearance * (key == 0 ? last_place / 2 : std::abs(std::remainder(key, last_place)));
  if (by_decimals <= widest || key == 0) size = std::max(size, by_decimals);
  if (const std::optional<Range> allowed = item.figures->allowed(item.id))
    size = std::max({size, slack + key - allowed->least, slack + allowed->most - key});

  size = std::min(size, widest);
  const int place = static_cast<int>(std::floor(std::log10(size))) - 1;
  const Wide unit = Wide::power_of_ten(place);
  tolerance.size = (std::ceil(size / unit.to_double() - 1e-9) * unit).to_double();
  tolerance.slips = listed_apart(slips, key, tolerance.size);
  return tolerance;
}

}  // namespace sumsq
