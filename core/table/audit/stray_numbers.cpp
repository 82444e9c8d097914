#include "core/table/audit/stray_numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/table/audit/summary_labels.hpp"
#include "core/table/prose.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t rows_searched = 200;
constexpr std::size_t most_bytes_searched = 1000;
constexpr std::size_t longest_line_quoted = 60;

std::size_t digits_from(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

// Returns the digits at the end of `text` if they could be the first group of a number with
// thousands separators, such as "41" in "$41". There must be one to three, and not after a decimal
// mark. Otherwise the result is empty.
std::string_view leading_group(std::string_view text) {
  const std::size_t start = text.find_last_not_of("0123456789") + 1;
  const bool is_fraction = start > 0 && (text[start - 1] == '.' || text[start - 1] == ',');
  return text.size() - start > 3 || is_fraction ? "" : text.substr(start);
}

bool is_later_group(std::string_view text) { return digits_from(text, 0) == 3; }

bool is_capitalised(std::string_view name) {
  return lower_case(name.substr(0, 2)) != name.substr(0, 2);
}

// Returns whether the header suggests that two adjacent columns are halves of one number. Such
// evidence is needed because many real columns have three digits in every row.
bool names_suggest_pieces(const Table& table, const Column& left, const Column& right) {
  // A capitalised name followed by a lower-case one may be a single heading, such as
  // "Annual salary", that was split at its space along with the numbers.
  if (table.reading.header_rows > 0 && is_capitalised(left.name) && !is_capitalised(right.name) &&
      std::ranges::none_of(right.name, is_digit) && right.name.size() > 2 &&
      table.columns.size() > 2 && table.reading.delimiter != Delimiter::comma)
    return true;
  // A line of words that was taken for a title may be a header with fewer names than there are
  // columns.
  const bool is_unnamed = table.reading.header_rows == 0 &&
                          std::ranges::any_of(table.left_out, [&](const LeftOutLine& line) {
                            const LineShape shape(line.text);
                            return line.taken_for == Omission::title && shape.numbers == 0 &&
                                   shape.words > 1 && shape.words < table.columns.size() &&
                                   !shape.is_punctuated;
                          });
  return is_unnamed || (table.reading.row_names && !table.row_text(0).contains("  "));
}

std::optional<issue::NumberInPieces> pieces_in(const Table& table, const Column& left,
                                               const Column& right) {
  std::string example;
  bool has_leading_zero = false;
  bool are_round = true;
  bool has_glued_cells = left.holds_text();
  for (std::size_t row = 0; row < std::min(table.rows(), rows_searched); ++row) {
    const Field first = table.field_at(row, left);
    const Field second = table.field_at(row, right);
    std::string_view head = first.raw;
    take_suffix(head, ",");
    if (first.quoted || leading_group(head).empty() || !is_later_group(second.raw))
      return std::nullopt;
    const std::string_view gap(head.end(), second.raw.begin());
    // The two halves must be separated by a space, or by a comma and a space. In `Form::words` this
    // cannot be checked, because the spaces between cells have been replaced by tabs.
    if (gap != " " && gap != ", " && table.reading.form != Form::words) return std::nullopt;
    if (row == 0)
      example = std::string(leading_group(head)).append(gap == ", " ? gap : " ").append(second.raw);
    has_leading_zero |= second.raw.starts_with('0');
    are_round &= second.raw.ends_with("00") && table.reading.header_rows == 0;
    has_glued_cells &= is_digit(head.front());
  }
  const bool is_suspect = has_leading_zero || has_glued_cells ||
                          (are_round && table.columns.size() > 2) ||
                          names_suggest_pieces(table, left, right);
  return is_suspect ? std::optional(issue::NumberInPieces{example}) : std::nullopt;
}

std::string line_with_pieces_joined(std::string_view line) {
  std::string joined;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t gap = line.substr(at).starts_with(", ") ? 2 : 1;
    const bool is_gap = at + gap < line.size() && line[at + gap - 1] == ' ' &&
                        !leading_group(line.substr(0, at)).empty() &&
                        is_later_group(line.substr(at + gap));
    // A row needs at least two numbers, so `5 152 750` is read as 5 and 152 750, not as one number.
    const bool is_first_of_two =
        is_gap && LineShape(joined).numbers == 1 && !joined.contains("\u00A0") &&
        std::ranges::all_of(words_of(line.substr(at), ", "), is_later_group);
    if (is_gap && !is_first_of_two) {
      joined += "\u00A0";
      at += gap - 1;
    } else {
      joined += line[at];
    }
  }
  return joined;
}

