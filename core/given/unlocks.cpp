#include "core/given/unlocks.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/steps/names.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_unlocks = 3;
constexpr std::size_t most_terms_asked = 3;

std::vector<std::vector<QuantityId>> worth_asking(const std::vector<QuantityId>& unknown,
                                                  const GivenProblem& problem) {
  const auto is_missing = [&](const char* name) {
    return !problem.derivation.value_of(id_named(name));
  };
  std::vector<std::vector<QuantityId>> asks;
  for (const QuantityId& id : unknown) {
    const bool is_an_end =
        is_one_of(id, "p pOfF claimP testF newResidual meanLower meanUpper newLower newUpper");
    if (id.term <= most_terms_asked && !is_an_end && (id.term > 0 || id.kind != &kind::t))
      asks.push_back({id});
  }
  for (const char* name : {"sdX", "sdY", "x1"}) {
    const bool applies = problem.setup.is_line() && (name[0] == 's' || problem.setup.predicts);
    if (applies && is_missing(name)) asks.push_back({id_named(name)});
  }
  if (is_missing("n") && is_missing("dfModel") && is_missing("dfResidual"))
    asks.push_back({id_named("n"), id_named("dfModel")});
  return asks;
}

// Adds what would follow if the model had one predictor, since more equations would then hold.
void add_what_a_line_gives(const GivenProblem& problem, std::set<QuantityId>& reached) {
  std::vector<Given> given = problem.given;
  given.push_back({id_named("dfModel"), "1", {1}});
  const GivenProblem line(std::move(given), problem.setup.premises);
  if (line.clash()) return;
  for (const auto& entry : line.derivation.values()) reached.insert(entry.first);
}

}  // namespace

// The missing values to suggest are chosen greedily. Each is the one that would let the most
// `unknown` quantities be derived, among those that the earlier suggestions do not give.
std::vector<Unlock> unlocks_among(const std::vector<QuantityId>& unknown,
                                  const GivenProblem& problem) {
  std::vector<Unlock> all;
  for (const std::vector<QuantityId>& ask : worth_asking(unknown, problem)) {
    std::set<QuantityId> reached = problem.derivation.reach_with(ask);
    if (ask == std::vector{id_named("dfModel")}) add_what_a_line_gives(problem, reached);
    Unlock& unlock = all.emplace_back();
    for (const QuantityId& id : ask) unlock.names.push_back(name_of(id));
    for (const QuantityId& id : unknown) {
      if (!std::ranges::contains(ask, id) && reached.contains(id))
        unlock.gives.push_back(name_of(id));
    }
  }
  std::vector<Unlock> best;
  std::set<std::string> offered;
  const auto news = [&](const Unlock& unlock) {
    return std::ranges::count_if(unlock.gives, [&](auto& name) { return !offered.contains(name); });
  };
  while (best.size() < most_unlocks) {
    const auto next = std::ranges::max_element(all, {}, news);
    if (next == all.end() || news(*next) == 0) break;
    best.push_back(*next);
    for (const std::string& name : next->names) offered.insert(name);
    for (const std::string& name : next->gives) offered.insert(name);
  }
  return best;
}

}  // namespace sumsq
