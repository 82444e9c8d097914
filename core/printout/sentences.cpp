#include "core/printout/sentences.hpp"

#include <algorithm>
#include <utility>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

bool takes_a_value(const PhrasePart& part) {
  return part.is == PhrasePart::Is::figure || part.is == PhrasePart::Is::extra;
}

bool takes_words(const PhrasePart& part) {
  return part.is == PhrasePart::Is::keyword && is_among(part.text, "response terms rest");
}

// Whether a label matches only if its colon or equals sign follows. Otherwise "a 95% interval"
// would give a value for a, and the row "Model 1 808.9" would be taken for a title.
bool needs_its_sign(const Phrase& phrase, const PhrasePart& words) {
  const std::size_t last = words.text.find_last_not_of(" ·");
  const bool has_sign = last < words.text.size() &&
                        std::string_view(words.key == "f" ? "(" : ":=").contains(words.text[last]);
  return has_sign && (words.key.size() <= 2 || std::ranges::none_of(phrase.parts, takes_a_value));
}

// Returns the least and the greatest number of tokens from `rest` that a template's placeholder,
// such as {sigma} or {response}, may match.
std::pair<std::size_t, std::size_t> reach_of(const PhrasePart& part, Chunks rest) {
  if (takes_words(part)) return {part.text == "rest" ? 0 : 1, rest.size()};
  if (rest.empty()) return {0, 0};
  if (takes_a_value(part)) return {0, rest[0].is_value() ? 1 : 0};
  return {0, part.is_keyword("note") && rest[0].is == Chunk::Is::letter ? 1 : 0};
}

// Scores a match by the number of letters in its labels, so that the more specific phrase wins.
std::size_t letters_in(const Sentence& sentence) {
  std::size_t letters = 0;
  for (const PhrasePart& part : sentence.phrase->parts) letters += part.key.size();
  return letters;
}

}  // namespace

bool Sentence::has_value() const {
  return std::ranges::any_of(filled, [](const Filled& each) {
    return takes_a_value(*each.part) && each.end > each.begin;
  });
}

Sentences::Sentences(Chunks chunks, Program program)
    : chunks_(chunks), program_(program), reaching_the_end_(chunks.size() + 1) {
  for (std::size_t at = chunks.size(); at-- > 0;) reaching_the_end_[at] = best_at(at, true);
}

bool Sentences::match(Sentence& sentence, std::size_t part, std::size_t at, bool to_the_end) const {
  const Phrase& phrase = *sentence.phrase;
  if (part == phrase.parts.size()) {
    sentence.end = at;
    return !to_the_end || at == chunks_.size() || reaching_the_end_[at];
  }
  const PhrasePart& next = phrase.parts[part];
  if (next.is == PhrasePart::Is::words) {
    if (trimmed(next.text) == "-" && at < chunks_.size() && chunks_[at].text == "-") ++at;
    const std::optional<std::size_t> end = after_key(chunks_, at, next.key);
    if (!end || (*end > at && needs_its_sign(phrase, next) && !chunks_[*end - 1].is_label))
      return false;
    return match(sentence, part + 1, *end, to_the_end);
  }
  // A placeholder for words, such as {response}, takes as few tokens as it can, so that it stops at
  // the next label. A placeholder for a number takes one token if it can.
  const auto [least, most] = reach_of(next, chunks_.subspan(at));
  for (std::size_t i = least; i <= most; ++i) {
    const std::size_t count = takes_words(next) ? i : most - i;
    sentence.filled.push_back({&next, at, at + count});
    if (match(sentence, part + 1, at + count, to_the_end)) return true;
    sentence.filled.pop_back();
  }
  return false;
}

std::optional<Sentence> Sentences::best_at(std::size_t start, bool to_the_end) const {
  if (start == chunks_.size()) return std::nullopt;
  std::vector<Sentence> best;
  for (const Phrase& phrase : vocabulary().sentences) {
    if (!phrase.parts[0].key.empty() && !phrase.parts[0].key.starts_with(chunks_[start].key))
      continue;
    Sentence sentence{&phrase};
    // The TI-84's labels are single letters, which mean other things in other printouts.
    const bool is_foreign = phrase.layout->program == Program::ti84 && program_ != Program::ti84 &&
                            phrase.find(PhrasePart::Is::figure) != nullptr;
    if (is_foreign || !match(sentence, 0, start, to_the_end)) continue;
    if (!to_the_end && !sentence.has_value()) continue;
    if (!best.empty() && letters_in(sentence) > letters_in(best[0])) best.clear();
    if (best.empty() || letters_in(sentence) == letters_in(best[0])) best.push_back(sentence);
  }
  if (best.empty()) return std::nullopt;
  std::vector<const Phrase*> alike(best.size());
  std::ranges::transform(best, alike.begin(), &Sentence::phrase);
  Sentence chosen = *std::ranges::find(best, preferred(alike, program_), &Sentence::phrase);
  chosen.alike = alike;
  return chosen;
}

std::vector<Sentence> Sentences::from(std::size_t start) const {
  std::vector<Sentence> run;
  while (const std::optional<Sentence>& next = reaching_the_end_[start]) {
    run.push_back(*next);
    start = next->end;
  }
  return run;
}

std::size_t Sentences::start_of_figures() const {
  const auto found =
      std::ranges::find_if(reaching_the_end_, [&](const std::optional<Sentence>& each) {
        // After the start of a line, a label needs its colon or equals sign to be told from a row's
        // cells.
        return each && each->has_value() &&
               (&each == reaching_the_end_.data() ||
                chunks_[std::max<std::size_t>(each->filled[0].begin, 1) - 1].is_label);
      });
  return std::min<std::size_t>(found - reaching_the_end_.begin(), chunks_.size());
}

std::vector<Sentence> Sentences::leading() const {
  std::vector<Sentence> run;
  while (const std::optional<Sentence> next = best_at(run.empty() ? 0 : run.back().end, false))
    run.push_back(*next);
  return run;
}

}  // namespace sumsq
