// Reads tables copied from a PDF, in which a single space may either separate two cells or lie
// inside one, as in "New York 4 38".
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "core/table/prose.hpp"
#include "core/table/shapes/list_line.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Words = std::span<const std::string_view>;
using Phrases = std::vector<std::string>;

constexpr std::string_view binding_words = "of in per on for at to by the and & / = в на за по и с";

std::string phrase_of(Words words) { return {words.front().begin(), words.back().end()}; }

// Splits a row into cells. Consecutive words are joined into one label, and if `with_units` is
// true, a unit is joined to the number before it.
Phrases phrases_in_row(std::string_view line, bool with_units) {
  Phrases cells;
  bool after_word = false;
  bool after_number = false;
  std::vector<Field> fields;
  Records(line, Delimiter::spaces).next(fields, line.size());
  for (const Field& field : fields) {
    const Cell cell = read_cell(field.raw);
    const bool is_word = !field.quoted && cell.is_text() && !is_digit(field.raw.front());
    const bool is_suffix = with_units && after_number && is_unit(field.raw);
    if (is_suffix || (is_word && after_word)) {
      cells.back().append(" ").append(field.raw);
    } else {
      cells.push_back(field.text());
    }
    after_word = is_word && !is_suffix;
    after_number = cell.type == Cell::Type::number;
  }
  return cells;
}

// Joins a number that lies between two words into the row's label, if the row has too many cells.
// In "Merc 450 SL 4 81", the label is "Merc 450 SL".
void join_inner_numbers(Phrases& cells, std::size_t width) {
  const auto is_word = [](const std::string& cell) { return read_cell(cell).is_text(); };
  while (cells.size() > width + 1 && is_word(cells[0]) && is_word(cells[2])) {
    cells[0] += " " + cells[1] + " " + cells[2];
    cells.erase(cells.begin() + 1, cells.begin() + 3);
  }
}

bool is_marker(std::string_view word) {
  return word.size() <= 2 && std::string_view("xyXY").contains(word.front()) &&
         (word.size() == 1 || is_digit(word[1]));
}

// Scores the gap before word `at` of a header. The higher the score, the more likely it is that a
// new column name starts there.
int strength_of_gap(Words words, std::size_t at) {
  const std::string_view before = words[at - 1];
  const std::string_view word = words[at];
  const std::string_view so_far(words.front().begin(), before.end());
  if (std::ranges::count(so_far, '(') > std::ranges::count(so_far, ')')) return -9;
  if (word.begin() - before.end() > 1 || *before.end() == '\t') return 5;
  if (!is_letter(word.front()) || before.ends_with(',')) return -3;
  const bool markers_trail = is_marker(words.back()) || !is_marker(words.front());
  if (is_marker(markers_trail ? before : word)) return 4;
  if (is_marker(markers_trail ? word : before)) return -3;
  if (before.ends_with(')')) return 3;
  if (is_among(word, binding_words) || is_among(before, binding_words)) return -2;
  const bool is_capital = lower_case(word.substr(0, 2)) != word.substr(0, 2);
  return (is_capital ? 1 : 0) - (word.size() > 4 && word.ends_with("ed") ? 1 : 0);
}

// Splits a header's words into `width` names by cutting at the gaps with the highest scores.
// Returns nothing if a tie leaves the cuts undecided.
std::optional<Phrases> split_names(Words words, std::size_t width, bool is_numbered) {
  if (words.size() < width || width == 0) return std::nullopt;
  // Two weak hints break ties. A column of row numbers usually has a one-word name. Otherwise, if
  // there are about twice as many words as columns, each name probably has two words.
  const bool in_pairs = !is_numbered && words.size() + 1 >= 2 * width && words.size() <= 2 * width;
  std::vector<std::pair<int, std::size_t>> gaps;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const bool is_even =
        in_pairs && (words.size() - at) % 2 == 0 && (words.size() % 2 == 0 || width > 2);
    const bool is_likely = is_even || (is_numbered && at == 1);
    gaps.emplace_back(-2 * strength_of_gap(words, at) - (is_likely ? 1 : 0), at);
  }
  std::ranges::sort(gaps);
  const std::size_t cuts = width - 1;
  if (cuts > 0 && cuts < gaps.size() && gaps[cuts - 1].first == gaps[cuts].first)
    return std::nullopt;
  std::set<std::size_t> ends{words.size()};
  for (const auto& gap : std::span(gaps).first(cuts)) ends.insert(gap.second);
  Phrases names;
  std::size_t start = 0;
  for (const std::size_t end : ends) {
    if (read_cell(words[start]).is_value()) return std::nullopt;
    names.push_back(phrase_of(words.subspan(start, end - start)));
    start = end;
  }
  return names;
}

std::optional<Phrases> names_in(std::string_view line, std::size_t width, bool has_labels,
                                bool is_numbered = false) {
  constexpr std::size_t most_words = 200;
  const std::vector<std::string_view> words = words_of(line);
  if (words.empty() || words.size() > most_words) return std::nullopt;
  if (words[0] == "input" && words.size() == width + 1)
    return Phrases(words.begin() + 1, words.end());
  // The header has one name too few. That is normal if the first column holds row labels, which
  // then get an empty name. Otherwise the header stays short, so that the mistake is reported.
  if (words.size() + 1 == width && width > 2) {
    Phrases names(has_labels ? 1 : 0);
    names.insert(names.end(), words.begin(), words.end());
    return names;
  }
  // If the table is printed in blocks side by side, split one block's names and repeat them.
  for (std::size_t blocks = width / 2; blocks > 0; --blocks) {
    const std::size_t period = words.size() / blocks;
    if (width % blocks != 0 || words.size() % blocks != 0 ||
        !std::ranges::equal(std::span(words).subspan(period),
                            std::span(words).first(words.size() - period)))
      continue;
    std::optional<Phrases> names =
        split_names(std::span(words).first(period), width / blocks, is_numbered);
    for (std::size_t i = 0; names && names->size() < width; ++i)
      names->push_back(std::string((*names)[i]));
    return names;
  }
  return std::nullopt;
}

