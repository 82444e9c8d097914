#include "core/exercise/paper.hpp"

#include <algorithm>

#include "core/exercise/routes.hpp"
#include "core/inference/significance.hpp"
#include "core/numeric/random.hpp"
#include "core/steps/names.hpp"

namespace sumsq {
namespace {

Background background_of(const Examiner& examiner, const Material& material) {
  if (material.given) return {.deduction = solve(*material.given)};
  return {examiner.fitted()->study.report(), plan_for(*examiner.fitted()->model)};
}

bool is_decision(const Item& item) {
  return item.choice == Choice::decision || item.choice == Choice::model_decision;
}

std::vector<std::string> usual_questions(Examiner& examiner, const Material& material) {
  const std::vector<Offered> offered = questions_on_offer(examiner, material);
  std::vector<std::string> names;
  const bool has_usual = std::ranges::any_of(offered, &Offered::is_usual);
  for (const Offered& each : offered) {
    if (has_usual ? each.is_usual : each.set.has_value()) names.push_back(each.topic.name);
  }
  if (names.empty()) throw Refusal(issue::BadExercise{ExerciseFault::no_value, "slope"});
  return names;
}

// The same questions, on the variant's own material.
Paper varied(const VariantRequest& request) {
  Paper paper = request.paper;
  paper.material = material_for_students(paper);
  Examiner examiner(paper.material, paper.method);
  if (paper.ask.empty()) paper.ask = usual_questions(examiner, paper.material);
  if (paper.material.given) {
    if (request.vary != Vary::none) throw Refusal(issue::BadExercise{ExerciseFault::no_table});
    return paper;
  }
  std::vector<Item> items;
  items.reserve(paper.ask.size());
  for (const std::string& name : paper.ask) items.push_back(examiner.item(name));
  paper.material =
      vary_material(*examiner.fitted(), {request.vary, paper.seed, request.size}, items);
  return paper;
}

}  // namespace

Material material_for_students(const Paper& paper) {
  return bare_material(paper.material, std::ranges::any_of(paper.ask, [](const std::string& name) {
                         const std::optional<NameReading> named = read_name(name);
                         return named &&
                                is_one_of(named->id, "durbinWatson durbinWatsonP autocorrelation");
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
  // Courses store an answer as its option's place, so this order must never change.
  std::uint64_t stir = seed;
  for (const char letter : item.name) stir = stir * 31 + static_cast<unsigned char>(letter);
  std::vector<std::size_t> options{0, 1, 2, 3};
  Random(stir).shuffle(options, options.size());
  const auto place = std::ranges::find(options, right) - options.begin() + 1;
  return {topic_of(item), static_cast<double>(place), {}, options};
}

QuestionOffer offer_questions(const Material& material) {
  const Material bare = bare_material(material);
  Examiner examiner(bare, Method::deviations);
  return {background_of(examiner, bare), questions_on_offer(examiner, bare)};
}

Variant pose_variant(const VariantRequest& request) {
  Variant variant{varied(request)};
  const auto& [material, ask, method, seed] = variant.paper;
  Examiner examiner(material, method);
  if (examiner.fitted() != nullptr) variant.table = shown_table(examiner.fitted()->study);
  variant.background = background_of(examiner, material);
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
  FittedMaterial fitted(request.material);
  Working working(fitted.study, request.asked.method);
  return explain(working, request.asked);
}

}  // namespace sumsq
