#include "core/design/rows.hpp"

#include <algorithm>

#include "core/issue.hpp"

namespace sumsq {
namespace {

constexpr std::size_t dropped_rows_named = 10;

enum class Fate : std::uint8_t { kept, excluded, dropped };

void refuse_text(const Table& table, const Column& column, const std::vector<Fate>& fates) {
  if (column.doubt && std::holds_alternative<issue::SpanOfYears>(*column.doubt))
    throw Refusal(*column.doubt);
  for (const std::uint32_t row : column.text_rows) {
    if (fates[row] == Fate::excluded) continue;
    const std::string text = table.cell_text(row, column);
    throw Refusal(issue::NotANumber{column.name, row + 1, table.line_of(row), text,
                                    column.kind == ColumnKind::date});
  }
  if (column.doubt) throw Refusal(*column.doubt);
}

bool drop_missing(const Table& table, const Column& column, const Gaps& gaps,
                  std::vector<Fate>& fates) {
  if (column.numbers.missing() == 0) return false;
  const bool always_matters = !std::ranges::contains(gaps.columns, &column);
  bool any = false;
  for (std::size_t row = 0; row < fates.size(); ++row) {
    if (!table.is_missing(row, column) || fates[row] == Fate::excluded) continue;
    if (!always_matters && !gaps.matters(row)) continue;
    fates[row] = Fate::dropped;
    any = true;
  }
  return any;
}

std::vector<Fate> fates_after(const Table& table, std::span<const std::size_t> excluded) {
  std::vector<Fate> fates(table.rows(), Fate::kept);
  for (const std::size_t row : excluded) {
    if (row >= 1 && row <= fates.size()) fates[row - 1] = Fate::excluded;
  }
  return fates;
}

}  // namespace

void check_numbers(const Table& table, const Column& column,
                   std::span<const std::size_t> excluded) {
  if (!column.holds_text()) refuse_text(table, column, fates_after(table, excluded));
}

RowSelection select_rows(const Table& table, std::span<const Column* const> columns,
                         std::span<const std::size_t> excluded,
                         std::span<const Column* const> labels, const Gaps& gaps) {
  std::vector<Fate> fates = fates_after(table, excluded);
  if (table.doubt) throw Refusal(*table.doubt);
  if (const auto& total = table.possible_total;
      total &&
      std::ranges::contains(std::span(fates).subspan(total->row - 1, total->count), Fate::kept))
    throw Refusal(*total);
  RowSelection selection;
  notice::RowsDropped& dropped = selection.dropped;
  for (const Column* column : columns) {
    if (!column->holds_text() && !std::ranges::contains(labels, column))
      refuse_text(table, *column, fates);
    if (drop_missing(table, *column, gaps, fates)) dropped.columns.push_back(column->name);
  }
  selection.complete.reserve(fates.size());
  for (std::uint32_t row = 0; row < fates.size(); ++row) {
    if (fates[row] == Fate::kept) selection.complete.push_back(row);
    if (fates[row] == Fate::excluded) selection.excluded.push_back(row);
    if (fates[row] == Fate::dropped && dropped.count++ < dropped_rows_named) {
      dropped.rows.push_back(row + 1);
    }
  }
  if (selection.complete.empty()) throw Refusal(issue::NoCompleteRows{dropped.columns});
  return selection;
}

}  // namespace sumsq