struct WordLine {
  std::string_view text;
  // The line's cells. This is empty if the line has no values, and so cannot be an observation.
  Phrases cells;
  bool is_prose;
};

std::size_t usual_width_of(const std::vector<WordLine>& lines) {
  std::map<std::size_t, std::size_t> counts;
  std::size_t width = 0;
  for (const WordLine& line : lines) {
    if (!line.cells.empty() && !line.is_prose && ++counts[line.cells.size()] > counts[width])
      width = line.cells.size();
  }
  return width;
}

// Returns whether the table has units after its numbers, as in "5 kg". A word counts as a unit only
// if every row has it in the same position.
bool has_units(const Sample& sample) {
  for (std::size_t i = 1; i < sample.width; ++i) {
    std::set<std::string_view> words;
    for (const Row& row : sample.rows) {
      if (row.fits(sample.width) && row.is_value(i - 1))
        words.insert(row.fields[i].raw.substr(0, 3));
    }
    const auto first = std::ranges::find_if(
        sample.rows, [&](const Row& row) { return row.fits(sample.width) && row.is_value(i - 1); });
    if (words.size() == 1 && is_unit(first->fields[i].raw)) return true;
  }
  return false;
}

// Returns whether splitting at every space already gives a good table: every row has the right
// number of cells, and the header has no multi-word names to join.
bool needs_no_joining(const Sample& sample) {
  const auto first = sample.first_full_row();
  // R and pandas indent the header above row names. Such a header may be short and needs no
  // joining.
  const bool is_printed =
      std::any_of(sample.rows.begin(), first, [](const Row& row) { return row.indented; });
  // The line above the first full row may be a row of data whose label contains a space.
  if (first != sample.rows.begin() && (first - 1)->values > 1 && (first - 1)->is_text(1) &&
      !is_printed)
    return false;
  if (first != sample.rows.begin() && first != sample.rows.end() &&
      !(first - 1)->fits(sample.width) && !is_printed &&
      names_in((first - 1)->line, sample.width, first->is_text(0)))
    return false;
  return std::all_of(first, sample.rows.end(),
                     [&](const Row& row) { return row.fits_with_values(sample.width); });
}

std::vector<WordLine> word_lines(std::string_view text, bool with_units) {
  std::vector<WordLine> lines;
  for (const std::string_view line : lines_of(text)) {
    Phrases cells =
        has_digit(line) && !line.starts_with('#') ? phrases_in_row(line, with_units) : Phrases{};
    if (count_values(cells) == 0) cells.clear();
    lines.push_back({trimmed(line), std::move(cells), is_prose(line)});
  }
  return lines;
}

const WordLine* header_above(std::span<const WordLine> above, bool has_labels) {
  while (!above.empty() && above.back().text.find_first_not_of("-=_ ") == std::string_view::npos)
    above = above.first(above.size() - 1);
  if (above.empty() || above.back().is_prose || above.back().text.starts_with("# ")) return nullptr;
  // A line with one label and some values may be a damaged row, so it is not taken as the header.
  const Phrases& cells = above.back().cells;
  return has_labels && cells.size() - count_values(cells) == 1 ? nullptr : &above.back();
}

}  // namespace

std::optional<std::string> from_words(std::string_view text, const Sample& sample) {
  if (sample.delimiter != Delimiter::spaces) return std::nullopt;
  const bool with_units = has_units(sample);
  if (!with_units && needs_no_joining(sample)) return std::nullopt;
  std::vector<WordLine> lines = word_lines(text, with_units);
  const std::size_t width = usual_width_of(lines);
  if (width < 2) return std::nullopt;
  const auto is_usual = [&](const WordLine& line) {
    return line.cells.size() == width && !line.is_prose;
  };
  const bool has_labels =
      read_cell(std::ranges::find_if(std::views::reverse(lines), is_usual)->cells[0]).is_text();
  const auto is_row = [&](const WordLine& line) {
    if (is_usual(line)) return has_labels || !read_cell(line.cells[0]).is_text();
    return line.cells.size() == width && has_labels && width > 2 &&
           count_values(line.cells) + 1 == width;
  };
  for (WordLine& line : lines) join_inner_numbers(line.cells, width);
  const auto first_row = std::ranges::find_if(lines, is_row);
  const WordLine* header = header_above({lines.begin(), first_row}, has_labels);
  const bool is_numbered = width > 2 && first_row != lines.end() && first_row->cells[0] == "1";
  const std::optional<Phrases> names =
      header != nullptr ? names_in(header->text, width, has_labels, is_numbered) : std::nullopt;

  std::string result;
  for (const WordLine& line : lines) {
    if (names && line.text == header->text) {
      result += tab_separated(*names);
    } else if (line.is_prose ? is_row(line) : !line.cells.empty()) {
      result += tab_separated(line.cells);
    } else {
      result += tab_separated(std::array{std::string(line.text)});
    }
  }
  return result;
}

}  // namespace sumsq
