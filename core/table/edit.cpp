#include "core/table/edit.hpp"

#include <algorithm>
#include <cmath>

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
  // A fourth place keeps 1.255 from looking like thousands.
  if (point != std::string::npos && point + 4 == value.size() && !value.contains('e')) value += '0';
  if (point != std::string::npos && column.convention.mark == DecimalMark::comma)
    value[point] = ',';
  return value + column.unit;
}

std::string as_field(const std::string& text, Delimiter delimiter) {
  // An empty cell is written out, so that its row can neither shift nor vanish as blank.
  if (trimmed(text).empty()) return "NA";
  const bool needs_quotes = text.contains(spelling_of(delimiter)) || text.contains("，") ||
                            text.find_first_of("\"'\t\r\n") != std::string::npos;
  return needs_quotes ? in_quotes(text) : text;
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
  std::string result = table.unblanked.empty() ? table.text : table.unblanked;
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
    const std::vector<Field> fields = table.fields_of(row);
    cells.clear();
    for (const Column& column : table.columns)
      cells.push_back(table.is_missing(row, column) ? "NA" : fields[column.field].text());
    cells.push_back(values[row]);
    text += tab_separated(cells);
  }
  return text;
}

}  // namespace sumsq
