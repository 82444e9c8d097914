#include "core/design/new_data.hpp"

#include <algorithm>
#include <cmath>

#include "core/design/typed_values.hpp"
#include "core/table/read.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Columns = std::vector<const Column*>;

// Reads new values as a table. If their decimal mark or date order is ambiguous, the convention of
// the fitted data is used. If that does not settle the meaning of a comma, the user's language
// does.
Table read_like(const Table& fitted, const std::string& text, ReadOptions options) {
  options.totals = options.transposed = options.blocks = false;
  options.accepted = true;
  if (options.delimiter) options.notes = false;
  Table table = read_table(text, options);
  if (std::ranges::none_of(table.columns,
                           [](const Column& column) { return column.doubt.has_value(); }))
    return table;
  if (!table.reading.decimal_mark) options.decimal_mark = fitted.reading.decimal_mark;
  if (!table.reading.decimal_mark && !options.decimal_mark && text.contains(','))
    options.decimal_mark = fitted.usual_mark;
  if (!table.reading.date_order) options.date_order = fitted.reading.date_order;
  return read_table(text, options);
}

// Reads a typed list such as "3, 4, 5" as a table of one column. Skipping lines is turned off,
// because the table reader would ignore a stray word as a title and not report it as a bad value.
Table read_list(const Table& fitted, const Column& column, const std::string& text, Listed listed) {
  ReadOptions options{.delimiter = Delimiter::tab, .header = false};
  options.skip = 0;
  return read_like(fitted, from_plain_list(text, fitted, column, listed), options);
}

Table read_new_table(const Frame& frame, const Columns& needed, const std::string& text,
                     bool& by_name) {
  const Column* only = needed.size() == 1 ? needed[0] : nullptr;
  if (const std::optional<std::string> assigned = from_assignments(text, frame.table, only))
    return read_like(frame.table, *assigned, {.delimiter = Delimiter::tab, .header = true});
  const std::string_view start = trimmed(text);
  const std::string_view first_line = start.substr(0, start.find_first_of("\r\n"));
  const auto is_named = [&](const Column* column) {
    const std::size_t at = text.find(column->name);
    const std::size_t end = at + column->name.size();
    return at != std::string::npos && (at == 0 || !is_letter(text[at - 1])) &&
           (end == text.size() || !is_letter(text[end]));
  };
  by_name = needed.empty() || std::ranges::any_of(needed, is_named);
  if (by_name) {
    const bool alone = only != nullptr && first_line == only->name;
    return read_like(
        frame.table, text,
        alone ? ReadOptions{.delimiter = Delimiter::tab, .header = true} : ReadOptions{});
  }
  if (only != nullptr) {
    if (only->kind == ColumnKind::number && text.contains('='))
      throw Refusal(issue::MissingPredictors{{only->name}});
    return read_list(frame.table, *only, text, Listed::places);
  }
  Table table = read_like(frame.table, text, {.header = false});
  if (table.columns.size() > 1) return table;
  // The text was read as one column, perhaps because `3,4` looked like a decimal number. The model
  // has several predictors, so it is read again with the comma as the delimiter.
  return read_like(frame.table, text, {.delimiter = Delimiter::comma, .header = false});
}

// Returns the value of one cell of the new data, or nothing if the cell is missing. Throws a
// `Refusal` if the cell does not match the type or the unit of the `fitted` column.
std::optional<Point::Value> value_at(const Table& table, const Column& column, std::size_t row,
                                     const std::string& text, const Frame& frame,
                                     const Column& fitted) {
  if (table.is_missing(row, column)) return std::nullopt;
  if (frame.reads_words(fitted))
    return Point::Value{column.is_logical ? column.numbers.precise(row) : DoubleDouble{}, text};
  const bool dates = fitted.kind == ColumnKind::date;
  if (std::isnan(column.numbers.values()[row]) || dates != column.convention.is_date) {
    throw Refusal(issue::NotANumber{fitted.name, row + 1, std::nullopt, text, dates});
  }
  if (column.doubt) throw Refusal(*column.doubt);
  if (column.convention.has_suffix && column.unit != fitted.unit && !fitted.unit.empty())
    throw Refusal(issue::MixedUnits{
        fitted.name, frame.table.cell_text(frame.kept().front(), fitted), text, row + 1});
  // A value such as 107% is ambiguous, because the fitted column could store it as 107 or as 1.07.
  // It is accepted only if that column has a unit, or has a percent sign in its name.
  if ((text.contains('%') || text.contains("％")) && fitted.unit.empty() &&
      !fitted.name.contains('%'))
    throw Refusal(issue::AmbiguousPercent{fitted.name, text, column.numbers.values()[row]});
  return Point::Value{column.numbers.precise(row), text};
}

// The weight of a new observation must be a number, and must not be negative.
void check_weight(const Frame& frame, const Point& point, std::size_t row) {
  try {
    if (const Wide weight = frame.weight_at(point).value_or(0); weight < 0)
      throw Refusal(issue::BadWeight{frame.weights()->label, row + 1, weight.to_double(), false});
  } catch (const NoValue& fault) {
    throw Refusal(issue::UndefinedValue{frame.weights()->label, row + 1, std::nullopt, fault.cause,
                                        fault.operand});
  }
}

}  // namespace

std::vector<Point::Value> read_values(const Frame& frame, const Column& column,
                                      const std::string& text) {
  const Table table = read_list(frame.table, column, text, Listed::readings);
  std::vector<Point::Value> values;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const std::string cell = table.cell_text(row, table.columns[0]);
    const std::optional<Point::Value> value =
        value_at(table, table.columns[0], row, cell, frame, column);
    if (!value) {
      throw Refusal(issue::NotANumber{column.name, row + 1, std::nullopt, cell, false});
    }
    values.push_back(*value);
  }
  return values;
}

NewRows::NewRows(const Frame& frame, const std::string& text)
    : frame_(&frame), needed_(frame.predictor_columns()) {
  table_ = std::make_unique<const Table>(read_new_table(frame, needed_, text, by_name_));
  const bool by_place = !by_name_ && table_->columns.size() == needed_.size();
  std::vector<std::string> names;
  for (const Column* column : needed_) {
    names.push_back(column->name);
    found_.push_back(by_place ? &table_->columns[found_.size()] : table_->find(column->name));
  }
  if (std::ranges::contains(found_, nullptr)) throw Refusal(issue::MissingPredictors{names});
  for (const Column* column : frame.columns_only_of_weights()) {
    if (const Column* found = by_name_ ? table_->find(column->name) : nullptr)
      of_weights_.emplace_back(column, found);
  }
  for (std::size_t row = 0; row < size(); ++row) complete_ += (*this)[row].point ? 1 : 0;
}

NewRow NewRows::operator[](std::size_t row) const {
  NewRow result;
  Point point;
  const std::vector<Field> fields = table_->fields_of(row);
  result.cells.reserve(needed_.size());
  for (std::size_t j = 0; j < needed_.size(); ++j) {
    const std::string& text = result.cells.emplace_back(fields[found_[j]->field].text());
    if (auto value = value_at(*table_, *found_[j], row, text, *frame_, *needed_[j]))
      point.values[needed_[j]] = std::move(*value);
  }
  if (point.values.size() < needed_.size()) return result;
  for (const auto& [fitted, found] : of_weights_) {
    if (auto value = value_at(*table_, *found, row, fields[found->field].text(), *frame_, *fitted))
      point.values[fitted] = std::move(*value);
  }
  check_weight(*frame_, point, row);
  result.point = std::move(point);
  return result;
}

}  // namespace sumsq
