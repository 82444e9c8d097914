#include "core/check/check.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/given/read_problem.hpp"
#include "core/steps/explain.hpp"
#include "core/steps/names.hpp"
#include "core/table/cells/cell.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// The most terms that a sum may have for mistakes to be tried in each of its terms. Nobody adds up
// more by hand, so a longer sum is used with its correct value.
constexpr std::size_t most_terms_replayed = 100;
constexpr std::size_t most_values_named = 4;
constexpr double coarsest_for_two_slips = 2e-4;

// A worked solution finds some quantities by a second formula, such as F as t². This returns the id
// of the usual form (F), because the catalogue of common mistakes is written for that form.
QuantityId usual_form(const QuantityId& id) {
  if (is_one_of(id, "rSquaredFromResidual")) return id_named("rSquared");
  if (is_one_of(id, "slopeFromR")) return {&kind::estimate, 0, id.term};
  if (is_one_of(id, "identity")) return id_named("ssTotal");
  return is_one_of(id, "tSquared") ? id_named("f") : id;
}

bool is_cut_short(const Typed& typed, const Wide& truth) {
  const Wide beyond = abs(truth) - abs(typed.value);
  return (truth < 0) == (typed.value < 0) && beyond > 0 && beyond < 2 * typed.slack;
}

bool gives(const Replay::Outcome& outcome, const std::vector<Typed>& meanings) {
  return !outcome.slipped.empty() && std::ranges::any_of(meanings, [&](const Typed& typed) {
    // The value that the mistake gives must round to the typed answer and also be within 5% of it,
    // because too many values round to a short answer such as 0.2.
    return outcome.value && typed.agrees_with(*outcome.value) &&
           abs(*outcome.value - typed.value) <= abs(typed.value) / 20;
  });
}

// Whether a simulated rounding mistake changes some intermediate result by more than 5%, as from
// 0.26 to 0.3. Students do not round so coarsely, so a match with their answer would be chance.
bool is_too_coarse(const Slip& slip, const Replay::Outcome& outcome, Replay& replay) {
  if (slip.code != SlipCode::rounded_step && slip.code != SlipCode::rounded_throughout)
    return false;
  return std::ranges::any_of(outcome.slipped, [&](const auto& entry) {
    const Wide truth = replay.truth(entry.first).value_or(0);
    const bool is_of_row = entry.first.row > 0 && entry.first.kind->named != Named::by_new_row;
    return !is_of_row && abs(entry.second - truth) > abs(truth) / 20;
  });
}

std::vector<Cause> single_causes(const std::vector<Slip>& slips, const std::vector<Typed>& meanings,
                                 Replay& replay) {
  std::vector<Cause> causes;
  // Whether a mistake is redundant beside the `causes` found so far. Only the likeliest rounding
  // mistake is reported, since they are all alike. None is reported after a wrong row of the t
  // table, which moves a confidence limit so little that some rounding often matches by chance.
  const auto is_named = [&](SlipCode code) {
    return std::ranges::any_of(causes, [&](const Cause& cause) {
      return cause.code == code ||
             (is_rounding(code) && (is_rounding(cause.code) || cause.code == SlipCode::table_row));
    });
  };
  for (const Slip& slip : slips) {
    if (is_named(slip.code)) continue;
    const Replay::Outcome outcome = replay.with(slip);
    if (gives(outcome, meanings) && !is_too_coarse(slip, outcome, replay))
      causes.push_back(cause_of(slip.code, outcome.slipped));
  }
  return causes;
}