// Returns whether an omitted line seems to contain a row of the table, as when a PDF joins the
// first or last row to the adjacent sentence. The end of the line nearest the table must have a
// number for each column, of a size similar to that column's values.
bool has_row_at_end(const Table& table, const LeftOutLine& line) {
  std::vector<std::string_view> words = words_of(line.text);
  const std::size_t width = table.columns.size();
  if (words.size() <= width || width < 2) return false;
  if (line.taken_for == Omission::title) {
    // If a header lies between this line and the rows, the line cannot contain the first row.
    if (table.reading.header_rows > 0) return false;
    words.erase(words.begin(), words.end() - static_cast<std::ptrdiff_t>(width));
  }
  return std::ranges::all_of(table.columns, [&](const Column& column) {
    const std::string_view word = words[&column - table.columns.data()];
    const std::optional<Cell> cell = read_number(word);
    if (!cell || column.kind != ColumnKind::number || !is_digit(word.back())) return false;
    const double value = cell->meanings[cell->meanings[0] ? 0 : 1].value_or(Decimal{}).value;
    double least = NAN;
    double most = NAN;
    for (const double other : column.numbers.values()) {
      least = std::fmin(least, other);
      most = std::fmax(most, other);
    }
    return std::abs(value - (least + most) / 2) <= 2 * (most - least);
  });
}

}  // namespace

std::optional<issue::NumberInPieces> find_pieces(const Table& table) {
  for (std::size_t j = table.columns.size(); j > 1 && table.rows() > 2; --j) {
    if (auto pieces = pieces_in(table, table.columns[j - 2], table.columns[j - 1])) return pieces;
  }
  return std::nullopt;
}

std::string with_pieces_joined(std::string_view text) {
  std::string joined;
  for (const std::string_view line : lines_of(text)) joined += line_with_pieces_joined(line) + '\n';
  return joined;
}

std::string first_number_in_pieces(std::string_view line) {
  const std::string joined = line_with_pieces_joined(line.substr(0, most_bytes_searched));
  for (const std::string_view word : words_of(joined)) {
    if (word.contains("\u00A0")) return respelt(word, std::to_array<Respelling>({{"\u00A0", " "}}));
  }
  return "";
}

std::optional<issue::SeveralTables> find_second_title(std::string_view title,
                                                      std::string_view line) {
  const std::vector<std::string_view> first = words_of(title);
  const std::vector<std::string_view> second = words_of(line);
  // The line must have as many words as the title, which rules out "Table 1 (continued)". If either
  // has a digit, they must also start with the same word, which rules out "Page 2".
  const bool are_alike = first.size() == second.size() && first != second &&
                         (first[0] == second[0] || (!has_digit(title) && !has_digit(line)));
  return are_alike ? std::optional(issue::SeveralTables{excerpt_of(line, longest_line_quoted)})
                   : std::nullopt;
}

std::optional<issue::NumbersLeftOut> find_data_left_out(const Table& table) {
  const auto variables = static_cast<std::size_t>(
      std::ranges::count(table.columns, ColumnKind::number, &Column::kind));
  std::optional<issue::NumbersLeftOut> found;
  for (const LeftOutLine& line : table.left_out) {
    const auto& [taken_for, text] = line;
    if (taken_for == Omission::total) continue;
    const LineShape shape(text);
    // A line 1, 2, 3 under the header is not lost data. Russian tables number their columns that
    // way.
    const bool counts_columns =
        taken_for == Omission::title && text.ends_with(std::to_string(shape.numbers));
    const bool is_row = shape.words == 0 ? shape.numbers >= std::max<std::size_t>(variables, 2) &&
                                               !shape.is_punctuated
                                         : has_row_at_end(table, line);
    const bool is_list =
        shape.is_dense() && shape.longest_run >= std::max<std::size_t>(table.rows(), 4);
    if ((!is_row && !is_list) || counts_columns || names_summary(text)) continue;
    if (!found) found = {excerpt_of(text, longest_line_quoted), 0};
    ++found->count;
  }
  return found;
}

}  // namespace sumsq
