#include "core/table/block.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "core/table/records.hpp"
#include "core/table/text_lines.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Up to this many rows may be lists, with one variable on each line, and not the rows of a table.
// That is the likelier reading when there are more numbers in each row than there are rows.
constexpr std::size_t most_lists = 5;
// The most lines that a header can take up in a table that was copied with one cell on each line.
constexpr std::size_t most_name_lines = 20;

class BlockFinder {
 public:
  explicit BlockFinder(std::vector<TextLine>& lines)
      : lines_(lines),
        usual_(usual_shape(lines).value_or(RowShape{})),
        per_row_(std::ranges::count(usual_.cells, 'N')) {
    std::set<std::string_view> list_names;
    for (TextLine& line : lines) {
      line.is_row = lines_up(line);
      // A line that starts with the name of an earlier list continues that list, even if it has
      // only one or two values.
      const std::string_view start = line.text.substr(0, line.text.find_first_of(" \t,;|:"));
      line.goes_on = line.shape.pattern.ends_with('N') && !line.shape.is_punctuated &&
                     list_names.contains(start);
      if (line.shape.longest_run > 2 && line.shape.pattern.starts_with('W'))
        list_names.insert(start);
    }
    for (TextLine& line : lines) line.goes_on &= list_names.size() <= most_lists;
  }

  // Returns the index of the block's first line and the index after its last line. Returns nothing
  // if no line looks like data.
  std::optional<std::pair<std::size_t, std::size_t>> find() {
    const std::vector<LineRun> all = line_runs();
    if (all.empty()) return std::nullopt;
    const LineRun main = std::ranges::max(all, {}, &LineRun::numbers);
    LineRun whole{main.first, main.end};
    for (const LineRun& other : all) {
      const bool goes_on = other.rows > 0 && main.rows > 0 && other.numbers > 1;
      if (!goes_on && 2 * other.numbers < main.numbers) continue;
      whole = {std::min(whole.first, other.first), std::max(whole.end, other.end),
               whole.numbers + other.numbers, whole.rows + other.rows};
    }
    const bool are_lists = whole.rows <= most_lists && whole.rows < per_row_ && per_row_ > 3;
    is_table_ = whole.rows > 1 && usual_.cells.size() > 1 && !are_lists &&
                5 * whole.rows * per_row_ > 3 * whole.numbers;
    while (whole.first + 1 < whole.end && is_stray(whole.first, whole.first + 1)) ++whole.first;
    while (whole.first + 1 < whole.end && is_stray(whole.end - 1, whole.end - 2)) --whole.end;
    const std::span inside = std::span(lines_).subspan(whole.first, whole.end - whole.first);
    has_word_lines_ = !std::ranges::all_of(inside, &TextLine::has_figures);
    while (whole.end < lines_.size() && may_be_row(lines_[whole.end])) ++whole.end;
    return {{with_names(whole.first), whole.end}};
  }

 private:
  struct LineRun {
    std::size_t first;
    std::size_t end;
    std::size_t numbers = 0;
    std::size_t rows = 0;
  };

  bool is_delimited() const { return usual_.delimiter != Delimiter::spaces; }

  bool lines_up(const TextLine& line) const {
    const std::string cells = cells_in(line, usual_.delimiter);
    if (!cells.contains('N')) return false;
    if (!is_delimited()) return cells == usual_.cells;
    return std::ranges::equal(cells, usual_.cells,
                              [](char own, char usual) { return own != 'W' || usual != 'N'; });
  }

