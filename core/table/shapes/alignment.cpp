// Reads fixed-width tables, whose columns are lined up with spaces. The alignment shows where the
// cells are, even if some are blank or contain spaces.
#include <algorithm>

#include "core/table/prose.hpp"
#include "core/table/shapes/shapes.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// A word with the range of character positions that it covers in a monospaced font. `right` is the
// position after its end.
struct PlacedWord {
  std::string_view text;
  std::size_t left;
  std::size_t right;
};

std::vector<PlacedWord> placed_words(std::string_view line) {
  std::vector<PlacedWord> words;
  std::size_t column = 0;
  std::size_t passed = 0;
  const auto advance_to = [&](const char* end) {
    for (; line.data() + passed < end; ++passed) {
      // A Chinese character is two positions wide.
      const auto byte = static_cast<unsigned char>(line[passed]);
      column += starts_character(line[passed]) ? 1 : 0;
      column += byte >= 0xE3 && byte <= 0xE9 ? 1 : 0;
    }
    return column;
  };
  for (const std::string_view word : words_of(line)) {
    const std::size_t left = advance_to(std::to_address(word.begin()));
    words.push_back({word, left, advance_to(std::to_address(word.end()))});
  }
  return words;
}

// Returns the ranges of character positions that are covered by a word in at least one line. Each
// range (band) is a column of the table, and the gaps between them are blank in every line.
std::vector<PlacedWord> bands_of(std::span<const std::string_view> lines) {
  std::vector<PlacedWord> all;
  for (const std::string_view line : lines) {
    if (!is_filler({Field{line}})) std::ranges::copy(placed_words(line), std::back_inserter(all));
  }
  std::ranges::sort(all, {}, &PlacedWord::left);
  std::vector<PlacedWord> bands;
  for (const PlacedWord& word : all) {
    if (bands.empty() || word.left > bands.back().right) bands.push_back(word);
    bands.back().right = std::max(bands.back().right, word.right);
  }
  return bands;
}

// Splits a line into one cell for each band (the range of positions of a column). A word that lies
// between bands, such as "study" in the heading "study hours", joins the word one space away.
std::vector<std::string> cells_of(std::string_view line, const std::vector<PlacedWord>& bands) {
  std::vector<std::string> cells(bands.size());
  const std::vector<PlacedWord> words = placed_words(line);
  std::size_t previous = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto next = std::ranges::upper_bound(bands, words[i].left, {}, &PlacedWord::right);
    std::size_t band = std::min<std::size_t>(next - bands.begin(), bands.size() - 1);
    const bool follows = i > 0 && words[i].left == words[i - 1].right + 1;
    const bool leads = i + 1 < words.size() && words[i + 1].left == words[i].right + 1;
    if (words[i].right <= bands[band].left && follows && !leads) band = previous;
    cells[band].append(cells[band].empty() ? "" : " ").append(words[i].text);
    previous = band;
  }
  return cells;
}

const Row* header_among(std::span<const Row> above) {
  if (above.empty()) return nullptr;
  const Row* last = &above.back();
  // If several comment lines come before the data, the last is not a header aligned with the
  // columns.
  if (above.size() > 1 && last->line.starts_with('#') && (last - 1)->line.starts_with('#'))
    return nullptr;
  // pandas prints the name of its index on a separate line, so the header is the line above that.
  return above.size() > 1 && last->extent == 1 && (last - 1)->indented ? last - 1 : last;
}

// Returns whether splitting at spaces already gives the header and every row the right number of
// cells. In that case the alignment is not needed.
bool splits_at_spaces(const Row* header, std::span<const Row> body, std::size_t width) {
  const bool header_fits =
      header == nullptr || header->fits(width) || (header->indented && header->extent + 1 == width);
  return header_fits && std::ranges::all_of(body, [&](const Row& row) {
           return row.values == 0 || row.fits(width);
         });
}

