#include "core/printout/heading.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/table/cells/typed_number.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using HeadedColumn = Heading::Column;

bool is_end(const HeadedColumn& column) { return is_among(column.role, "lower upper"); }

// Keeps the phrases whose spelling matches exactly, if there are any. R's "t value" and SAS's
// "t Value" have the same key, but the capital tells the programs apart.
std::vector<const Phrase*> spelt_as(std::string_view typed,
                                    const std::vector<const Phrase*>& alike) {
  std::vector<const Phrase*> exact = alike;
  std::erase_if(exact, [&](const Phrase* phrase) {
    return phrase->parts.empty() || phrase->parts[0].text != typed;
  });
  return exact.empty() ? alike : exact;
}

class HeadingReader {
 public:
  HeadingReader(std::string_view line, Chunks chunks, Program program)
      : line_(line), chunks_(chunks), program_(program) {}

  std::optional<Heading> read() {
    // Stata puts the response's name before the bar. It is skipped, since it could look like a
    // title.
    const std::size_t bar = line_.find(" | ");
    while (at_ < chunks_.size() && bar < line_.size() && chunks_[at_].end <= bar) ++at_;
    while (at_ < chunks_.size()) {
      if (chunks_[at_].is_label || !read_next()) return std::nullopt;
    }
    const auto unknown =
        static_cast<std::size_t>(std::ranges::count(heading_.columns, "", &HeadedColumn::role));
    if (heading_.labels.size() <= unknown) return std::nullopt;
    heading_.corner = trimmed(line_.substr(0, heading_.begin));
    return heading_;
  }

 private:
  bool read_next() {
    const std::size_t start = at_;
    if (chunks_[at_].is == Chunk::Is::number) return read_level(chunks_[at_++]);
    const std::vector<const Phrase*> alike = labels_at(vocabulary().headings, chunks_, at_);
    if (alike.empty()) {
      const Chunk& word = chunks_[at_++];
      if (!heading_.labels.empty()) add_unknown(word);
      return word.is == Chunk::Is::word || word.is == Chunk::Is::letter;
    }
    if (heading_.labels.empty()) heading_.begin = std::min(chunks_[start].begin, level_begin_);
    const std::size_t begin = chunks_[start].begin;
    heading_.labels.push_back(spelt_as(line_.substr(begin, chunks_[at_ - 1].end - begin), alike));
    const Phrase& phrase = *preferred(alike, program_);
    for (const PhrasePart& part : phrase.parts) {
      if (part.is != PhrasePart::Is::column) continue;
      HeadedColumn& column = add(part.text, chunks_[start], chunks_[at_ - 1]);
      column.format = phrase.format_of(part);
      const std::string_view words = phrase.parts[0].text;
      if (words.contains("⏎") && at_ == start + 1)
        column.upper_half = words.substr(0, words.find("⏎"));
    }
    return true;
  }

  HeadedColumn& add(std::string_view role, const Chunk& first, const Chunk& last) {
    const std::size_t begin = std::min(first.begin, std::exchange(level_begin_, line_.size()));
    heading_.end = std::min(line_.find_first_of(" \t", last.end), line_.size());
    HeadedColumn column{.role = role, .cell = first.cell};
    column.title = line_.substr(begin, heading_.end - begin);
    column.left = width_of(line_.substr(0, begin));
    column.right = width_of(line_.substr(0, heading_.end));
    if (is_end(column)) column.level = level_;
    return heading_.columns.emplace_back(std::move(column));
  }

  void add_unknown(const Chunk& word) {
    const bool goes_on =
        !heading_.columns.empty() && word.cell > 0 && heading_.columns.back().cell == word.cell;
    if (!goes_on) {
      add("", word, word);
      return;
    }
    heading_.columns.back().title += " " + word.text;
    heading_.end = word.end;
  }

  // Reads a number in the header as a confidence level. It may be written as "Lower 95%",
  // "[95% conf. interval]", "[0.025 0.975]" or R's "2.5 %".
  bool read_level(const Chunk& chunk) {
    const double value = read_typed(chunk.text).back().value.to_double();
    HeadedColumn* last = heading_.columns.empty() ? nullptr : &heading_.columns.back();
    if (line_.substr(chunk.end).starts_with(" %")) {
      level_ = std::abs(value / 50 - 1);
      heading_.labels.emplace_back();
      add(value < 50 ? "lower" : "upper", chunk, chunk).format = "i5";
      heading_.columns.back().title += " %";
      heading_.end += 2;
    } else if (!chunk.text.ends_with('%')) {
      const bool opens = line_.substr(0, chunk.begin).ends_with('[');
      if (!opens && !line_.substr(chunk.end).starts_with(']')) return false;
      level_ = std::abs(2 * value - 1);
      level_begin_ = chunk.begin - (opens ? 1 : 0);
      add(opens ? "lower" : "upper", chunk, chunk).format = "s3";
    } else if (last != nullptr && is_end(*last) && last->level == 0) {
      last->level = value;
      last->title += " " + chunk.text;
      heading_.end = chunk.end;
      last->right = width_of(line_.substr(0, chunk.end));
    } else {
      level_ = heading_.level = value;
      level_begin_ = line_.find_last_of(" \t", chunk.begin) + 1;
    }
    return true;
  }

  std::string_view line_;
  Chunks chunks_;
  Program program_;
  Heading heading_;
  std::size_t at_ = 0;
  double level_ = 0;
  std::size_t level_begin_ = std::string_view::npos;
};

// Returns a column's place in SPSS's order. SPSS spreads its titles over two lines, so they must be
// sorted after the lines are merged.
std::size_t place_of(const HeadedColumn& column) {
  constexpr std::string_view order = "estimate stdError standardizedEstimate t p lower upper";
  const std::vector<std::string_view> roles = words_of(order);
  if (column.role.starts_with('=')) return column.role == "=durbinWatson" ? order.size() : 0;
  return std::ranges::find(roles, column.role) - roles.begin();
}

}  // namespace

bool Heading::has(std::string_view role) const {
  return std::ranges::contains(columns, role, &Column::role);
}

Heading::Of Heading::of() const {
  if (has("residualDf")) return Of::two_models;
  if (std::ranges::any_of(columns, [](auto& column) { return column.role.starts_with('='); }))
    return Of::figures;
  const bool has_sums = has("ss") || has("adjustedSs") || has("ms") || has("f") ||
                        std::ranges::contains(columns, "Pr(>F)", &Column::title);
  return has_sums && !has("estimate") ? Of::variance : Of::coefficients;
}

void Heading::put_under(const Heading& upper) {
  for (Column& column : columns) {
    if (is_end(column) && column.level == 0) column.level = upper.level;
    if (upper.columns.empty() && !column.upper_half.empty() && upper.corner.empty())
      column.title = std::string(column.upper_half) + " " + column.title;
  }
  if (corner.empty()) corner = upper.corner;
  if (upper.columns.empty()) return;
  columns.insert(columns.begin(), upper.columns.begin(), upper.columns.end());
  std::ranges::stable_sort(columns, {}, place_of);
}

std::optional<Heading> read_heading(std::string_view line, Chunks chunks, Program program) {
  return HeadingReader(line, chunks, program).read();
}

}  // namespace sumsq
