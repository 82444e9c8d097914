#include "core/exercise/offer.hpp"

#include <algorithm>
#include <array>

#include "core/steps/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_terms_offered = 12;

struct Group {
  std::optional<QuestionSet> set;
  std::string_view names;
};

// The questions that an instructor can choose from, each with its ready-made set, if any. A # is
// replaced by each slope's index, as in t[age], and an @ by values of the predictors within the
// data, as in prediction(24).
constexpr auto groups = std::to_array<Group>({
    {{}, "n"},
    {QuestionSet::line,
     "meanX meanY sxx sxy estimate# intercept slopeMeaning# prediction@ residual@"},
    {{}, "syy sdX sdY r"},
    {QuestionSet::squares, "ssTotal ssModel ssResidual rSquared rSquaredMeaning"},
    {{}, "adjRSquared dfModel dfResidual msModel msResidual"},
    {QuestionSet::inference, "sigma stdError# t# p# decision# lower# upper#"},
    {{},
     "critical f pOfF modelDecision intervalForMean@ intervalForOne@ meanLower@ meanUpper@ "
     "newLower@ newUpper@ aic bic"},
});

constexpr KindNames usual_kinds = "meanX meanY sxx sxy estimate ssTotal ssResidual rSquared";

// Returns an index such as "[age]" for each slope, or a single empty text if there is only one
// slope.
std::vector<std::string> indexes_of(Examiner& examiner) {
  std::vector<std::string> indexes;
  const FittedProblem* fitted = examiner.fitted();
  for (std::size_t j = 1; j <= most_terms_offered; ++j) {
    if (!examiner.figures().value_of({&kind::estimate, 0, j})) continue;
    indexes.push_back(
        "[" + (fitted != nullptr ? fitted->model->design.columns[j].name : std::to_string(j)) +
        "]");
  }
  const bool has_one = !examiner.figures().value_of({&kind::estimate, 0, 2}) && indexes.size() <= 1;
  return has_one ? std::vector<std::string>{""} : indexes;
}

std::string middle_place(Examiner& examiner, const ProblemData& problem_data) {
  if (problem_data.given) return examiner.figures().value_of(id_named("prediction")) ? "" : "(10)";
  const Design& design = examiner.fitted()->model->design;
  const std::vector<Stated> place = examiner.place_of(design.row_number(design.rows() / 2));
  std::string values;
  for (const auto& [name, text] : place)
    values.append(values.empty() ? "" : ", ")
        .append(place.size() > 1 ? name + "=" : "")
        .append(text);
  return "(" + values + ")";
}

std::vector<std::string> spelt_out(std::string_view pattern, std::span<const std::string> indexes,
                                   const std::string& place) {
  if (take_suffix(pattern, "@")) return {std::string(pattern) + place};
  if (!take_suffix(pattern, "#")) return {std::string(pattern)};
  std::vector<std::string> names;
  for (const std::string& index : indexes)
    names.push_back(
        is_name_of(pattern, "estimate") && index.empty() ? "slope" : std::string(pattern) + index);
  return names;
}

// Puts a question for each of a printout's blanks at the front, in the order in which they are
// derived.
void mark_blanks(const GivenRequest& given, std::vector<Offered>& offered) {
  const Deduction deduction = solve(given);
  if (!deduction.printout) return;
  std::vector<Offered> blanks;
  for (const SolvedStep& solved : deduction.steps) {
    const QuantityId& id = solved.step.result.id;
    const auto is_its_blank = [&](const Piece& piece) {
      return piece.origin == Origin::filled && piece.id == id;
    };
    if (std::ranges::none_of(deduction.printout->pieces, is_its_blank)) continue;
    const auto same = std::ranges::find_if(
        offered, [&](const Offered& each) { return each.topic.id == id && !each.topic.choice; });
    const std::string name = is_one_of(id, "pOfF") ? "pOfF" : name_of(id);
    blanks.push_back(
        {same != offered.end() ? same->topic : Topic{name, id}, QuestionSet::blanks, true});
    if (same != offered.end()) offered.erase(same);
  }
  for (Offered& each : offered) each.is_usual = each.is_usual && blanks.empty();
  offered.insert(offered.begin(), blanks.begin(), blanks.end());
}

}  // namespace

Topic topic_of(const Item& item) { return {item.name, item.id, item.choice, item.at}; }

std::vector<Offered> questions_on_offer(Examiner& examiner, const ProblemData& problem_data) {
  const std::vector<std::string> indexes = indexes_of(examiner);
  const std::string place = middle_place(examiner, problem_data);
  std::vector<Offered> offered;
  const auto add = [&](const std::string& name, std::optional<QuestionSet> set) {
    try {
      const Item item = examiner.item(name);
      const bool is_given =
          !item.choice && problem_data.given && item.figures->shown(item.id).is_given;
      const bool is_ready = !is_given && (!problem_data.given || item.at.empty());
      offered.push_back({topic_of(item), is_ready ? set : std::nullopt,
                         !is_given && !item.choice && is_one_of(item.id, usual_kinds)});
    } catch (const Refusal&) {
      return;
    }
  };
  // If a predictor is a date, the mean of x and the intercept are not asked for, because they
  // depend on the day from which dates are counted.
  const bool has_dates =
      examiner.fitted() != nullptr &&
      std::ranges::contains(examiner.fitted()->model->design.frame->predictor_columns(),
                            ColumnKind::date, &Column::kind);
  for (const auto& [set, patterns] : groups) {
    for (const std::string_view pattern : words_of(patterns)) {
      if (indexes.size() > 1 && is_name_of(pattern, "meanX sxx sxy syy sdX")) continue;
      if (has_dates && (is_name_of(pattern, "meanX") || pattern == "intercept")) continue;
      for (const std::string& name : spelt_out(pattern, indexes, place)) add(name, set);
    }
  }
  if (problem_data.given) mark_blanks(*problem_data.given, offered);
  return offered;
}

}  // namespace sumsq