// Returns whether a cell holds two numbers, which shows that the lines were not really aligned.
bool holds_two_numbers(const std::string& cell) {
  return cell.contains(' ') && is_glued({cell}, Cell::Type::text) &&
         read_cell(cell).type != Cell::Type::date;
}

// Splits a line at each run of two or more spaces. Tables typed by hand often have such gaps
// between cells without being aligned.
std::vector<std::string> cells_between_gaps(std::string_view line) {
  std::vector<std::string> cells;
  for (line = trimmed(line); !line.empty(); line = trimmed(line)) {
    cells.emplace_back(line.substr(0, line.find("  ")));
    line.remove_prefix(cells.back().size());
  }
  return cells;
}

// Returns whether splitting at runs of two or more spaces gives every line as many cells as the
// header. The last line may have half as many, as when a table is printed in two blocks side by
// side.
bool has_wide_gaps(std::string_view header, std::span<const std::string_view> body) {
  const std::size_t width = cells_between_gaps(header).size();
  return width > 1 && std::ranges::all_of(body, [&](const std::string_view& line) {
           const std::size_t count = cells_between_gaps(line).size();
           return count == width || is_filler({Field{line}}) ||
                  (&line == &body.back() && 2 * count == width && width > 2);
         });
}

bool is_prose_line(std::string_view line) {
  return !trimmed(line).contains("  ") && is_prose(line);
}

// Finds where the data begins. When spaces separate the cells, a row with a blank cell has fewer
// cells than a full row, so rows with values directly above the first full row are data too.
std::vector<Row>::const_iterator first_row_of_values(const Sample& sample) {
  const std::vector<Row>& rows = sample.rows;
  auto first = sample.first_full_row();
  if (first == rows.end()) return first;
  while (first != rows.begin() && (first - 1)->values > 0 && (first - 1)->end == first->start)
    --first;
  return first;
}

}  // namespace

std::optional<std::string> from_alignment(std::string_view text, const Sample& sample) {
  if (sample.delimiter != Delimiter::spaces || text.contains('\t') || !text.contains("  "))
    return std::nullopt;
  const std::vector<Row>& rows = sample.rows;
  const auto first = first_row_of_values(sample);
  if (first == rows.end()) return std::nullopt;
  const Row* header = header_among({rows.begin(), first});
  if (splits_at_spaces(header, {first, rows.end()}, sample.width)) return std::nullopt;

  const std::vector<std::string_view> lines = lines_of(text);
  const std::size_t top = line_at(text, first->start) - 1;
  std::size_t bottom = lines.size();
  while (bottom > top && !has_digit(lines[bottom - 1])) --bottom;
  const std::string_view names = header == nullptr ? "" : header->line;
  std::vector<std::string_view> body(lines.begin() + static_cast<std::ptrdiff_t>(top),
                                     lines.begin() + static_cast<std::ptrdiff_t>(bottom));
  std::erase_if(
      body, [&](std::string_view line) { return is_prose_line(line) || trimmed(line) == names; });
  const std::vector<PlacedWord> bands = bands_of(body);
  const bool goes_by_gaps = has_wide_gaps(names, body) && !text.contains('"');
  if (!goes_by_gaps && (bands.size() < 2 || bands.size() * lines.size() > 4 * text.size()))
    return std::nullopt;
  const std::size_t header_line = header == nullptr ? top : line_at(text, header->start) - 1;

  std::string result;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool in_table = i == header_line || (i >= top && i < bottom && !is_prose_line(lines[i]));
    std::vector cells{std::string(lines[i])};
    if (in_table) cells = goes_by_gaps ? cells_between_gaps(lines[i]) : cells_of(lines[i], bands);
    if (in_table && i >= top && !is_filler({Field{lines[i]}}) &&
        std::ranges::any_of(cells, holds_two_numbers))
      return std::nullopt;
    result += tab_separated(cells);
  }
  return result;
}

}  // namespace sumsq
