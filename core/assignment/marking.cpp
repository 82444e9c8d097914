#include "core/assignment/marking.hpp"

#include <algorithm>
#include <functional>

#include "core/assignment/routes.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// What three digits on the way can do to a figure that is otherwise worked rightly.
constexpr double carried_share = 0.005;

struct Earlier {
  std::size_t number;
  QuantityId id;
  Wide value;
};

std::vector<Earlier> earlier_answers(Examiner& examiner, const MarkRequest& request,
                                     const Item& last) {
  std::vector<Earlier> earlier;
  for (std::size_t i = 0; i + 1 < request.answers.size(); ++i) {
    if (trimmed(request.answers[i]).empty()) continue;
    const Item item = examiner.item(request.paper.ask[i]);
    const bool is_elsewhere =
        item.id.kind->named == Named::by_new_row && item.figures != last.figures;
    const bool is_itself = item.id == last.id && !last.choice;
    const std::vector<Typed> meanings =
        read_answer(item.figures->steps()(item.id), request.answers[i]);
    if (item.choice || is_elsewhere || is_itself || meanings.empty()) continue;
    const Wide truth = item.figures->value_of(item.id).value_or(0);
    const Typed nearest = std::ranges::min(
        meanings, {}, [&](const Typed& typed) { return abs(typed.value - truth).to_double(); });
    earlier.push_back({i + 1, item.id, nearest.value});
  }
  return earlier;
}

// Answers that were only rounded are named when no other was used.
std::vector<std::size_t> numbers_of(std::span<const Earlier> earlier,
                                    const Replay::Outcome& outcome, Replay& route) {
  std::vector<std::size_t> used;
  std::vector<std::size_t> wrong;
  for (const auto& [number, id, value] : earlier) {
    if (!outcome.slipped.contains(id)) continue;
    used.push_back(number);
    if (abs(value - route.truth(id).value_or(0)) > carried_share * abs(value))
      wrong.push_back(number);
  }
  return wrong.empty() ? used : wrong;
}

// A student may have carried all their answers forward, or just one.
std::vector<std::size_t> followed(const Item& item, std::span<const Earlier> earlier,
                                  const std::function<bool(const Wide&)>& is_answer) {
  std::vector<Slip> carried(earlier.size() + 1);
  for (std::size_t i = 0; i < earlier.size(); ++i)
    carried[0].taken[earlier[i].id] = carried[i + 1].taken[earlier[i].id] = earlier[i].value;
  for (Replay& route : routes_to(item.figures->steps(), item.id)) {
    for (const Slip& slip : carried) {
      const Replay::Outcome outcome = route.with(slip);
      if (!outcome.slipped.empty() && outcome.value && is_answer(*outcome.value))
        return numbers_of(earlier, outcome, route);
    }
  }
  return {};
}

}  // namespace

Marking mark_answer(const MarkRequest& request) {
  Examiner examiner(request.paper.material, request.paper.method);
  const Item item = examiner.item(request.paper.ask.at(request.answers.size() - 1));
  const std::string& answer = request.answers.back();
  const PosedQuestion question = pose_question(item, request.paper.seed);
  const std::vector<Typed> meanings = read_answer(item.figures->steps()(item.id), answer);
  const auto is_near = [&](const Wide& value, const Wide& within) {
    return std::ranges::any_of(
        meanings, [&](const Typed& typed) { return abs(typed.value - value) <= within; });
  };
  Marking mark{is_near(question.answer, question.tolerance.size)};
  if (!item.choice) {
    mark.verdict = judge(item.figures->steps(), item.id, answer);
    mark.counts |= mark.verdict->correct && !mark.verdict->coarse;
  }
  const bool can_follow = !item.choice || item.id.kind->rounded == Rounded::probability;
  if (mark.counts || meanings.empty() || !can_follow) return mark;

  mark.follows = followed(item, earlier_answers(examiner, request, item), [&](const Wide& value) {
    if (item.choice) {
      const auto option = std::ranges::find(question.options, option_at(value, *item.figures));
      return is_near(option - question.options.begin() + 1, 0);
    }
    const Wide like_key = std::min<Wide>(question.tolerance.size, 4 * carried_share * abs(value));
    // A share of a figure such as a year would take in the key's whole neighbourhood.
    const bool is_location = question.tolerance.digits > 3;
    return is_near(value, is_location ? like_key : std::max(like_key, carried_share * abs(value)));
  });
  mark.counts = !mark.follows.empty();
  return mark;
}

}  // namespace sumsq
