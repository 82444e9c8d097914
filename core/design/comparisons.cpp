// The part of `Arithmetic` that binds comparisons, whose two sides may be numbers, dates or text.
#include <span>

#include "core/design/arithmetic.hpp"
#include "core/design/lags.hpp"
#include "core/design/lookup.hpp"
#include "core/formula/label.hpp"
#include "core/table/cells/cell.hpp"

namespace sumsq {
namespace {

bool is_quoted(const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::literal && syntax.text.starts_with('"');
}

std::string unquoted(const Syntax& string) { return string.text.substr(1, string.text.size() - 2); }

const Column* column_alone(const Syntax& syntax, const Scope& scope) {
  const Syntax name = without_lags(syntax);
  const bool is_one = name.kind == Syntax::Kind::name && scope.table.find(name.text) != nullptr;
  return is_one ? &scope.column(name) : nullptr;
}

}  // namespace

// Binds the value that `column` is compared with. A quoted string is read as a number or a date to
// match the column, as in day > "2020-01-31".
Arithmetic Arithmetic::compared_with(const Syntax& value, const Column* column,
                                     const Scope& scope) {
  if (column == nullptr) return {value, scope};
  const bool is_date = column->kind == ColumnKind::date;
  // A date column cannot be compared with an unquoted constant, because 2020-01-31 without quotes
  // would be a subtraction.
  std::vector<const Column*> columns;
  scope.collect_columns(value, columns);
  if (!is_quoted(value) && (!is_date || !columns.empty())) return {value, scope};
  const std::optional<Cell> date =
      is_date && is_quoted(value) ? read_date(unquoted(value)) : std::nullopt;
  std::optional<Decimal> number = is_date ? std::nullopt : parse_decimal(unquoted(value));
  const auto [day_first, month_first] = date.value_or(Cell{}).meanings;
  if (day_first && month_first &&
      day_first.value_or(Decimal{}).value == month_first.value_or(Decimal{}).value)
    number = day_first;
  if (!number) throw Refusal(issue::NotLikeColumn{column->name, label_of(value), is_date});
  return Arithmetic(exact(number->precise()));
}

void Arithmetic::bind_words(const Column& column, std::span<const Syntax> words,
                            const Scope& scope) {
  form_ = Form::is_among;
  column_ = &column;
  for (const Syntax& word : words) {
    if (!is_quoted(word))
      throw Refusal(issue::UnquotedWord{column.name, label_of(word, Spelling::reader)});
    words_.push_back(unquoted(word));
    check_word(scope.table, column, words_.back());
  }
}

void Arithmetic::bind_comparison(const Syntax& comparison, const Scope& scope) {
  const char sign = comparison.parts[1].joined_by;
  const bool is_turned = is_quoted(comparison.parts[0]) && sign != relation::among;
  const Syntax& subject = comparison.parts[is_turned ? 1 : 0];
  const Syntax& other = comparison.parts[is_turned ? 0 : 1];
  const bool is_list =
      sign == relation::among && other.kind == Syntax::Kind::call && other.text == "c";
  const std::span values = is_list ? std::span(other.parts) : std::span(&other, 1);
  const Column* column = column_alone(subject, scope);
  // `a %in% b` is refused if b is a column. R would search the whole of b, whereas a user may
  // expect a comparison within each row.
  if (sign == relation::among && !is_list && column_alone(other, scope) != nullptr)
    throw Refusal(issue::NotArithmetic{comparison.position, label_of(comparison)});

  missing_is_false_ = sign == relation::among;
  const bool is_order =
      sign != relation::equal && sign != relation::unequal && sign != relation::among;
  if (column != nullptr && column->holds_text() && !is_order &&
      (!column->is_logical || is_quoted(values[0]))) {
    bind_words(*column, values, scope);
    if (sign == relation::unequal) function_ = opposite;
    return;
  }
  form_ = Form::any;
  for (const Syntax& value : values) {
    Arithmetic& pair = parts_.emplace_back(Arithmetic(Evaluated{}));
    pair.parts_.emplace_back(subject, scope);
    pair.parts_.push_back(compared_with(value, column, scope));
    if (is_turned) std::swap(pair.parts_[0], pair.parts_[1]);
    pair.parts_[1].joined_by_ = sign == relation::among ? relation::equal : sign;
  }
}

}  // namespace sumsq
