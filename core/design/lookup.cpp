#include "core/design/lookup.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/design/roles.hpp"
#include "core/issue.hpp"
#include "core/table/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Only this many bytes of a name are compared when looking for a similar name, so that a huge
// header cannot make the search slow.
constexpr std::size_t longest_compared = 100;
constexpr std::size_t most_marked = 20;

std::string folded(std::string_view name) { return lower_case(name.substr(0, longest_compared)); }

// Returns the number of insertions, deletions, substitutions and swaps of adjacent bytes that turn
// `a` into `b` (the optimal string alignment distance).
std::size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      cost[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      const std::size_t replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

std::optional<std::string> nearest_name(const Table& table, const std::string& name) {
  const std::string wanted = folded(name);
  std::optional<std::string> nearest;
  std::size_t least = wanted.size() / 3 + 1;
  for (const Column& column : table.columns) {
    const std::string candidate = folded(column.name);
    const std::size_t distance =
        candidate.starts_with(wanted + " ") ? 0 : edit_distance(wanted, candidate);
    if (distance < least) {
      least = distance;
      nearest = column.name;
    }
  }
  return nearest;
}

// Lets a formula call each column by the name that it would have without a header row (x and y, or
// V1, V2, …). A saved lesson (data and a formula) needs this if an earlier release missed its
// header: its formula may be `V3 ~ V1`, although we read those columns as price and area.
void add_default_names(const Table& table, ColumnNames& names) {
  const bool is_pair = table.columns.size() == 2;
  if (is_pair && (table.find("x") != nullptr || table.find("y") != nullptr)) return;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const std::string by_place = default_column_name(i, is_pair);
    if (table.find(by_place) == nullptr) names.aliases.try_emplace(by_place, table.columns[i].name);
  }
}

}  // namespace

const Column& column_named(const Table& table, const std::string& name) {
  if (const Column* column = table.find(name)) return *column;
  throw Refusal(issue::UnknownColumn{name, nearest_name(table, name), table.names()});
}

void check_word(const Table& table, const Column& column, const std::string& word) {
  std::vector<std::string> others;
  for (const std::uint32_t row : column.text_rows) {
    std::string text = table.cell_text(row, column);
    if (text == word) return;
    if (others.size() < most_marked && !std::ranges::contains(others, text))
      others.push_back(std::move(text));
  }
  // The loop above looked for `word` only among the non-numeric cells. In a text column, a cell
  // such as 12 is a valid category level too, so all the rows are searched.
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (!table.is_missing(row, column) && table.cell_text(row, column) == word) return;
  }
  throw Refusal(issue::UnknownLevel{column.name, word, others});
}

ColumnNames formula_names(const Table& table) {
  ColumnNames names;
  std::map<std::string, std::size_t> uses;
  for (const Column& column : table.columns) {
    if (column.kind != ColumnKind::row_names && column.kind != ColumnKind::empty)
      names.dot.push_back(column.name);
    for (const std::string& alias : std::set(column.aliases.begin(), column.aliases.end()))
      ++uses[alias];
  }
  for (const Column& column : table.columns) uses[column.name] = 0;
  for (const Column& column : table.columns) {
    for (const std::string& alias : column.aliases) {
      if (uses[alias] == 1) names.aliases[alias] = column.name;
    }
  }
  // If exactly one column has a name like "Hours (x)", a formula may call it x. The same goes for
  // y.
  for (const auto& [mark, letter] : {std::pair{Mark::x, "x"}, {Mark::y, "y"}}) {
    const auto has_mark = [&](const Column& column) { return mark_of(column, table) == mark; };
    if (table.find(letter) == nullptr && table.columns.size() <= most_marked &&
        std::ranges::count_if(table.columns, has_mark) == 1) {
      const std::string& name = std::ranges::find_if(table.columns, has_mark)->name;
      if (name.find_first_of(",(:") != std::string::npos) names.aliases.try_emplace(letter, name);
    }
  }
  if (table.is_accepted) add_default_names(table, names);
  return names;
}

}  // namespace sumsq
