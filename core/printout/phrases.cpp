#include "core/printout/phrases.hpp"

#include <algorithm>
#include <boost/describe/enum_from_string.hpp>
#include <set>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

std::vector<std::string_view> split_at(std::string_view text, std::string_view mark) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos;) {
    end = text.find(mark);
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.size(), pieces.back().size() + mark.size()));
  }
  return pieces;
}

PhrasePart part_in_braces(std::string_view inner) {
  using enum PhrasePart::Is;
  constexpr std::string_view keywords =
      "response terms equation level tail 1-tail rest note listing foreign";
  if (const std::size_t equals = inner.find('='); equals < inner.size() && inner[0] != '^')
    return {statement, inner.substr(0, equals), inner.substr(equals + 1)};
  std::string_view name = inner.substr(0, inner.find(' '));
  const std::string_view format = trimmed(inner.substr(name.size()));
  PhrasePart::Is is = is_among(name, keywords) ? keyword : figure;
  if (take_prefix(name, "^")) is = column;
  if (take_prefix(name, ">")) is = row;
  if (is != column && take_prefix(name, "~")) is = extra;
  return {is, name, format};
}

std::string key_without_numbers(std::string_view words) {
  std::string key;
  for (const Chunk& chunk : chunks_of(words)) {
    if (chunk.is != Chunk::Is::number) key += chunk.key;
  }
  return key;
}

Phrase phrase_of(std::string_view text, const PrintLayout& layout) {
  Phrase phrase{&layout};
  std::string words;
  while (!text.empty()) {
    const bool is_mark = take_prefix(text, "{");
    const std::string_view piece = text.substr(0, text.find(is_mark ? '}' : '{'));
    text.remove_prefix(piece.size() + (is_mark ? 1 : 0));
    phrase.parts.push_back(is_mark ? part_in_braces(piece)
                                   : PhrasePart{PhrasePart::Is::words, piece, {}, key_of(piece)});
    if (!is_mark) words += piece;
  }
  // Only the last cell is the label, since SPSS puts the number of the model in a cell before it.
  phrase.key = key_without_numbers(split_at(words, "·").back());
  return phrase;
}

void add_heading(Phrase phrase, std::vector<Phrase>& headings) {
  const std::vector<std::string_view> halves = split_at(phrase.key, "⏎");
  if (halves.size() == 2) {
    headings.push_back({phrase.layout, {}, std::string(halves[0])});
    headings.push_back({phrase.layout, phrase.parts, std::string(halves[1])});
    phrase.key = std::string(halves[0]).append(halves[1]);
  }
  headings.push_back(std::move(phrase));
}

void add_phrase(Phrase phrase, bool is_in_heading, Vocabulary& all) {
  if (phrase.find(PhrasePart::Is::column) != nullptr) {
    if (!phrase.key.empty()) add_heading(std::move(phrase), all.headings);
  } else if (phrase.find(PhrasePart::Is::row) != nullptr) {
    if (!phrase.key.empty()) all.rows.push_back(std::move(phrase));
  } else if (!is_in_heading && std::ranges::any_of(phrase.parts, [](const PhrasePart& part) {
               return !part.key.empty();
             })) {
    all.sentences.push_back(std::move(phrase));
  }
}

void add_layout(const PrintLayout& layout, Vocabulary& all) {
  for (const std::string_view text : {layout.printed, layout.also_read}) {
    for (const std::string_view line : lines_of(text)) {
      for (const std::string_view part : split_at(line, "¦")) {
        for (Phrase& phrase : phrases_of(part, layout))
          add_phrase(std::move(phrase), part.contains("{^"), all);
      }
    }
  }
}

}  // namespace

const PhrasePart* Phrase::find(PhrasePart::Is is) const {
  const auto found = std::ranges::find(parts, is, &PhrasePart::is);
  return found == parts.end() ? nullptr : &*found;
}

std::string_view Phrase::format_of(const PhrasePart& part) const {
  return part.format.empty() ? layout->usual_format : part.format;
}

std::vector<Phrase> phrases_of(std::string_view line, const PrintLayout& layout) {
  std::vector<Phrase> phrases;
  for (const std::string_view text : split_at(line, "¦")) {
    for (const std::string_view cell :
         text.contains("{^") ? split_at(text, "·") : std::vector{text})
      phrases.push_back(phrase_of(cell, layout));
  }
  return phrases;
}

const Vocabulary& vocabulary() {
  static const Vocabulary all = [] {
    Vocabulary found;
    for (const PrintLayout& layout : layouts()) add_layout(layout, found);
    return found;
  }();
  return all;
}

std::optional<std::size_t> after_key(Chunks chunks, std::size_t at, std::string_view key) {
  for (; !key.empty(); ++at) {
    if (at == chunks.size() || !key.starts_with(chunks[at].key)) return std::nullopt;
    // A token with no letters or digits makes the label fail to match, unless it is a dash.
    if (chunks[at].key.empty() && chunks[at].text != "-") return std::nullopt;
    key.remove_prefix(chunks[at].key.size());
  }
  return at;
}

void Votes::add(const std::vector<const Phrase*>& alike) {
  std::set<Program> programs;
  for (const Phrase* phrase : alike) programs.insert(phrase->layout->program);
  for (const Program program : programs)
    votes_[std::to_underlying(program)] += 1.0 / static_cast<double>(programs.size());
}

// Returns the program whose labels the printout matches most. It needs a score of 2, so that labels
// which every textbook uses do not decide, or else the result is `textbook`. The TI-84 needs 1.
Program Votes::winner() const {
  const auto most = std::ranges::max_element(votes_);
  const bool is_calculator = votes_.back() >= 1 && most + 1 == votes_.end();
  return *most >= 2 || is_calculator ? static_cast<Program>(most - votes_.begin())
                                     : Program::textbook;
}

const Phrase* preferred(const std::vector<const Phrase*>& alike, Program program) {
  const auto own = std::ranges::find_if(
      alike, [&](const Phrase* phrase) { return phrase->layout->program == program; });
  return own == alike.end() ? alike.front() : *own;
}

std::vector<const Phrase*> labels_at(const std::vector<Phrase>& labels, Chunks chunks,
                                     std::size_t& at) {
  std::vector<const Phrase*> longest;
  const std::size_t start = at;
  for (const Phrase& label : labels) {
    const std::optional<std::size_t> end = after_key(chunks, start, label.key);
    if (!end || *end < at) continue;
    if (std::exchange(at, *end) < *end) longest.clear();
    longest.push_back(&label);
  }
  return longest;
}

Extra extra_named(std::string_view name) {
  Extra extra = Extra::other;
  boost::describe::enum_from_string(std::string(name).c_str(), extra);
  return extra;
}

}  // namespace sumsq
