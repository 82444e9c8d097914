#include "core/given/read_problem.hpp"

#include <algorithm>
#include <cmath>

#include "core/given/impossible_figures.hpp"
#include "core/inference/significance.hpp"
#include "core/limits.hpp"
#include "core/steps/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_refined = 100;

void add_setting(const Stated& stated, Premises& premises) {
  const auto& [name, text] = stated;
  if (name == "constant") premises.intercept = text != "no";
  premises.states_intercept |= name == "constant";
  if (name == "weighted") premises.weighted = text == "yes";
  if (name == "robust") premises.robust = text == "yes";
  if (name == "sequential") premises.sources_add_up = text == "yes";
  if (name != "sign" && name != "alternative") return;
  if (!is_among(text, name == "sign" ? "positive negative" : "greater less two-sided twoSided"))
    throw Refusal(issue::UnknownName{name + "=" + text});
  if (name == "sign") premises.sign = text == "positive" ? 1 : -1;
  // If the direction of the alternative hypothesis is given more than once, the last one wins. A
  // direction that comes from a hypothesis, as in "H1: b > 0", is always listed last.
  if (name == "alternative") premises.alternative = Alternative::two_sided;
  if (text == "greater") premises.alternative = Alternative::greater;
  if (text == "less") premises.alternative = Alternative::less;
}

void add_statement(const Stated& stated, std::optional<DecimalMark> mark, std::vector<Given>& given,
                   Premises& premises) {
  if (is_setting(stated.name)) {
    add_setting(stated, premises);
    return;
  }
  const std::optional<Given> value = given_from(stated, mark);
  if (!value) return;
  premises.mentioned.push_back(value->id);
  if (is_one_of(value->id, "claimedValue")) premises.claims_zero = value->typed.value.is_zero();
  // If a quantity is given twice, the derivation uses the first value, so the more precise goes
  // first.
  const auto coarser = std::ranges::find_if(given, [&](const Given& other) {
    return other.id == value->id && other.typed.slack > value->typed.slack;
  });
  given.insert(coarser, *value);
}

// An unambiguous value such as 19,77 shows that the author writes decimal commas, which settles an
// ambiguous one such as 1,250.
NumberContext context_of(const std::vector<Stated>& typed, std::optional<DecimalMark> chosen) {
  NumberContext context{chosen, chosen};
  for (const auto& [name, text] : typed) {
    const bool shows_comma = text.contains(',') && !text.contains('.') &&
                             std::ranges::count(text, ',') == 1 && read_typed(text).size() == 1;
    if (!context.data_mark && shows_comma) context.data_mark = DecimalMark::comma;
  }
  return context;
}

std::optional<DecimalMark> mark_for(const Stated& stated, NumberContext context) {
  if (context.usual_mark || is_setting(stated.name)) return context.usual_mark;
  const QuantityId id = id_named(stated.name);
  if (is_count(id)) return std::nullopt;
  // In "t = 2,306", a decimal comma is likelier than a test statistic in the thousands.
  if (is_one_of(id, "t f critical claimT testF termF durbinWatson")) context.largest = 10;
  const CommaIs comma = meaning_of_comma(stated.text, context);
  if (comma == CommaIs::thousands) return DecimalMark::point;
  return comma == CommaIs::decimal_mark ? std::optional(DecimalMark::comma) : std::nullopt;
}

