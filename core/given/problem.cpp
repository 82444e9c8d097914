#include "core/given/problem.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/limits.hpp"
#include "core/steps/names.hpp"

namespace sumsq {
namespace {

using Givens = std::vector<Given>;

Setup setup_for(const Givens& given, const Premises& premises) {
  Setup setup{premises};
  setup.terms = premises.last_of("estimate claimedValue");
  bool has_r = false;
  for (const Given& value : given) {
    setup.implies_line |=
        is_one_of(value.id, "varianceX covarianceXY meanX sdX sxx sxy sumX sumXX sumXY");
    setup.predicts |= value.id.row > 0;
    if (!is_one_of(value.id, kinds_of_sources)) setup.terms = std::max(setup.terms, value.id.term);
    has_r |= is_one_of(value.id, "r");
  }
  const std::vector<Equation> general = relations_for(setup);
  const Derivation first(given, general);
  const Range counts = first.bounds().of(id_named("dfModel"));
  const std::optional<Wide> found = first.value_of(id_named("dfModel"));
  // A given r implies a single predictor, unless the degrees of freedom give their number.
  setup.implies_line |= has_r && !found;
  // The number of predictors decides which equations hold, so it must be certain. A wrong guess
  // from rounded values could make true values contradict each other.
  if (found && counts.least == counts.most)
    setup.predictors = static_cast<std::size_t>(std::min(found->to_double(), 1e9));
  if (setup.implies_line) setup.predictors = 1;
  if (setup.predictors <= limits::given_terms)
    setup.terms = std::max(setup.terms, setup.predictors.value_or(0));
  return setup;
}

Givens without(Givens given, std::size_t index) {
  given.erase(given.begin() + static_cast<std::ptrdiff_t>(index));
  return given;
}

// Shrinks `given` to a subset for which `holds` is still true, as delta debugging does. It first
// tries to drop long runs of values, which is quicker for a long printout.
Givens fewest(Givens given, const std::function<bool(const Givens&)>& holds) {
  for (auto stretch = std::max<std::ptrdiff_t>(std::ssize(given) / 8, 1); stretch > 0;
       stretch /= 2) {
    for (std::ptrdiff_t end = std::ssize(given); end > 0; end -= stretch) {
      Givens rest = given;
      rest.erase(rest.begin() + std::max<std::ptrdiff_t>(end - stretch, 0), rest.begin() + end);
      if (holds(rest)) given = std::move(rest);
    }
  }
  return given;
}

issue::Clash clash_among(const Givens& given) {
  issue::Clash clash{};
  for (const Given& value : given) clash.values.push_back({name_of(value.id), value.text});
  return clash;
}

// Finds a given value for which the other values, which agree with each other, imply something
// else. It prefers the left side of an equation, so the message blames SST rather than SSR or SSE.
std::optional<issue::Clash> find_odd_one(const Givens& given, const Premises& premises) {
  std::optional<std::size_t> odd;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const GivenProblem others(without(given, i), premises);
    const Derivation::Link* link = others.derivation.link_to(given[i].id);
    if (others.clash() || link == nullptr) continue;
    const bool is_defined = link->from->left == link->id;
    if (!odd || is_defined) odd = i;
    if (is_defined) break;
  }
  if (!odd) return std::nullopt;
  const Given& stated = given[*odd];
  const Givens sources = fewest(without(given, *odd), [&](Givens rest) {
    if (!GivenProblem(rest, premises).derivation.value_of(stated.id)) return false;
    rest.push_back(stated);
    return GivenProblem(rest, premises).clash();
  });
  issue::Clash clash = clash_among(sources);
  clash.name = name_of(stated.id);
  clash.value =
      GivenProblem(sources, premises).derivation.value_of(stated.id).value_or(0).to_double();
  clash.stated = stated.text;
  return clash;
}

}  // namespace

GivenProblem::GivenProblem(std::vector<Given> values, const Premises& premises)
    : given(std::move(values)),
      setup(setup_for(given, premises)),
      equations(relations_for(setup)),
      derivation(given, equations) {}

bool GivenProblem::clash() const {
  return derivation.bounds().clash() || (setup.predictors && setup.terms > *setup.predictors);
}

issue::Clash explain_clash(const GivenProblem& problem) {
  constexpr std::size_t most_tried_whole = 12;
  const Premises& premises = problem.setup.premises;
  if (problem.given.size() <= most_tried_whole) {
    if (const auto clash = find_odd_one(problem.given, premises)) return *clash;
  }
  const Givens core = fewest(
      problem.given, [&](const Givens& rest) { return GivenProblem(rest, premises).clash(); });
  if (const auto clash = find_odd_one(core, premises)) return *clash;
  issue::Clash clash = clash_among(core);
  if (const GivenProblem least(core, premises);
      const auto& impossible = least.derivation.impossible()) {
    clash.name = name_of(impossible->first);
    clash.value = impossible->second.to_double();
  }
  return clash;
}

}  // namespace sumsq
