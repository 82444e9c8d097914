#include "core/homework/solve.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/homework/names.hpp"
#include "core/inference/significance.hpp"
#include "core/steps/tail.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_statements = 400;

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
  solved.step.tail =
      tail_of(formula, [&](const QuantityId& id) { return derivation.value_of(id); });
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

Given level_of(double level) {
  check_level(level);
  const std::string digits = std::to_string(std::llround(level * 1e4) + 10'000).substr(1);
  return {id_named("level"), "0." + digits.substr(0, digits.find_last_not_of('0') + 1), {level}};
}

// Unless a level is asked for, a critical value from a table says which one is meant.
void add_level(std::vector<Given>& given, const GivenRequest& request, const Setup& model) {
  const Given usual = level_of(request.level.value_or(default_level));
  given.push_back(usual);
  if (request.level || !std::ranges::contains(given, id_named("critical"), &Given::id)) return;
  for (const double level : {default_level, 0.9, 0.99, 0.98, 0.8, 0.999}) {
    given.back() = level_of(level);
    if (!Exercise(given, model).clash()) return;
  }
  given.back() = usual;
}

void describe(const Exercise& exercise, Deduction& deduction) {
  const Derivation& derivation = exercise.derivation;
  const Setup& setup = exercise.setup;
  deduction.intercept = setup.intercept;
  deduction.terms = setup.terms;
  for (const auto& entry : derivation.values()) {
    deduction.values.push_back({name_of(entry.first), quantity_in(derivation, entry.first)});
  }
  deduction.steps = steps_of(derivation);
  const std::set<QuantityId> in_principle = derivation.reach_with({});
  std::vector<QuantityId> unknown;
  for (const QuantityId& id : usual_quantities(setup)) {
    if (derivation.value_of(id)) continue;
    (in_principle.contains(id) ? deduction.out_of_reach : deduction.unknown).push_back(name_of(id));
    if (!in_principle.contains(id)) unknown.push_back(id);
  }
  deduction.sign_of_r_is_open = setup.intercept && setup.predictors.value_or(1) == 1 &&
                                setup.terms <= 1 && derivation.value_of(id_named("rSquared")) &&
                                !derivation.value_of(id_named("r")) &&
                                !derivation.value_of(id_named("b1"));
  deduction.unlocks = unlocks_among(unknown, exercise);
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

Deduction solve(const GivenRequest& request) {
  Deduction deduction;
  try {
    describe(*read_exercise(request, deduction.statements), deduction);
  } catch (const Refusal& refusal) {
    deduction.issue = refusal.issue();
  }
  return deduction;
}

}  // namespace sumsq