// Looks for a wrong method combined with early rounding. There are many such pairs, so the answer
// must have enough digits to make a match by chance unlikely.
std::vector<Cause> joint_causes(const std::vector<Slip>& slips, const Typed& typed,
                                Replay& replay) {
  if (typed.slack > coarsest_for_two_slips * abs(typed.value)) return {};
  for (const Slip& method : slips) {
    if (is_rounding(method.code) || method.rounding.digits > 0) continue;
    const Replay::Outcome alone = replay.with(method);
    if (alone.slipped.empty() || !alone.value ||
        abs(*alone.value - typed.value) > abs(typed.value) / 100)
      continue;
    for (const Slip& early : likeliest_roundings()) {
      Slip both = method;
      both.rounding = early.rounding;
      Replay::Outcome outcome = replay.with(both);
      if (!gives(outcome, {typed})) continue;
      std::erase_if(outcome.slipped,
                    [&](const auto& entry) { return alone.slipped.contains(entry.first); });
      if (outcome.slipped.empty())
        return {cause_of(method.code, alone.slipped), {SlipCode::rounded_throughout}};
      return {cause_of(method.code, alone.slipped), cause_of(early.code, outcome.slipped)};
    }
  }
  return {};
}

void find_causes(const std::vector<Typed>& meanings, Replay& replay, Verdict& verdict) {
  const std::vector<Slip> slips = replay.slips();
  verdict.causes = single_causes(slips, meanings, replay);
  if (is_cut_short(meanings[0], verdict.right.value.value()))
    verdict.causes.insert(verdict.causes.begin(), {SlipCode::truncated});
  if (!verdict.causes.empty()) return;
  verdict.causes = joint_causes(slips, meanings[0], replay);
  verdict.causes_are_joint = !verdict.causes.empty();
}

std::optional<std::size_t> term_named(const Model& model, const std::string& name) {
  for (std::size_t j = 0; j < model.design.response(); ++j) {
    const std::string& term = model.design.columns[j].name;
    if (term == name || term == "`" + name + "`") return j;
  }
  return std::nullopt;
}

}  // namespace

Cause cause_of(SlipCode code, const std::map<QuantityId, Wide>& slipped) {
  Cause cause{code};
  for (const auto& [id, used] : slipped) {
    if (cause.used.size() < most_values_named) cause.used.push_back(quantity_of(id, used, false));
  }
  return cause;
}

std::vector<Typed> read_answer(const Step& step, std::string_view answer) {
  // An answer may have a prefix, as in "b1 = 5.08", "≈ 5.08" and "±2.776".
  answer = trimmed(answer.substr(answer.rfind('=') + 1));
  while (take_prefix(answer, "≈") || take_prefix(answer, "±")) continue;
  // These quantities are in percent, so a % sign must not divide the answer by 100.
  if (is_one_of(step.result.id,
                "meanApproximationError ownApproximationError elasticity curveElasticity"))
    take_suffix(answer, "%");
  // A two-sided critical value is right with either sign.
  if (step.formula && step.formula->operation == Operation::t_critical && !take_prefix(answer, "-"))
    take_prefix(answer, "−");
  std::vector<Typed> meanings = read_typed(answer);
  // These quantities are values of x, so the answer may be a date.
  if (meanings.empty() && is_one_of(step.result.id, "meanX crossing crossingLower crossingUpper")) {
    const std::optional<Decimal> days = read_date(answer).value_or(Cell{}).meanings[0];
    if (days) meanings.push_back({Wide(days->precise()), 0.5});
  }
  return meanings;
}

Verdict judge(const StepOf& step_of, const QuantityId& id, std::string_view answer,
              const std::optional<Range>& allowed) {
  const Step step = step_of(id);
  const std::vector<Typed> meanings = read_answer(step, answer);
  Verdict verdict{step.result, !meanings.empty()};
  if (meanings.empty() || !verdict.right.value.defined()) return verdict;
  const Wide& truth = verdict.right.value.value();
  for (const Typed& typed : meanings) {
    if (!typed.agrees_with(truth)) continue;
    verdict.correct = true;
    verdict.coarse = typed.slack > abs(truth) / 100 && !Typed{typed.value}.agrees_with(truth);
    return verdict;
  }
  Replay replay(step_of, usual_form(id));
  find_causes(meanings, replay, verdict);
  // Coarsely rounded given values allow a wide range of answers. An answer in that range is still
  // wrong if a wrong method gives exactly that answer.
  const auto is_of_method = [](const Cause& cause) {
    return !is_rounding(cause.code) && cause.code != SlipCode::truncated;
  };
  if (!allowed || (std::ranges::any_of(verdict.causes, is_of_method) && !verdict.causes_are_joint))
    return verdict;
  for (const Typed& typed : meanings) {
    // The accepted range is widened by half a unit in the answer's last typed digit, but only if
    // that is at most 1% of the right value.
    const bool is_fine = typed.slack <= abs(truth) / 100;
    const Wide slack = is_fine ? typed.slack : 0;
    if (typed.value + slack >= allowed->least && typed.value - slack <= allowed->most)
      return {verdict.right, true, true, !is_fine, {}, allowed};
  }
  return verdict;
}

