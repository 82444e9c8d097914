#include "core/exercise/paper.hpp"

#include <algorithm>

#include "core/exercise/routes.hpp"
#include "core/inference/significance.hpp"
#include "core/numeric/random.hpp"
#include "core/steps/names.hpp"

namespace sumsq {
namespace {

Background background_of(const Examiner& examiner, const ProblemData& problem_data) {
  if (problem_data.given) return {.deduction = solve(*problem_data.given)};
  return {examiner.fitted()->study.report(), plan_for(*examiner.fitted()->model)};
}

bool is_decision(const Item& item) {
  return item.choice == Choice::decision || item.choice == Choice::model_decision;
}

std::vector<std::string> usual_questions(Examiner& examiner, const ProblemData& problem_data) {
  const std::vector<Offered> offered = questions_on_offer(examiner, problem_data);
  std::vector<std::string> names;
  const bool has_usual = std::ranges::any_of(offered, &Offered::is_usual);
  for (const Offered& each : offered) {
    if (has_usual ? each.is_usual : each.set.has_value()) names.push_back(each.topic.name);
  }
  if (names.empty()) throw Refusal(issue::BadExercise{ExerciseFault::no_value, "slope"});
  return names;
}

// Returns the exercise with the same questions, but with the data drawn for one student's variant.
Paper varied(const VariantRequest& request) {
  Paper paper = request.paper;
  paper.problem_data = problem_data_for_students(paper);
  Examiner examiner(paper.problem_data, paper.method);
  if (paper.ask.empty()) paper.ask = usual_questions(examiner, paper.problem_data);
  if (paper.problem_data.given) {
    if (request.vary != Vary::none) throw Refusal(issue::BadExercise{ExerciseFault::no_table});
    return paper;
  }
  std::vector<Item> items;
  items.reserve(paper.ask.size());
  for (const std::string& name : paper.ask) items.push_back(examiner.item(name));
  paper.problem_data =
      vary_problem_data(*examiner.fitted(), {request.vary, paper.seed, request.size}, items);
  return paper;
}

}  // namespace

ProblemData problem_data_for_students(const Paper& paper) {
  return bare_problem_data(
      paper.problem_data, std::ranges::any_of(paper.ask, [](const std::string& name) {
        const std::optional<NameReading> named = read_name(name);
        return named && is_one_of(named->id, "durbinWatson durbinWatsonP autocorrelation");
      }));
}

std::size_t option_at(const Wide& p, Figures& figures) {
  return p < 1 - figures.value_of({&kind::level}).value_or(default_level) ? 0 : 1;
}

PosedQuestion pose_question(const Item& item, std::uint32_t seed) {
  const Wide value = item.figures->value_of(item.id).value_or(0);
  if (!item.choice) return {topic_of(item), value.to_double(), tolerance_for(item)};
  std::size_t right = item.choice == Choice::interval_for_one ? 1 : 0;
  if (is_decision(item)) right = option_at(value, *item.figures);
  // Course platforms store an answer as the position of its option, so this shuffle must never
  // change.
  std::uint64_t stir = seed;
  for (const char letter : item.name) stir = stir * 31 + static_cast<unsigned char>(letter);
  std::vector<std::size_t> options{0, 1, 2, 3};
  Random(stir).shuffle(options, options.size());
  const auto place = std::ranges::find(options, right) - options.begin() + 1;
  return {topic_of(item), static_cast<double>(place), {}, options};
}

QuestionOffer offer_questions(const ProblemData& problem_data) {
  const ProblemData bare = bare_problem_data(problem_data);
  Examiner examiner(bare, Method::deviations);
  return {background_of(examiner, bare), questions_on_offer(examiner, bare)};
}

Variant pose_variant(const VariantRequest& request) {
  Variant variant{varied(request)};
  const auto& [problem_data, ask, method, seed] = variant.paper;
  Examiner examiner(problem_data, method);
  if (examiner.fitted() != nullptr) variant.table = shown_table(examiner.fitted()->study);
  variant.background = background_of(examiner, problem_data);
  for (const std::string& name : ask) {
    const Item item = examiner.item(name);
    PosedQuestion& question = variant.questions.emplace_back(pose_question(item, seed));
    if (item.choice && !is_decision(item)) continue;
    for (const QuantityId& id : steps_leading_to(item.figures->steps(), item.id)) {
      SolvedStep step = item.figures->shown(id);
      if (!step.is_given || id == item.id) question.working.push_back(std::move(step));
    }
  }
  return variant;
}

Explanation explain_variant(const VariantSteps& request) {
  FittedProblem fitted(request.problem_data);
  Working working(fitted.study, request.asked.method);
  return explain(working, request.asked);
}

}  // namespace sumsq
