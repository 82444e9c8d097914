#include "core/homework/solve.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/homework/names.hpp"
#include "core/inference/significance.hpp"
#include "core/steps/explain.hpp"
#include "core/table/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_statements = 400;
constexpr std::size_t most_unlocks = 3;
constexpr std::size_t most_terms_asked = 3;

// These get a step only on the way to something else.
constexpr std::string_view by_the_way =
    "sumX sumY sumXX sumXY sumYY syy sdX sdY critical newLeverage logLik aic bic";

// What an exercise may ask for, with the values that it is likeliest to give coming first.
std::vector<QuantityId> usual_quantities(const Setup& setup) {
  std::string names = "n dfModel ssTotal ssModel ssResidual rSquared sigma adjRSquared f p";
  if (setup.is_line()) names += " r meanX meanY";
  for (std::size_t j = setup.intercept ? 0 : 1; j <= setup.terms && setup.terms > 0; ++j) {
    for (const char* name : {" b", " se", " t", " p"}) names += name + std::to_string(j);
  }
  if (setup.predicts) names += " prediction meanLower meanUpper newLower newUpper";
  std::vector<QuantityId> ids;
  for (const std::string_view name : words_of(names)) ids.push_back(id_named(name));
  return ids;
}

Quantity quantity_in(const Derivation& derivation, const QuantityId& id) {
  const Wide value = derivation.value_of(id).value_or(0);
  return quantity_of(id, is_one_of(id, "p pOfF") ? Figure::probability(value) : value, true);
}

void fill_in(Expression& formula, const Derivation& derivation) {
  if (formula.quantity) formula.quantity = quantity_in(derivation, formula.quantity->id);
  for (Expression& operand : formula.operands) fill_in(operand, derivation);
}

SolvedStep step_for(const Derivation::Link& link, const Derivation& derivation) {
  SolvedStep solved{{quantity_in(derivation, link.id)}, {}, link.from->is_shortcut};
  Expression formula = link.formula;
  fill_in(formula, derivation);
  if (formula.operation == Operation::t_tail) {
    const auto operand = [&](std::size_t i) {
      return derivation.value_of(leaves_of(formula)[i]).value_or(1).to_double();
    };
    solved.step.tail = tail_beyond(operand(0), operand(1));
  }
  solved.step.formula = std::move(formula);
  if (link.from->left != link.id) solved.rearranged = Step{{link.from->left}, link.from->right};
  return solved;
}

std::vector<SolvedStep> steps_of(const Derivation& derivation) {
  std::vector<SolvedStep> steps;
  std::set<QuantityId> needed;
  for (auto link = derivation.links().rbegin(); link != derivation.links().rend(); ++link) {
    if (is_one_of(link->id, by_the_way) && !needed.contains(link->id)) continue;
    for (const QuantityId& id : leaves_of(link->formula)) needed.insert(id);
    steps.insert(steps.begin(), step_for(*link, derivation));
  }
  return steps;
}

std::vector<std::vector<QuantityId>> worth_asking(const std::vector<QuantityId>& unknown,
                                                  const Exercise& exercise) {
  const auto is_missing = [&](const char* name) {
    return !exercise.derivation.value_of(id_named(name));
  };
  std::vector<std::vector<QuantityId>> asks;
  for (const QuantityId& id : unknown) {
    const bool is_an_end = is_one_of(id, "p pOfF meanLower meanUpper newLower newUpper");
    if (id.term <= most_terms_asked && !is_an_end && (id.term > 0 || id.kind != &kind::t))
      asks.push_back({id});
  }
  for (const char* name : {"sdX", "sdY", "x1"}) {
    const bool applies = exercise.setup.is_line() && (name[0] == 's' || exercise.setup.predicts);
    if (applies && is_missing(name)) asks.push_back({id_named(name)});
  }
  if (is_missing("n") && is_missing("dfModel") && is_missing("dfResidual"))
    asks.push_back({id_named("n"), id_named("dfModel")});
  return asks;
}