Verdict check_answer(Study& study, const CheckRequest& request) {
  Working working(study, request.method, most_terms_replayed);
  const auto step_of = [&](const QuantityId& id) {
    return explain(working, {.steps = {id}}).steps[0];
  };
  return judge(step_of, request.id, request.answer);
}

std::optional<Range> allowed_by_rounding(const Derivation& derivation, const QuantityId& id) {
  // A given value with few digits, such as a mean of 50 or an r of 0.8, is treated as exact and not
  // as rounded, because the exercise's author probably made it up.
  const auto is_made_up = [](const Typed& typed) {
    return (typed.slack > 0.4 && abs(typed.value) < 100) ||
           (typed.slack > 0.04 && abs(typed.value) < 1);
  };
  const Range allowed = common(derivation.allowed(id, is_made_up), derivation.bounds().of(id));
  const bool is_bounded = !is_count(id) && std::isfinite(allowed.most - allowed.least);
  return is_bounded && !allowed.empty() ? std::optional(allowed) : std::nullopt;
}

Step derived_step(const Derivation& derivation, const QuantityId& id) {
  const std::optional<Wide> value = derivation.value_of(id);
  Step step{quantity_of(id, value ? Figure::probability(*value) : Reason::not_given, false)};
  if (const Derivation::Link* link = derivation.link_to(id)) step.formula = link->formula;
  return step;
}

Verdict check_given(const GivenCheckRequest& request) {
  Statements statements;
  const auto problem = read_problem(request.given, statements);
  const Derivation& derivation = problem->derivation;
  return judge([&](const QuantityId& id) { return derived_step(derivation, id); }, request.id,
               request.answer, allowed_by_rounding(derivation, request.id));
}

QuantityId find_quantity(std::string_view name, const Model* model) {
  std::string numbered(trimmed(name));
  if (const auto id = model == nullptr ? read_given_name(numbered) : std::nullopt) return *id;
  // The brackets may hold a row number and then a term's name, as in dfbetas[3, hours]. `second`
  // receives the index of that term.
  std::optional<std::size_t> second;
  const std::size_t bracket = numbered.find('[');
  if (model != nullptr && bracket != std::string::npos && numbered.ends_with(']')) {
    std::string index = numbered.substr(bracket + 1, numbered.size() - bracket - 2);
    const std::size_t comma = index.find_first_not_of("0123456789");
    if (const auto term = term_named(*model, index)) {
      index = std::to_string(*term);
    } else if (comma != std::string::npos && index[comma] == ',') {
      second = term_named(*model, std::string(trimmed(index.substr(comma + 1))));
      if (second) index.resize(comma);
    }
    numbered = numbered.substr(0, bracket) + "[" + index + "]";
  }
  std::optional<NameReading> named = read_name(numbered);
  if (!named) throw Refusal(issue::UnknownName{std::string(name)});
  const Named indexed = named->id.kind->named;
  const bool has_several = model != nullptr && model->design.response() > 2;
  const bool has_two = indexed == Named::by_row && named->id.kind->implied.term > 0;
  if (second && !has_two) throw Refusal(issue::UnknownName{std::string(name)});
  if ((has_two && has_several && !second && named->id.kind != &kind::x) ||
      (named->lacks_index &&
       (indexed == Named::by_row || (indexed == Named::by_term && has_several))))
    throw Refusal(issue::NeedsIndex{numbered});
  named->id.term = second.value_or(named->id.term);
  return named->id;
}

}  // namespace sumsq