  // Splits the lines into runs at each line of prose. Each run reaches from its first line of data
  // to its last.
  std::vector<LineRun> line_runs() const {
    std::vector<LineRun> found;
    bool is_open = false;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      const TextLine& line = lines_[i];
      is_open &= !line.breaks_block();
      if (!line.has_figures()) continue;
      if (!std::exchange(is_open, true)) found.push_back({i, i});
      found.back().end = i + 1;
      // Taken alone, the CSV row `9,79` looks like one number with a decimal comma, so a CSV row
      // counts as having at least the usual number of values.
      const bool is_split = line.is_row && usual_.delimiter == Delimiter::comma;
      found.back().numbers += std::max<std::size_t>(line.shape.numbers, is_split ? per_row_ : 1);
      found.back().rows += line.is_row ? 1 : 0;
    }
    return found;
  }

  // Returns whether a line at the top or bottom of the block should be cut off because it is not a
  // row, not even a damaged one. Examples are "Table 3 2019" and a page number. `inner` is the
  // index of the adjacent line on the table's side.
  bool is_stray(std::size_t index, std::size_t inner) const {
    const TextLine& line = lines_[index];
    // Above the header, the last line of a sentence, such as "$1,200.", may look like a row.
    if (line.is_row)
      return index < inner && line.shape.is_punctuated && !lines_[inner].has_figures();
    if (line.goes_on) return false;
    if (!line.has_figures()) return true;
    // A page footer may have a number at each end, as in "10-2 Regression 489".
    const bool is_footer = line.shape.pattern == "NWN" && line.follows_gap && index > inner;
    if (is_footer || (line.shape.numbers == 1 && usual_.cells.size() != 1)) {
      const bool is_apart =
          lines_[std::max(index, inner)].follows_gap || !lines_[inner].has_figures();
      return is_apart || (index < inner && line.shape.is_punctuated);
    }
    return is_table_ && (!lines_[inner].has_figures() ||
                         (line.shape.pattern.starts_with('W') && usual_.cells.starts_with('N')));
  }

  bool has_cell_on_each_line() const { return usual_.cells.size() == 1; }

  // Returns whether the line could list the values of a categorical variable, as in "sex: m, f, f".
  bool may_be_list_of_words(const TextLine& line) const {
    const std::size_t items = words_of(line.text, " \t,;|").size();
    return line.shape.numbers == 0 && !line.shape.is_punctuated && per_row_ > 2 &&
           items >= per_row_;
  }

  // Returns whether a line directly below the block could be a row with mistakes in it. Such a line
  // is kept in the table, so that the user is told about the mistakes.
  bool may_be_row(const TextLine& line) const {
    if (line.follows_gap) return false;
    if (has_cell_on_each_line())
      return has_word_lines_ && !has_digit(line.text) && line.shape.words < 3;
    if (!is_table_)
      return may_be_list_of_words(line) ||
             (is_delimited() && line.shape.numbers == 0 &&
              cells_in(line, usual_.delimiter).size() == usual_.cells.size() &&
              !line.shape.is_punctuated);
    const std::string cells = is_delimited() ? cells_in(line, usual_.delimiter) : "";
    if (cells.empty()) return false;
    std::vector<Field> fields;
    Records(line.text, usual_.delimiter).next(fields, usual_.cells.size());
    if (fields[0].raw.contains(':') || LineShape(fields[0].raw).words > 3) return false;
    const bool fits = cells.size() == usual_.cells.size();
    if (fits && cells[0] == 'W' && usual_.cells[0] == 'W') return line.shape.words <= longest_label;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const bool is_misplaced = cells[i] == 'W' && usual_.cells[i] == 'N';
      if (is_misplaced && (!fits || fields[i].raw.contains(' ') || !cells.contains('N')))
        return false;
    }
    return fits || cells.contains('N');
  }

  // Checks whether a line has enough cells to be the header. A header may have one cell fewer than
  // the data rows, because row names need no heading. A title such as "Height, weight and age" does
  // not count, although it has a comma. `is_nearest` says that the line is directly above the data.
  bool splits_like_header(const TextLine& line, std::string_view cells, bool is_nearest) const {
    const bool is_title = !is_nearest && line.shape.numbers > 0 && line.shape.words > 2;
    return cells.size() > 1 && cells.size() + 1 >= usual_.cells.size() &&
           (!is_title || cells.contains('N')) &&
           (usual_.delimiter != Delimiter::comma || !line.text.contains(", "));
  }

  // Returns whether the line at `index` could be a part of the header of the data that start at
  // line `first`. In general, only the line directly above the data may contain numbers.
  bool may_be_names(std::size_t index, std::size_t first) const {
    const TextLine& line = lines_[index];
    const bool is_nearest = index + 1 == first;
    const bool are_pairs =
        trimmed(lines_[first].text).find_first_of("([{") == 0 && !usual_.cells.contains('W');
    if (line.shape.numbers > 0 && (are_pairs || (line.shape.is_punctuated && !is_nearest)))
      return false;
    // With one cell on each line, a blank line separates a title from the column names below it.
    // That does not apply if the data are double-spaced too.
    if (has_cell_on_each_line() && !is_nearest && lines_[index + 1].follows_gap &&
        !lines_[first].follows_gap)
      return false;
    const std::string cells = is_delimited() ? cells_in(line, usual_.delimiter) : "";
    if (splits_like_header(line, cells, is_nearest)) return true;
    const bool is_sentence = line.shape.is_sentence();
    if (has_cell_on_each_line())
      return !is_sentence && line.shape.words <= 2 * longest_label &&
             (line.shape.numbers == 0 || line.shape.words < 3);
    if (!is_table_ && !has_word_lines_)
      return may_be_list_of_words(line) || (is_nearest && line.shape.numbers == 0 && !is_sentence);
    if (!has_digit(line.text)) return is_nearest || !is_sentence;
    const bool lacks_delimiter = is_delimited() && cells.empty() && line.shape.words > 2;
    return !is_sentence && (line.shape.numbers == 0 || (is_nearest && !lacks_delimiter));
  }

  std::size_t with_names(std::size_t first) const {
    std::size_t top = first;
    // In a delimited table, any number of rows without values may come before the first row of
    // numbers.
    const std::size_t most = is_delimited() ? lines_.size() : most_name_lines;
    // Step over a sentence that stands between the header and the rows. This needs a delimiter
    // other than spaces, because with spaces a title could be mistaken for the header.
    if (top > 1 && is_delimited() && is_table_ && lines_[top - 1].shape.is_sentence() &&
        cells_in(lines_[top - 1], usual_.delimiter).empty() &&
        !lines_[top - 2].shape.is_punctuated &&
        cells_in(lines_[top - 2], usual_.delimiter) == std::string(usual_.cells.size(), 'W'))
      top -= 2;
    while (top > 0 && first - top < most && may_be_names(top - 1, first)) --top;
    return top;
  }

  const std::vector<TextLine>& lines_;
  RowShape usual_;
  // The number of values in a typical data row, that is, one with the commonest pattern of cells.
  std::size_t per_row_;
  // Whether the block has lines of words among its data, such as a name above each list.
  bool has_word_lines_ = false;
  // Whether most of the data's numbers are in lines with the same pattern of cells, as in a table.
  bool is_table_ = false;
};

}  // namespace

TableBlock find_block(std::string_view text, std::size_t start,
                      std::span<const std::size_t> taken) {
  auto [lines, after_middle] = lines_near_ends(text, start);
  TableBlock block{start, text.size()};
  const auto found = BlockFinder(lines).find();
  if (!found) return block;

  auto [first, end] = *found;
  const auto start_of = [&](std::size_t i) -> std::size_t {
    return lines[i].text.data() - text.data();
  };
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!std::ranges::contains(taken, start_of(i))) continue;
    first = std::min(first, i);
    end = std::max(end, i + 1);
  }
  // The middle of a long text is not examined, so it must stay inside the range of the data.
  if (after_middle && first >= *after_middle) first = 0;
  if (after_middle && end <= *after_middle) end = lines.size();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i < first || i >= end)
      (i < first ? block.above : block.below).push_back(trimmed(lines[i].text));
  }
  if (first > 0) block.start = start_of(first);
  if (end < lines.size()) block.end = start_of(end);
  return block;
}

}  // namespace sumsq
