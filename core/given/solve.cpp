#include "core/given/solve.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/given/read_problem.hpp"
#include "core/printout/fill.hpp"
#include "core/steps/names.hpp"
#include "core/steps/tail.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Quantities of these kinds are seldom asked for, so their steps are shown only if a later step
// uses them.
constexpr KindNames intermediate_kinds =
    "sumX sumY sumXX sumXY sumYY syy sdX sdY critical newLeverage logLik aic bic "
    "aicWithoutSigma bicWithoutSigma hannanQuinn aicPerRow bicPerRow hannanQuinnPerRow "
    "smallerRSquared smallerDf";

// Returns the quantities that an exercise may ask for. Those that it is likeliest to give come
// first, so that they are suggested first as missing values.
std::vector<QuantityId> usual_quantities(const Setup& setup) {
  std::string names = "n dfModel ssTotal ssModel ssResidual rSquared sigma adjRSquared f p";
  if (setup.is_line()) names += " r meanX meanY";
  for (std::size_t j = setup.premises.intercept ? 0 : 1; j <= setup.terms && setup.terms > 0; ++j) {
    for (const char* name : {" b", " se", " t", " p"}) names += name + std::to_string(j);
  }
  if (setup.predicts) names += " prediction meanLower meanUpper newLower newUpper";
  if (setup.premises.mentions("newY")) names += " newResidual";
  if (setup.premises.mentions("claimedValue"))
    names += " claimP" + std::to_string(setup.premises.last_of("claimedValue"));
  if (setup.premises.mentions("smallerSs smallerRSquared")) names += " testDf testF";
  std::vector<QuantityId> ids;
  for (const std::string_view name : words_of(names)) ids.push_back(id_named(name));
  return ids;
}

Quantity quantity_in(const Derivation& derivation, const QuantityId& id) {
  const std::optional<Wide> value = derivation.value_of(id);
  if (!value) return {id, Reason::not_given};
  return quantity_of(
      id, id.kind->rounded == Rounded::probability ? Figure::probability(*value) : *value, true);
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
    if (is_one_of(link->id, intermediate_kinds) && !needed.contains(link->id)) continue;
    for (const QuantityId& id : leaves_of(link->formula)) needed.insert(id);
    steps.insert(steps.begin(), step_for(*link, derivation));
  }
  return steps;
}

void describe(const GivenProblem& problem, Deduction& deduction) {
  const Derivation& derivation = problem.derivation;
  const Setup& setup = problem.setup;
  deduction.intercept = setup.premises.intercept;
  deduction.terms = setup.terms;
  for (const auto& entry : derivation.values()) {
    deduction.values.push_back({name_of(entry.first), quantity_in(derivation, entry.first)});
    if (is_one_of(entry.first, "claimP testP")) {
      const bool rejects = entry.second < 1 - derivation.value_of(id_named("level")).value_or(0);
      deduction.conclusions.push_back({deduction.values.back().quantity, rejects});
    }
  }
  deduction.steps = steps_of(derivation);
  const std::set<QuantityId> in_principle = derivation.reach_with({});
  std::vector<QuantityId> unknown;
  for (const QuantityId& id : usual_quantities(setup)) {
    if (derivation.value_of(id)) continue;
    (in_principle.contains(id) ? deduction.out_of_reach : deduction.unknown).push_back(name_of(id));
    if (!in_principle.contains(id)) unknown.push_back(id);
  }
  deduction.sign_of_r_is_open =
      deduction.intercept && setup.predictors.value_or(1) == 1 && setup.terms <= 1 &&
      !setup.premises.mentions("testDf smallerSs smallerRSquared") &&
      derivation.value_of(id_named("rSquared")) && !derivation.value_of(id_named("r")) &&
      !derivation.value_of(id_named("b1"));
  deduction.unlocks = unlocks_among(unknown, problem);
}

