#include "core/table/text_lines.hpp"

#include <algorithm>
#include <map>

#include "core/table/cells/cell.hpp"
#include "core/table/records.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t lines_at_each_end = 150;
constexpr std::size_t most_bytes_at_each_end = 100'000;
constexpr std::size_t most_cells_compared = 200;
constexpr std::size_t most_lines_in_cell = 20;

// Returns the line at `start`, together with the following lines if a quoted cell continues on
// them.
std::string_view record_at(std::string_view text, std::size_t start) {
  const auto part = [&](std::size_t lines) {
    return text.substr(start, after_lines(text, lines, start) - start);
  };
  const auto is_closed = [](std::string_view some) {
    return std::ranges::count(some, '"') % 2 == 0;
  };
  const std::string_view line = part(1);
  // An unmatched quote at the end of a line opens a multi-line string in a script, and not a cell.
  if (is_closed(line) || trimmed(line).ends_with('"')) return line;
  for (std::size_t lines = 2; lines <= most_lines_in_cell; ++lines) {
    if (is_closed(part(lines))) return part(lines);
  }
  return line;
}

// Appends to `lines` the non-blank lines from `start` on. It stops at the offset `end` or after
// reading `most` lines, and returns the offset that it reached.
std::size_t add_lines(std::string_view text, std::size_t start, std::size_t end, std::size_t most,
                      std::vector<TextLine>& lines) {
  for (bool follows_gap = false; start < end && most > 0; --most) {
    const std::string_view line = record_at(text, start);
    start += line.size();
    const bool is_blank = line.find_first_not_of("-=_:+|,; \t\r\n") == std::string_view::npos ||
                          trimmed(line).empty() || line.starts_with("```");
    // A line with a single dash is a missing value, and not a horizontal rule.
    const bool is_gap = is_blank && trimmed(line) != "-";
    if (!is_gap) lines.push_back({line, LineShape(line), follows_gap});
    follows_gap = is_gap;
  }
  return start;
}

// Returns the offset at which the last `lines_at_each_end` lines begin, but not less than `first`.
std::size_t start_of_last_lines(std::string_view text, std::size_t first) {
  std::size_t at = text.size();
  for (std::size_t i = 0; i < lines_at_each_end && text.size() - at < most_bytes_at_each_end; ++i) {
    at = at > first ? text.find_last_of("\r\n", at - 1) : std::string_view::npos;
    if (at == std::string_view::npos || at < first) return first;
  }
  return at + 1;
}

// Returns the cell's letter in a row's pattern: N for a value, W for words, or a dot for either. A
// mistyped number such as "8l" gets a dot, so that its row stays in the table and is reported.
char cell_letter(const Field& field) {
  const Cell cell = read_cell(field.raw);
  if (cell.is_value()) return 'N';
  return cell.is_text() && (field.raw.contains(' ') || !has_digit(field.raw)) ? 'W' : '.';
}

}  // namespace

LinesNearEnds lines_near_ends(std::string_view text, std::size_t start) {
  LinesNearEnds found;
  const std::size_t middle =
      add_lines(text, start, std::min(text.size(), start + most_bytes_at_each_end),
                lines_at_each_end, found.lines);
  const std::size_t last_start = start_of_last_lines(text, middle);
  if (last_start > middle) found.after_middle = found.lines.size();
  add_lines(text, last_start, text.size(), text.size(), found.lines);
  return found;
}

std::string cells_in(const TextLine& line, Delimiter delimiter) {
  if (delimiter == Delimiter::spaces) {
    const LineShape& shape = line.shape;
    const bool is_prose =
        (shape.is_punctuated && shape.words > 1) || shape.words > longest_label * shape.numbers;
    return is_prose ? "" : shape.pattern;
  }
  if (!line.text.contains(spelling_of(delimiter))) return "";
  std::vector<Field> fields;
  Records(line.text, delimiter).next(fields, most_cells_compared);
  std::string cells;
  for (const Field& field : fields) cells += cell_letter(field);
  return cells;
}

std::optional<RowShape> usual_shape(const std::vector<TextLine>& lines) {
  std::map<RowShape, std::size_t> counts;
  using enum Delimiter;
  for (const Delimiter delimiter : {tab, semicolon, pipe, comma, spaces}) {
    for (const TextLine& line : lines) ++counts[{delimiter, cells_in(line, delimiter)}];
  }
  std::optional<RowShape> usual;
  // The winning pattern must hold more than half as many numbers as the longest run on any one
  // line. Otherwise two similar lines of prose could outweigh one long line of (x, y) pairs.
  std::size_t most = 0;
  for (const TextLine& line : lines) most = std::max(most, line.shape.longest_run / 2);
  for (const auto& [shape, count] : counts) {
    // Tabs, semicolons and bars get more weight, because spaces and commas also occur inside cells.
    const std::size_t weight = shape.delimiter < comma ? 3 : 1;
    const std::size_t numbers = weight * count * std::ranges::count(shape.cells, 'N');
    if (count < 2 || numbers <= most) continue;
    usual = shape;
    most = numbers;
  }
  return usual;
}

}  // namespace sumsq