Given level_of(double level) {
  check_level(level);
  const std::string digits = std::to_string(std::llround(level * 1e4) + 10'000).substr(1);
  return {id_named("level"), "0." + digits.substr(0, digits.find_last_not_of('0') + 1), {level}};
}

// Adds the confidence level. If none was asked for but a critical value is given, it takes the
// usual level that fits that value, such as 0.99 for t = 2.878 with 18 degrees of freedom.
void add_level(std::vector<Given>& given, const GivenRequest& request, const Premises& premises) {
  const Given usual = level_of(request.level.value_or(default_level));
  given.push_back(usual);
  if (request.level || !std::ranges::contains(given, id_named("critical"), &Given::id)) return;
  for (const double level : {default_level, 0.9, 0.99, 0.98, 0.8, 0.999}) {
    given.back() = level_of(level);
    if (!GivenProblem(given, premises).clash()) return;
  }
  given.back() = usual;
}

// A table with no row for the intercept may be an excerpt, or its model may have no intercept. The
// figures decide if they fit only one case. If they fit both and n depends on it, the user is
// asked.
void settle_intercept(const std::vector<Given>& given, Premises& premises) {
  Premises without = premises;
  without.intercept = false;
  if (premises.states_intercept || GivenProblem(given, without).clash()) return;
  if (GivenProblem(given, premises).clash()) {
    premises = without;
  } else if (premises.mentions("dfTotal")) {
    throw Refusal(issue::BadValue{{}, Wanted::intercept});
  }
}

// Drops a figure with about one significant digit, such as a standard error of .002, if the other
// figures give it more precisely.
void drop_coarse_figures(std::vector<Given>& given, const Premises& premises) {
  for (std::size_t i = given.size(); i-- > 0;) {
    const Given coarse = given[i];
    if (coarse.typed.slack <= abs(coarse.typed.value) / 25 ||
        !is_one_of(coarse.id, "estimate stdError msResidual msModel termMs"))
      continue;
    std::vector<Given> rest = given;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
    const GivenProblem others(rest, premises);
    const Range range = others.derivation.bounds().of(coarse.id);
    if (others.derivation.value_of(coarse.id) && range.most - range.least < coarse.typed.slack / 2)
      given = std::move(rest);
  }
}

// Adds what the rows of a printout imply: which quantities it mentions, whether there is an
// intercept, and the number of predictors. The rows are counted only if no figure gives that
// number.
void add_what_rows_say(const Printout& printout, std::vector<Given>& given, Premises& premises) {
  for (const MarkedLine& line : printout.lines) {
    for (const Spot& spot : line.spots) {
      if (!spot.name.empty()) premises.mentioned.push_back(id_named(spot.name));
    }
  }
  if (printout.may_lack_intercept) settle_intercept(given, premises);
  const QuantityId predictors = id_named("dfModel");
  if (printout.predictors && !GivenProblem(given, premises).derivation.value_of(predictors))
    given.push_back({predictors, std::to_string(*printout.predictors), {*printout.predictors}});
}

}  // namespace

std::unique_ptr<const GivenProblem> read_problem(const GivenRequest& request,
                                                 Statements& statements) {
  read_statements(request, statements);
  if (statements.printed.size() + statements.typed.size() > limits::given_statements)
    throw Refusal(issue::OverLimit{Limit::given_values, limits::given_statements});
  Premises premises;
  std::vector<Given> given;
  const std::optional<Printout>& printout = statements.printout;
  for (const Stated& stated : statements.printed)
    add_statement(stated, printout ? printout->decimal_mark : std::nullopt, given, premises);
  const NumberContext context = context_of(statements.typed, request.decimal_mark);
  for (const Stated& stated : statements.typed)
    add_statement(stated, mark_for(stated, context), given, premises);
  const bool has_direction = premises.alternative != Alternative::two_sided ||
                             std::ranges::contains(statements.typed, "alternative", &Stated::name);
  if (has_direction && !premises.mentions("claimedValue"))
    add_statement({"claimedValue[1]", "0"}, {}, given, premises);
  if (!premises.mentions("level")) add_level(given, request, premises);
  if (printout) add_what_rows_say(*printout, given, premises);
  auto problem = std::make_unique<const GivenProblem>(given, premises);
  // Only a printout can have a misprint set aside. If most values were typed, the contradiction is
  // refused instead, since the student can correct it.
  if (printout && problem->clash() && statements.typed.size() < statements.printed.size()) {
    statements.set_aside = set_impossible_figures_aside(given, premises);
    problem = std::make_unique<const GivenProblem>(given, premises);
  }
  if (problem->clash()) throw Refusal(explain_clash(*problem));
  // A number with very few digits in a program's printout is next replaced by a more precise one
  // derived from the others. This is skipped for a textbook, whose short values are exact.
  if (!printout || printout->program == Program::textbook || given.size() > most_refined)
    return problem;
  drop_coarse_figures(given, premises);
  return given.size() == problem->given.size()
             ? std::move(problem)
             : std::make_unique<const GivenProblem>(given, premises);
}

}  // namespace sumsq