// The number of predictors also decides which equations hold.
void add_what_a_line_gives(const Exercise& exercise, std::set<QuantityId>& reached) {
  std::vector<Given> given = exercise.given;
  given.push_back({id_named("dfModel"), "1", {1}});
  const Exercise line(std::move(given), exercise.setup);
  if (line.clash()) return;
  for (const auto& entry : line.derivation.values()) reached.insert(entry.first);
}

// Greedily: first the value that gives most, then whichever gives most that is still missing.
std::vector<Unlock> unlocks_among(const std::vector<QuantityId>& unknown,
                                  const Exercise& exercise) {
  std::vector<Unlock> all;
  for (const std::vector<QuantityId>& ask : worth_asking(unknown, exercise)) {
    std::set<QuantityId> reached = exercise.derivation.reach_with(ask);
    if (ask == std::vector{id_named("dfModel")}) add_what_a_line_gives(exercise, reached);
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

Given level_of(double level) {
  check_level(level);
  const std::string digits = std::to_string(std::llround(level * 1e4) + 10'000).substr(1);
  return {id_named("level"), "0." + digits.substr(0, digits.find_last_not_of('0') + 1), {level}};
}

// Unless a level is asked for, a critical value from a table says which one is meant.
void add_level(std::vector<Given>& given, const GivenRequest& request, const Setup& model) {
  const Given usual = level_of(request.level.value_or(Questions{}.level));
  given.push_back(usual);
  if (request.level || !std::ranges::contains(given, id_named("critical"), &Given::id)) return;
  for (const double level : {Questions{}.level, 0.9, 0.99, 0.98, 0.8, 0.999}) {
    given.back() = level_of(level);
    if (!Exercise(given, model).clash()) return;
  }
  given.back() = usual;
}

void describe(const Exercise& exercise, Solution& solution) {
  const Derivation& derivation = exercise.derivation;
  const Setup& setup = exercise.setup;
  solution.intercept = setup.intercept;
  solution.is_line = setup.intercept && setup.predictors == 1;
  solution.terms = setup.terms;
  for (const auto& [id, value] : derivation.values()) {
    solution.values.push_back(
        {name_of(id), quantity_in(derivation, id), derivation.link_to(id) == nullptr});
  }
  solution.steps = steps_of(derivation);
  const std::set<QuantityId> in_principle = derivation.reach_with({});
  std::vector<QuantityId> unknown;
  for (const QuantityId& id : usual_quantities(setup)) {
    if (derivation.value_of(id)) continue;
    (in_principle.contains(id) ? solution.out_of_reach : solution.unknown).push_back(name_of(id));
    if (!in_principle.contains(id)) unknown.push_back(id);
  }
  solution.sign_of_r_is_open = setup.intercept && setup.predictors.value_or(1) == 1 &&
                               setup.terms <= 1 && derivation.value_of(id_named("rSquared")) &&
                               !derivation.value_of(id_named("r")) &&
                               !derivation.value_of(id_named("b1"));
  solution.unlocks = unlocks_among(unknown, exercise);
}

}  // namespace

std::unique_ptr<const Exercise> read_exercise(const GivenRequest& request,
                                              std::vector<Stated>& statements) {
  read_statements(request.text, statements);
  if (statements.size() > most_statements)
    throw Refusal(issue::OverLimit{Limit::columns, most_statements});
  Setup model;
  std::vector<Given> given;
  for (const Stated& stated : statements) {
    if (stated.name == "constant") model.intercept = stated.text != "no";
    if (stated.name == "weighted") model.weighted = stated.text == "yes";
    if (std::optional<Given> value = given_from(stated, request.decimal_mark))
      given.push_back(*value);
  }
  if (!std::ranges::contains(given, id_named("level"), &Given::id))
    add_level(given, request, model);
  auto exercise = std::make_unique<const Exercise>(std::move(given), model);
  if (exercise->clash()) throw Refusal(explain_clash(*exercise));
  return exercise;
}

Solution solve(const GivenRequest& request) {
  Solution solution;
  try {
    describe(*read_exercise(request, solution.statements), solution);
  } catch (const Refusal& refusal) {
    solution.problem = refusal.issue();
  }
  return solution;
}

}  // namespace sumsq
