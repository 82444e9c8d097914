#include "core/given/given.hpp"

#include <algorithm>

#include "core/inference/significance.hpp"
#include "core/steps/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// The lower bound of a strictly positive quantity. With a bound of 0, interval division would lose
// the sign of the result.
constexpr double barely = 1e-100;
constexpr double largest_count = 1e12;

}  // namespace

Range Given::range() const {
  // The rounding error allowed for is 0.55 of a unit in the last digit and not 0.5, because R
  // rounds some printed figures twice.
  const Wide slack = 1.1 * typed.slack;
  const Range written{(typed.value - slack).to_double(), (typed.value + slack).to_double()};
  // A program may print 17 digits, but only about 13 of them can be trusted.
  return is_count(id) ? written : written.widened(1e-13);
}

Range possible_values(const QuantityId& id) {
  if (is_count(id)) return {id.kind == &kind::n ? 1.0 : 0.0, largest_count};
  if (id.kind->rounded == Rounded::probability ||
      is_one_of(id, "rSquared multipleR smallerRSquared level"))
    return {0, 1};
  if (is_one_of(id, "r")) return {-1, 1};
  if (is_one_of(id, "adjRSquared")) return {.most = 1};
  if (is_one_of(id, "varianceX varianceY sxx syy sdX sdY ssTotal critical")) return {barely};
  const bool is_size = is_one_of(
      id,
      "ssModel ssResidual msModel msResidual sigma f stdError sumXX sumYY newLeverage press "
      "msTotal smallerSs testSs testF termSs termMs termF");
  return is_size ? Range{0} : Range{};
}

std::optional<Given> given_from(const Stated& stated, std::optional<DecimalMark> mark) {
  if (is_blank_mark(stated.text)) return std::nullopt;
  const auto require = [&](bool holds, Wanted wanted) {
    if (!holds) throw Refusal(issue::BadValue{stated, wanted});
  };
  const std::vector<Typed> meanings = read_typed(stated.text, mark);
  require(!meanings.empty(), Wanted::number);
  Given given{id_named(stated.name), stated.text, meanings[0]};
  Wide& value = given.typed.value;
  const bool is_level = is_one_of(given.id, "level");
  // "1,250" may be 1250 or 1.25. That is ambiguous except for a count, which must be 1250.
  require(meanings.size() == 1 || is_count(given.id), Wanted::plain_number);
  if (is_count(given.id)) {
    const Wide whole = floor(value + 0.5);
    require(abs(whole - value) < 1e-30, Wanted::count);
    value = whole;
  }
  if (is_level && value > 1) value = value / 100;
  if (is_level || is_count(given.id) || is_one_of(given.id, "claimedValue")) given.typed.slack = 0;
  if (is_level) check_level(value.to_double());
  // A confidence level below 0.5 is almost certainly α, typed by mistake.
  require(!is_level || value >= 0.5, Wanted::level);
  require(!common(possible_values(given.id), given.range()).empty(), Wanted::possible_value);
  return given;
}

}  // namespace sumsq
