#include "core/design/subset.hpp"

#include "core/design/lookup.hpp"
#include "core/design/numeric_variable.hpp"
#include "core/design/rows.hpp"

namespace sumsq {
namespace {

Syntax read_condition(const std::string& text, const Table& table) {
  Syntax syntax;
  try {
    syntax = parse_condition(text);
  } catch (const Refusal&) {
    throw Refusal(issue::BadCondition{text});
  }
  resolve_aliases(syntax, formula_names(table));
  const bool is_flag =
      syntax.kind == Syntax::Kind::name && column_named(table, syntax.text).is_logical;
  if (!is_flag && !is_logical(syntax)) throw Refusal(issue::BadCondition{text});
  return syntax;
}

// Returns false if & or | has a bare number as an operand. This catches the mistake `x == 1 | 2`,
// which would be true in every row.
bool joins_conditions(const Syntax& syntax) {
  const char joint = syntax.kind == Syntax::Kind::chain ? syntax.parts[1].joined_by : '\0';
  return std::ranges::all_of(syntax.parts, [&](const Syntax& part) {
    const bool is_loose = (joint == '&' || joint == '|') && part.kind == Syntax::Kind::number;
    return !is_loose && joins_conditions(part);
  });
}

}  // namespace

std::vector<std::size_t> rows_failing(const std::string& condition, Scope scope,
                                      std::span<const std::size_t> excluded) {
  const Table& table = scope.table;
  const Syntax syntax = read_condition(condition, table);
  if (!joins_conditions(syntax)) throw Refusal(issue::BadCondition{condition});
  scope.counts.assign(table.rows(), 0);
  std::vector<const Column*> columns;
  scope.collect_columns(syntax, columns);
  for (const Column* column : columns) check_numbers(table, *column, excluded);
  const auto rows =
      std::make_shared<const std::vector<std::uint32_t>>(select_rows(table, {}, excluded).complete);
  for (const std::uint32_t row : *rows) scope.counts[row] = 1;

  const std::vector<Evaluated> truths = values_of(syntax, scope, rows);
  std::vector<std::size_t> failing;
  for (std::size_t i = 0; i < truths.size(); ++i) {
    if (truths[i].value.hi != 1) failing.push_back((*rows)[i] + 1);
  }
  if (failing.size() == rows->size()) throw Refusal(issue::NoRowMeets{condition});
  return failing;
}

}  // namespace sumsq
