#include "core/table/names.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Names = std::vector<std::string>;

// Cleans up a heading: collapses white space, and removes Markdown's ** and, in the `first` column,
// a leading "# ". The placeholder "Unnamed: 0" of pandas becomes empty.
std::string tidied(std::string_view name, bool first) {
  if (name.size() > 4 && name.ends_with("**") && take_prefix(name, "**")) name.remove_suffix(2);
  if (first) take_prefix(name, "# ");
  std::string result;
  for (const std::string_view word : words_of(name, " \t\r\n")) {
    result.append(result.empty() ? "" : " ").append(word);
  }
  return result.starts_with("Unnamed: ") ? "" : result;
}

// Returns whether a header cell is a unit, such as "kg" or "(years)". The list is shorter than the
// list of units allowed in data cells, because words such as "hours" and "year" are often names.
bool names_unit(const std::string& name) {
  constexpr std::string_view units =
      "- % $ € £ ¥ ₽ °c °f mm cm m km ft in g mg kg lb lbs ml l s ms sec min h hr hrs yr yrs pts "
      "points unit units count usd eur руб руб. кг г см м км с мин ч шт шт. лет баллы 元 万元 分 "
      "小时";
  return (name.size() > 2 && std::string_view("([<").contains(name.front())) ||
         name.starts_with("（") || is_among(lower_case(name), units);
}

bool looks_like_row_names(const Column& column) {
  if (column.kind != ColumnKind::number) return column.kind == ColumnKind::text;
  return std::ranges::all_of(column.numbers.values(), [](double value) {
    return std::isnan(value) || (value >= 0 && value == std::floor(value));
  });
}

void make_unique(Table& table) {
  table.reading.renamed.clear();
  std::set<std::string> wanted;
  for (const Column& column : table.columns) wanted.insert(column.name);
  std::map<std::string, int> copies;
  for (Column& column : table.columns) {
    const std::string name = column.name;
    if (copies.try_emplace(name, 0).second) continue;
    do {
      column.name = name + "." + std::to_string(++copies[name]);
    } while (!wanted.insert(column.name).second);
    table.reading.renamed.push_back(column.name);
  }
}

void take_name(Column& column, const std::vector<Names>& rows, std::size_t chosen) {
  std::string whole;
  for (const Names& names : rows) {
    const std::string& part = names[column.field];
    if (part.empty()) continue;
    column.aliases.push_back(part);
    whole.append(whole.empty() ? "" : " ").append(part);
  }
  // If the first column has only a unit above it, it stays unnamed, since it may hold row numbers.
  if (whole.empty() || (column.field == 0 && rows[chosen][0].empty() && names_unit(whole))) return;
  column.name = rows[chosen][column.field].empty() ? whole : rows[chosen][column.field];
  column.aliases.push_back(whole);
}

}  // namespace

std::size_t naming_row(const std::vector<Names>& header) {
  std::size_t best = 0;
  std::size_t best_count = 0;
  for (std::size_t row = 0; row < header.size(); ++row) {
    std::set<std::string> distinct(header[row].begin(), header[row].end());
    distinct.erase("");
    const auto units = static_cast<std::size_t>(std::ranges::count_if(distinct, names_unit));
    if (row > 0 && 2 * units >= distinct.size()) continue;
    if (distinct.size() >= best_count) best = row;
    best_count = std::max(best_count, distinct.size());
  }
  return best;
}

std::string default_column_name(std::size_t index, bool is_pair) {
  return is_pair ? std::string(1, "xy"[index]) : "V" + std::to_string(index + 1);
}

void name_columns(Table& table, const std::vector<Names>& header) {
  std::vector<Names> rows = header;
  for (Names& names : rows) {
    for (std::string& name : names) name = tidied(name, &name == names.data());
  }
  const std::size_t chosen = naming_row(rows);
  for (Column& column : table.columns) take_name(column, rows, chosen);
  std::erase_if(table.columns, [](const Column& column) {
    return column.name.empty() && column.kind == ColumnKind::empty && column.text_rows.empty();
  });
  if (table.columns.empty()) throw Refusal(issue::NoData{});

  const std::size_t count = table.columns.size();
  if (Column& first = table.columns.front();
      !rows.empty() && count > 2 && first.name.empty() &&
      (first.convention.is_chosen || looks_like_row_names(first))) {
    if (!first.convention.is_chosen) first.kind = ColumnKind::row_names;
    first.name = "row.names";
    table.reading.row_names = true;
  }
  for (std::size_t i = 0; i < count; ++i) {
    std::string& name = table.columns[i].name;
    if (!name.empty()) continue;
    name = default_column_name(i, count == 2 && rows.empty());
  }
  make_unique(table);
}

}  // namespace sumsq