void name_source(Step& step, const Statements& statements) {
  const std::string name = "source[" + std::to_string(step.result.id.term) + "]";
  const auto found = std::ranges::find(statements.printed, name, &Stated::name);
  if (is_one_of(step.result.id, kinds_of_sources) && found != statements.printed.end())
    step.names = {found->text};
}

std::string text_of(const Printout& printout) {
  std::string text;
  for (const MarkedLine& line : printout.lines) {
    if (!line.is_typed) text += line.text + "\n";
  }
  return text;
}

}  // namespace

Deduction solve(const GivenRequest& request) {
  Deduction deduction;
  Statements statements;
  std::unique_ptr<const GivenProblem> problem;
  try {
    problem = read_problem(request, statements);
    describe(*problem, deduction);
    deduction.interpretation = printed_meanings_of(*problem, statements);
  } catch (const Refusal& refusal) {
    deduction.issue = refusal.issue();
  }
  for (SolvedStep& solved : deduction.steps) name_source(solved.step, statements);
  deduction.statements = statements.typed;
  deduction.rests_on_notation = statements.rests_on_notation;
  deduction.unread = statements.unread;
  deduction.set_aside = statements.set_aside;
  if (!statements.printout) return deduction;
  deduction.has_collinear_terms = statements.printout->has_collinear_terms;
  const ValueOf value_of = [&](const QuantityId& id) {
    return problem ? problem->derivation.value_of(id) : std::nullopt;
  };
  const Printout& printout = *statements.printout;
  deduction.printout = {printout.program, text_of(printout), statements.printed,
                        filled_in(printout, value_of)};
  return deduction;
}

SolvedStep step_in(const GivenProblem& problem, const Statements& statements,
                   const QuantityId& id) {
  const Derivation& derivation = problem.derivation;
  const Derivation::Link* link = derivation.link_to(id);
  SolvedStep solved{{quantity_in(derivation, id)}};
  const auto definition = std::ranges::find_if(problem.equations, [&](const Equation& each) {
    // This looks for the equation that defines the quantity. A shortcut formula, such as an
    // estimate as the midpoint of its interval, gives the value but is not its definition.
    return each.left == id && !each.is_shortcut;
  });
  if (link != nullptr) {
    solved = step_for(*link, derivation);
  } else if (definition != problem.equations.end() && !definition->right.operands.empty()) {
    solved = step_for({id, definition->right, &*definition}, derivation);
  }
  solved.is_given = link == nullptr && derivation.value_of(id);
  name_source(solved.step, statements);
  return solved;
}

SolvedStep explain_given(const GivenStepRequest& request) {
  Statements statements;
  const std::unique_ptr<const GivenProblem> problem = read_problem(request.given, statements);
  return step_in(*problem, statements, request.id);
}

std::optional<Program> recognise(const GivenRequest& request) {
  const Deduction deduction = solve(request);
  if (!deduction.printout) {
    const bool clashes = deduction.issue && std::holds_alternative<issue::Clash>(*deduction.issue);
    // A table of data may be pasted with a question that gives a few named values. The text is
    // taken for such a table if its unused numbers clearly outnumber the named values.
    const bool has_table = deduction.unread.size() > deduction.statements.size() + 2;
    return !has_table && (clashes || !deduction.steps.empty()) ? std::optional(Program::textbook)
                                                               : std::nullopt;
  }
  const FilledPrintout& printout = *deduction.printout;
  const auto count = [&](Origin origin) {
    return std::ranges::count(printout.pieces, origin, &Piece::origin);
  };
  // A table of data may have columns called t and p, but is unlikely to have an intercept, a
  // residual or total row, or R².
  const bool has_telling_row = std::ranges::any_of(printout.pieces, [](const Piece& piece) {
    return piece.id && (*piece.id == id_named("b0") ||
                        is_one_of(*piece.id, "dfResidual ssResidual ssTotal rSquared"));
  });
  const bool is_one = (has_telling_row || printout.program != Program::textbook) &&
                      count(Origin::unread) <= count(Origin::given);
  return is_one ? std::optional(printout.program) : std::nullopt;
}

}  // namespace sumsq
