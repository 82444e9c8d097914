#include "core/table/edit.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/table/cells/cell.hpp"
#include "core/table/read.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

std::string as_written_in(const Column& column, std::string value) {
  const double number = parse_decimal(value).value_or(Decimal{}).value;
  if (column.kind == ColumnKind::date) return iso_date(number);
  if (units::is_time(column.unit)) return time_text(number, column.unit);
  if (column.unit == units::quarter) {
    const auto quarters = std::llround(4 * std::clamp(number, 1800.0, 2100.0));
    return std::to_string(quarters / 4) + "Q" + std::to_string(quarters % 4 + 1);
  }
  if (column.is_logical) return number < 0.5 ? "FALSE" : "TRUE";
  const std::size_t point = value.find('.');
  // Write 1.255 as 1.2550, so that its decimal mark cannot be mistaken for a thousands separator.
  if (point != std::string::npos && point + 4 == value.size() && !value.contains('e')) value += '0';
  if (point != std::string::npos && column.convention.mark == DecimalMark::comma)
    value[point] = ',';
  return value + column.unit;
}

std::string as_field(const std::string& text, Delimiter delimiter) {
  // An empty cell is written as NA. Otherwise later cells could shift left, or the whole row could
  // be skipped as blank.
  if (trimmed(text).empty()) return "NA";
  const bool needs_quotes = text.contains(spelling_of(delimiter)) || text.contains("，") ||
                            text.find_first_of("\"'\t\r\n") != std::string::npos;
  return needs_quotes ? in_quotes(text) : text;
}

using Grid = std::vector<std::vector<std::string>>;

std::vector<std::string> cells_of(const Table& table, std::size_t row) {
  const std::vector<Field> fields = table.fields_of(row);
  std::vector<std::string> cells;
  cells.reserve(table.columns.size());
  for (const Column& column : table.columns)
    cells.push_back(table.is_missing(row, column) ? "NA" : fields[column.field].text());
  return cells;
}

// Returns the table as rows of strings, with the column names as the first row.
Grid grid_of(const Table& table) {
  Grid grid{table.names()};
  for (std::size_t row = 0; row < table.rows(); ++row) grid.push_back(cells_of(table, row));
  return grid;
}

