#include "core/table/edit.hpp"

#include <algorithm>

#include "core/table/records.hpp"

namespace sumsq {

std::string edited_text(const Table& table, const RowEdit& edit) {
  const char delimiter = table.delimiter == Delimiter::tab ? '\t' : ',';
  const std::size_t row = std::clamp<std::size_t>(edit.row, 1, table.rows()) - 1;
  const bool adding = edit.row > table.rows();
  std::vector<Field> fields;
  Records records(table.text, delimiter, table.row_starts[row]);
  records.next(fields);
  const std::size_t end = table.text.find_last_not_of("\r\n", records.position() - 1) + 1;

  std::string line = adding ? "\n" : "";
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i > 0) line += delimiter;
    const auto cell = std::ranges::find(edit.cells, table.columns[i].name, &CellEdit::column);
    if (cell != edit.cells.end()) {
      line += cell->text;
    } else if (!adding) {
      const std::string quote = fields[i].quoted ? "\"" : "";
      line.append(quote).append(fields[i].raw).append(quote);
    }
  }
  const std::size_t start = adding ? end : table.row_starts[row];
  return std::string(table.text).replace(start, end - start, line);
}

}  // namespace sumsq
