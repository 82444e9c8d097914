#include "core/table/table.hpp"

#include <algorithm>

#include "core/issue.hpp"
#include "core/limits.hpp"
#include "core/table/records.hpp"

namespace sumsq {
namespace {

char character_of(Delimiter delimiter) { return delimiter == Delimiter::tab ? '\t' : ','; }

bool is_missing(std::string_view cell) { return cell.empty() || cell == "NA" || cell == "NaN"; }

bool is_blank(const std::vector<Field>& fields) {
  return std::ranges::all_of(fields, [](const Field& field) { return field.raw.empty(); });
}

std::string default_name(std::size_t index, std::size_t count) {
  if (count == 2) return index == 0 ? "x" : "y";
  return "V" + std::to_string(index + 1);
}

void name_columns(Table& table, const std::vector<Field>& first) {
  table.has_header = std::ranges::any_of(first, [](const Field& field) {
    return !is_missing(field.raw) && !parse_decimal(field.raw);
  });
  for (std::size_t i = 0; i < first.size(); ++i) {
    const bool named = table.has_header && !first[i].raw.empty();
    const std::string wanted = named ? first[i].text() : default_name(i, first.size());
    std::string name = wanted;
    for (int copy = 1; table.find(name) != nullptr; ++copy) {
      name = wanted + "." + std::to_string(copy);
    }
    table.columns.push_back({.name = name});
  }
}

// Kept out of line so that WebAssembly engines can swap in optimised code between rows.
[[gnu::noinline]] void append_row(Table& table, const std::vector<Field>& fields) {
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Column& column = table.columns[i];
    if (const auto decimal = parse_decimal(fields[i].raw)) {
      column.numbers.append(*decimal);
      continue;
    }
    column.numbers.append_missing();
    if (!is_missing(fields[i].raw)) column.text_rows.push_back(table.rows());
  }
}

}  // namespace

ColumnKind Column::kind() const {
  const std::size_t count = numbers.values().size() - numbers.missing();
  if (text_rows.size() > count) return ColumnKind::text;
  return count == 0 ? ColumnKind::empty : ColumnKind::number;
}

const Column* Table::find(std::string_view name) const {
  const auto found = std::ranges::find(columns, name, &Column::name);
  return found == columns.end() ? nullptr : &*found;
}

std::vector<std::string> Table::names() const {
  std::vector<std::string> result;
  result.reserve(columns.size());
  for (const Column& column : columns) result.push_back(column.name);
  return result;
}

std::size_t Table::line_of(std::size_t row) const { return line_at(text, row_starts[row]); }

std::string Table::cell_text(std::size_t row, const Column& column) const {
  std::vector<Field> fields;
  Records(text, character_of(delimiter), row_starts[row]).next(fields);
  return fields[&column - columns.data()].text();
}

Table read_table(std::string text) {
  Table table{.text = std::move(text)};
  const std::string_view all = table.text;
  const std::size_t begin = all.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  const std::string_view head =
      all.substr(0, all.find_first_of("\r\n", all.find_first_not_of("\r\n ")));
  table.delimiter = head.contains('\t') ? Delimiter::tab : Delimiter::comma;

  Records records(all, character_of(table.delimiter), begin);
  std::vector<Field> fields;
  for (std::size_t start = begin; records.next(fields); start = records.position()) {
    if (is_blank(fields)) continue;
    if (table.columns.empty()) {
      name_columns(table, fields);
      const auto lines = static_cast<std::size_t>(std::ranges::count(all, '\n')) + 1;
      const std::size_t most = std::min({lines, all.size() / fields.size() + 1, limits::rows});
      for (Column& column : table.columns) column.numbers.reserve(most);
      if (table.has_header) continue;
    }
    if (fields.size() != table.columns.size()) {
      throw Refusal(issue::RaggedRow{line_at(all, start), fields.size(), table.columns.size()});
    }
    if (table.rows() == limits::rows) throw Refusal(issue::OverLimit{Limit::rows, limits::rows});
    append_row(table, fields);
    table.row_starts.push_back(static_cast<std::uint32_t>(start));
  }
  if (table.rows() == 0) throw Refusal(issue::NoData{});
  return table;
}

}  // namespace sumsq
