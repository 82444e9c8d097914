#include "core/printout/wrapped_labels.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>

#include "core/printout/phrases.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Lines = std::span<const std::string>;

constexpr std::size_t most_lines_in_heading = 20;
constexpr std::size_t most_lines_in_label = 3;
constexpr std::size_t fewest_columns = 3;

bool wraps_its_cells(const PrintLayout& layout) {
  return layout.program == Program::excel || layout.program == Program::spss;
}

// The words of some lines as a multiset, since a copy from a PDF may have them in any order.
class WordBag {
 public:
  explicit WordBag(Lines lines) {
    for (const std::string& line : lines) {
      for (const std::string_view word : words_of(line)) {
        if (word.ends_with('%')) {
          levels_.emplace_back(word);
        } else {
          words_.insert(key_of(word));
        }
      }
    }
    // Excel prints its 95% confidence limits before those at the level that the user asked for, so
    // the percentages are put in that order.
    std::ranges::stable_partition(levels_, [](const std::string& level) { return level == "95%"; });
  }

  bool is_empty() const { return words_.empty() && levels_.empty(); }

  // If these words include all those of the column title or label in `phrase`, removes them from
  // the set and returns that title.
  std::optional<std::string> take(const Phrase& phrase) {
    std::string text;
    for (const PhrasePart& part : phrase.parts) {
      if (part.is == PhrasePart::Is::words)
        text += respelt(part.text, std::to_array<Respelling>({{"⏎", " "}}));
    }
    std::multiset<std::string> rest = words_;
    std::string title;
    for (const std::string_view word : words_of(text)) {
      if (word.ends_with('%')) continue;
      const auto found = rest.find(key_of(word));
      if (found == rest.end()) return std::nullopt;
      rest.erase(found);
      title.append(title.empty() ? "" : " ").append(word);
    }
    if (title.empty()) return std::nullopt;
    words_ = std::move(rest);
    const PhrasePart* column = phrase.find(PhrasePart::Is::column);
    const bool has_own_level = text.contains('%');
    if (levels_.empty() || (!has_own_level && (column == nullptr || column->text != "lower")))
      return title;
    const std::string level = levels_.front();
    levels_.erase(levels_.begin());
    return has_own_level ? title + " " + level : level + " " + title;
  }

 private:
  std::multiset<std::string> words_;
  std::vector<std::string> levels_;
};

// The column titles of one table that a program prints: the usual ones, then the optional ones.
using KnownHeading = std::vector<Phrase>;

const std::vector<KnownHeading>& known_headings() {
  static const std::vector<KnownHeading> all = [] {
    std::vector<KnownHeading> found;
    for (const PrintLayout& layout : layouts()) {
      for (const std::string_view line : lines_of(wraps_its_cells(layout) ? layout.printed : "")) {
        if (!line.contains("{^")) continue;
        KnownHeading& heading = found.emplace_back(phrases_of(line, layout));
        for (const std::string_view more : lines_of(layout.also_read)) {
          if (more.contains("{^")) heading.append_range(phrases_of(more, layout));
        }
      }
    }
    return found;
  }();
  return all;
}

std::optional<std::string> heading_from(Lines lines) {
  const WordBag whole(lines);
  for (const KnownHeading& known : known_headings()) {
    WordBag bag = whole;
    std::string heading;
    std::size_t columns = 0;
    for (const Phrase& phrase : known) {
      const std::optional<std::string> title = bag.take(phrase);
      if (title) heading.append(columns++ == 0 ? "" : " ").append(*title);
    }
    if (bag.is_empty() && columns >= fewest_columns) return heading;
  }
  return std::nullopt;
}

// Joins lines such as "Adjusted R" and "Square 0.898" if they make one of Excel's labelled figures.
// The number may be on any of the lines.
std::optional<std::string> labelled_figure_from(Lines lines) {
  std::string label;
  std::vector<std::string_view> figures;
  for (const std::string& line : lines) {
    for (const std::string_view word : words_of(line)) {
      if (has_digit(word) || word == "?") {
        figures.push_back(word);
      } else {
        label.append(word).append(" ");
      }
    }
  }
  const std::string key = key_of(label);
  const auto has_label = [&](const Phrase& phrase) {
    return phrase.layout->program == Program::excel &&
           phrase.find(PhrasePart::Is::figure) != nullptr && phrase.parts[0].key == key;
  };
  if (figures.size() != 1 || std::ranges::none_of(vocabulary().sentences, has_label))
    return std::nullopt;
  return label.append(figures[0]);
}

// A line of a wrapped header has no numbers besides percentages. It has no tabs either, because a
// table with tabs has kept its cells and needs no repair.
bool may_be_in_heading(const std::string& line) {
  return !line.contains('\t') && std::ranges::none_of(words_of(line), [](std::string_view word) {
    return has_digit(word) && !word.ends_with('%');
  });
}

// Joins the first lines into one header row, and returns true, if their words make a known header.
bool unwrap_heading(std::span<std::string> lines) {
  const auto count =
      static_cast<std::size_t>(std::ranges::find_if_not(lines, may_be_in_heading) - lines.begin());
  const auto filled = std::ranges::count_if(
      lines.first(count), [](const std::string& line) { return !trimmed(line).empty(); });
  const std::optional<std::string> heading = filled > 1 && count <= most_lines_in_heading
                                                 ? heading_from(lines.first(count))
                                                 : std::nullopt;
  if (!heading) return false;
  std::ranges::fill(lines.first(count), "\n");
  lines[count - 1] = *heading;
  // The joined header is not aligned with the rows, so their spaces are collapsed. Otherwise values
  // would be assigned to columns by a position that means nothing.
  for (std::string& row : lines.subspan(count)) {
    if (may_be_in_heading(row)) break;
    row = excerpt_of(row, row.size());
  }
  return true;
}

void unwrap_label(std::span<std::string> lines) {
  if (key_of(lines[0]).empty() || !may_be_in_heading(lines[0])) return;
  for (std::size_t count = std::min(most_lines_in_label, lines.size()); count > 1; --count) {
    const std::optional<std::string> joined = labelled_figure_from(lines.first(count));
    if (!joined) continue;
    std::ranges::fill(lines.first(count), "\n");
    lines[0] = *joined;
    return;
  }
}

}  // namespace

// A line that has been merged into another is set to "\n", which no real line can equal, and is
// erased at the end.
void unwrap_labels(std::vector<std::string>& lines) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::span rest =
        std::span(lines).subspan(i, std::min(lines.size() - i, 4 * most_lines_in_heading));
    if (!trimmed(rest[0]).empty() && !unwrap_heading(rest)) unwrap_label(rest);
  }
  std::erase(lines, "\n");
}

}  // namespace sumsq