// Tries to read clipboard text without tabs as a table with several numeric columns. Returns
// nothing if it should be pasted as one column, which is how a spreadsheet copies one. So lines
// such as `1,250` and `68,5` stay whole, but `4.5,9` is split.
std::optional<Grid> as_several_columns(const std::string& text, const Table& table) {
  const std::vector<std::string_view> lines = words_of(text, "\r\n");
  const auto is_value = [](std::string_view line) { return read_cell(line).is_value(); };
  if (text.contains('\t') || 2 * std::ranges::count_if(lines, is_value) > std::ssize(lines))
    return std::nullopt;
  try {
    const Table read =
        read_table(text, {.transposed = false, .totals = false, .usual_mark = table.usual_mark});
    if (std::ranges::count(read.columns, ColumnKind::number, &Column::kind) < 2)
      return std::nullopt;
    Grid grid = grid_of(read);
    if (read.reading.header_rows == 0) grid.erase(grid.begin());
    return grid;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

Grid clipboard_cells(const std::string& text, const Table& table) {
  if (std::optional<Grid> several = as_several_columns(text, table)) return std::move(*several);
  Grid grid;
  Records records(text, Delimiter::tab);
  for (std::vector<Field> fields; records.next(fields, limits::columns + 1) > 0;) {
    std::vector<std::string>& cells = grid.emplace_back();
    for (const Field& field : fields) cells.push_back(field.text());
  }
  return grid;
}

// Returns whether pasted cells start with a header: a row with words and no values, followed by a
// row that has a value.
bool starts_with_headings(const Grid& block) {
  const auto has_value = [](const std::vector<std::string>& cells) {
    return std::ranges::any_of(cells,
                               [](const std::string& cell) { return read_cell(cell).is_value(); });
  };
  const auto is_word = [](const std::string& cell) { return read_cell(cell).is_text(); };
  return block.size() > 1 && !has_value(block[0]) && std::ranges::any_of(block[0], is_word) &&
         has_value(block[1]);
}

}  // namespace

std::string edited_text(const Table& table, const RowEdit& edit) {
  const Delimiter delimiter = table.reading.delimiter;
  const bool adding = edit.row > table.rows();
  const std::size_t row = std::clamp<std::size_t>(edit.row, 1, table.rows()) - 1;
  std::vector<std::optional<std::string>> written(table.width);
  for (const Column& column : table.columns) {
    const auto cell = std::ranges::find(edit.cells, column.name, &CellEdit::column);
    if (cell != edit.cells.end()) {
      written[column.field] =
          as_field(cell->is_value ? as_written_in(column, cell->text) : cell->text, delimiter);
    } else if (adding) {
      written[column.field] = "NA";
    }
  }

  const std::vector<Field> fields = table.fields_of(row);
  const std::string_view text = table.text;
  const auto start_of = [&](const Field& field) {
    return field.raw.data() - text.data() - (field.quoted ? 1 : 0);
  };
  const auto end_of = [&](const Field& field) {
    return start_of(field) + field.raw.size() + (field.quoted ? 2 : 0);
  };
  std::string result = table.unblanked.empty() ? table.text + table.below : table.unblanked;
  if (adding) {
    std::string line = "\n";
    for (std::size_t i = 0; i < table.width; ++i)
      line.append(i > 0 ? spelling_of(delimiter) : "").append(written[i].value_or(""));
    return result.insert(std::min(text.find_first_of("\r\n", end_of(fields.back())), text.size()),
                         line);
  }
  for (std::size_t i = table.width; i-- > 0;) {
    if (const std::optional<std::string>& cell = written[i]) {
      result.replace(start_of(fields[i]), end_of(fields[i]) - start_of(fields[i]), *cell);
    }
  }
  return result;
}

std::string pasted_text(const Table& table, const PastedCells& pasted) {
  const std::vector<std::string> names = table.names();
  const auto left =
      static_cast<std::size_t>(std::ranges::find(names, pasted.column) - names.begin());
  const Grid block = clipboard_cells(pasted.text, table);
  std::size_t top = std::clamp<std::size_t>(pasted.row, 1, table.rows() + 1);
  if (top == 1 && starts_with_headings(block)) top = 0;

  Grid grid = grid_of(table);
  grid.resize(std::max(grid.size(), top + block.size()));
  std::size_t width = names.size();
  for (const std::vector<std::string>& cells : block) width = std::max(width, left + cells.size());
  if (width > limits::columns) throw Refusal(issue::OverLimit{Limit::columns, limits::columns});
  while (grid[0].size() < width) grid[0].push_back("x" + std::to_string(grid[0].size() + 1));
  for (std::vector<std::string>& cells : grid) cells.resize(width, "NA");
  for (std::size_t i = 0; i < block.size(); ++i) {
    for (std::size_t j = 0; j < block[i].size(); ++j) {
      if (!block[i][j].empty() || top + i > 0)
        grid[top + i][left + j] = block[i][j].empty() ? "NA" : block[i][j];
    }
  }
  std::string text;
  for (const std::vector<std::string>& cells : grid) text += tab_separated(cells);
  return text;
}

std::string widened_text(const Table& table, const NewColumn& added) {
  Column model;
  model.convention.mark = table.reading.decimal_mark.value_or(DecimalMark::point);
  std::vector<std::string> values(table.rows(), "NA");
  for (std::size_t i = 0; i < added.rows.size(); ++i)
    values.at(added.rows[i] - 1) = as_written_in(model, added.values.at(i));
  std::vector<std::string> cells = table.names();
  cells.push_back(added.name);
  std::string text = tab_separated(cells);
  for (std::size_t row = 0; row < table.rows(); ++row) {
    cells = cells_of(table, row);
    cells.push_back(values[row]);
    text += tab_separated(cells);
  }
  return text;
}

}  // namespace sumsq
