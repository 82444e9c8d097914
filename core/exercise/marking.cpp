#include "core/exercise/marking.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/exercise/routes.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// The relative error that rounding intermediate results to three digits can cause in correct
// working.
constexpr double carried_share = 0.005;

struct Earlier {
  std::size_t number;
  QuantityId id;
  Wide value;
};

bool is_rounded(const Wide& value, const Wide& truth) {
  return abs(value - truth) <= carried_share * abs(truth);
}

// Removes a unit from an answer such as "5.08 kg", and reads a Chinese full stop as a decimal
// point.
std::string bare_number(const std::string& answer) {
  std::string text = respelt(answer, std::to_array<Respelling>({{"。", "."}}));
  const std::size_t end = text.find_last_of("0123456789") + 1;
  const std::string_view unit = trimmed(std::string_view(text).substr(end));
  return end > 0 && !unit.empty() && is_letter(unit[0]) && read_typed(text).empty()
             ? text.substr(0, end)
             : text;
}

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
        read_answer(item.figures->steps()(item.id), bare_number(request.answers[i]));
    if (item.choice || is_elsewhere || is_itself || meanings.empty()) continue;
    const Wide truth = item.figures->value_of(item.id).value_or(0);
    const Typed nearest = std::ranges::min(
        meanings, {}, [&](const Typed& typed) { return abs(typed.value - truth).to_double(); });
    earlier.push_back({i + 1, item.id, nearest.value});
  }
  return earlier;
}

// Returns the numbers of the earlier questions whose answers were carried into the calculation
// `outcome`. Answers that were merely rounded are listed only if no wrong answer was used.
std::vector<std::size_t> numbers_of(std::span<const Earlier> earlier,
                                    const Replay::Outcome& outcome, Replay& route) {
  std::vector<std::size_t> used;
  std::vector<std::size_t> wrong;
  for (const auto& [number, id, value] : earlier) {
    if (!outcome.slipped.contains(id)) continue;
    used.push_back(number);
    if (!is_rounded(value, route.truth(id).value_or(0))) wrong.push_back(number);
  }
  return wrong.empty() ? used : wrong;
}

// Returns the earlier questions whose answers, if carried forward, give this answer. It tries the
// answers as they were typed, and then with the correct ones at full precision.
std::vector<std::size_t> followed(const Item& item, std::span<const Earlier> earlier,
                                  const std::function<bool(const Wide&)>& is_answer) {
  std::array<Slip, 2> carried{};
  for (const auto& [number, id, value] : earlier) {
    const Wide truth = item.figures->value_of(id).value_or(0);
    carried[0].taken[id] = value;
    carried[1].taken[id] = is_rounded(value, truth) ? truth : value;
  }
  for (Replay& route : routes_to(item.figures->steps(), item.id)) {
    for (const Slip& slip : carried) {
      const Replay::Outcome outcome = route.with(slip);
      if (outcome.slipped.empty() || !outcome.value || !is_answer(*outcome.value)) continue;
      // Typing the same number, such as 0 or 1, into every box must not earn follow-through marks.
      const auto is_copied = [&](const auto& entry) {
        return (entry.second <=> *outcome.value) == 0;
      };
      if (item.choice ||
          (!outcome.value->is_zero() && std::ranges::none_of(outcome.slipped, is_copied)))
        return numbers_of(earlier, outcome, route);
    }
  }
  return {};
}

// Whether the answer is a true bound on a tiny p-value, such as "< .001", which is how programs
// print it.
bool is_true_bound(const Item& item, std::string_view answer, double key) {
  const std::size_t sign = answer.find('<');
  if (item.choice || item.id.kind->rounded != Rounded::probability ||
      sign == std::string_view::npos)
    return false;
  const std::vector<Typed> bounds = read_typed(answer.substr(sign + 1));
  return std::ranges::any_of(
      bounds, [&](const Typed& bound) { return key < bound.value && bound.value < 0.0011; });
}

}  // namespace

Marking mark_answer(const MarkRequest& request) {
  Examiner examiner(request.paper.problem_data, request.paper.method);
  const Item item = examiner.item(request.paper.ask.at(request.answers.size() - 1));
  const std::string answer = bare_number(request.answers.back());
  const PosedQuestion question = pose_question(item, request.paper.seed);
  const std::vector<Typed> meanings = read_answer(item.figures->steps()(item.id), answer);
  const auto is_near = [&](const Wide& value, const Wide& within) {
    return std::ranges::any_of(
        meanings, [&](const Typed& typed) { return abs(typed.value - value) <= within; });
  };
  // An answer such as a mean year is not accepted just for being within 1% of the right value,
  // since 1% of a year such as 2010 would cover all of the data.
  const bool is_location = question.tolerance.digits > 3;
  Marking mark{is_near(question.answer, question.tolerance.size)};
  if (is_true_bound(item, answer, question.answer)) return {true};
  if (!item.choice) {
    mark.verdict = judge(item.figures->steps(), item.id, answer);
    mark.counts |= mark.verdict->correct && !mark.verdict->coarse && !is_location;
  }
  const bool can_follow = !item.choice || item.id.kind->rounded == Rounded::probability;
  if (mark.counts || meanings.empty() || !can_follow) return mark;

  mark.follows = followed(item, earlier_answers(examiner, request, item), [&](const Wide& value) {
    if (item.choice) {
      const auto option = std::ranges::find(question.options, option_at(value, *item.figures));
      return is_near(option - question.options.begin() + 1, 0);
    }
    const Wide like_key = std::min<Wide>(question.tolerance.size, 4 * carried_share * abs(value));

    return is_near(value, is_location ? like_key : std::max(like_key, carried_share * abs(value)));
  });
  mark.counts = !mark.follows.empty();
  return mark;
}

}  // namespace sumsq
