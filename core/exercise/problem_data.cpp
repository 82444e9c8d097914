#include "core/exercise/problem_data.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/table/cells/cell.hpp"
#include "core/table/read.hpp"
#include "core/text/numerals.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Returns the number as it was typed if that is a plain decimal, so that 2.50 keeps its zero.
std::string plain_number(std::string typed, double value) {
  std::ranges::replace(typed, ',', '.');
  const std::optional<Decimal> read = parse_decimal(typed);
  return read && read->value == value ? typed : numeral_of(value, "g15");
}

void add_cell(const Table& table, const Column& column, std::size_t row, ShownColumn& shown) {
  const double value = shown.type == ColumnType::text ? NAN : column.numbers.values()[row];
  std::string text = table.cell_text(row, column);
  if (table.is_missing(row, column)) {
    text = "NA";
  } else if (!std::isnan(value)) {
    text = shown.type == ColumnType::date ? iso_date(value) : plain_number(text, value);
  }
  shown.cells.push_back(std::move(text));
  shown.values.push_back(value);
}

std::string csv_field(const std::string& text) {
  const bool is_plain = text.find_first_of(",;|\"'#\t\r\n") == std::string::npos;
  return is_plain && text == trimmed(text) ? text : in_quotes(text);
}

std::string csv_of(const ShownTable& columns) {
  std::string text;
  for (std::size_t line = 0; line <= columns[0].cells.size(); ++line) {
    for (const ShownColumn& column : columns) {
      text += csv_field(line == 0 ? column.name : column.cells[line - 1]);
      text += &column == &columns.back() ? '\n' : ',';
    }
  }
  return text;
}

// Returns the columns that put the rows in time order, if the model or its author relies on that
// order.
TimeColumns time_columns_needed(const Study& study) {
  const FitRequest& asked = study.request();
  if (!has_lags(study.model()) && !asked.time && !asked.panel) return {};
  const TimeOrder& order = study.model().design.frame->time_order();
  return {name_if_any(order.time).value_or(asked.time ? "none" : ""),
          name_if_any(order.panel).value_or(asked.panel ? "none" : "")};
}

}  // namespace

FittedProblem::FittedProblem(const ProblemData& problem_data)
    : table(read_table(problem_data.text, problem_data.reading)),
      model(std::make_shared<Model>(table, formula_of(problem_data.model, table),
                                    frame_options_of(problem_data.model))),
      study(model, problem_data.model) {
  if (model->rows() > limits::exercise_rows)
    throw Refusal(issue::BadExercise{ExerciseFault::too_many_rows, {}, limits::exercise_rows});
}

std::string without_other_columns(const Formula& formula) {
  const std::string& text = formula.text;
  if (!text.contains(" .") && !text.contains("(.") && !text.contains('-')) return text;
  std::string terms = formula.intercept ? "" : "0";
  for (const Term& term : formula.terms)
    terms += (terms.empty() ? "" : " + ") + formula.label(term);
  return formula.label({0}) + " ~ " + (terms.empty() ? "1" : terms);
}

bool has_lags(const Model& model) {
  return std::ranges::any_of(model.design.frame->sources(), &Column::lag);
}

ShownTable shown_table(const Study& study) {
  const Frame& frame = *study.model().design.frame;
  const Table& table = frame.table;
  std::vector<std::uint32_t> rows = frame.kept();
  if (has_lags(study.model())) {
    if (!frame.excluded().empty()) throw Refusal(issue::BadExercise{ExerciseFault::lagged});
    rows.resize(table.rows());
    std::ranges::generate(rows, [row = 0U] mutable { return row++; });
  }
  std::vector<const Column*> used = frame.sources();
  const std::unique_ptr<const Frame> other = study.other_frame();
  if (other) used.insert(used.end(), other->sources().begin(), other->sources().end());

  const TimeColumns in_time = time_columns_needed(study);
  for (const std::string& name : {in_time.time, in_time.panel}) {
    if (const Column* column = table.find(name)) used.push_back(column);
  }

  ShownTable columns;
  for (const Column& column : table.columns) {
    if (!std::ranges::contains(used, column.field, &Column::field)) continue;
    const bool is_words = column.holds_text() || column.is_logical || frame.reads_words(column);
    const ColumnType of_values =
        column.kind == ColumnKind::date ? ColumnType::date : ColumnType::number;
    columns.push_back(
        {column.name, is_words ? ColumnType::text : of_values, column.field == used[0]->field});
    for (const std::uint32_t row : rows) add_cell(table, column, row, columns.back());
  }
  return columns;
}

ProblemData problem_data_on(const Study& study, const ShownTable& columns) {
  const Frame& frame = *study.model().design.frame;
  const FitRequest& asked = study.request();
  ProblemData problem_data{csv_of(columns),
                           {.delimiter = Delimiter::comma,
                            .decimal_mark = DecimalMark::point,
                            .header = true,
                            .transposed = false,
                            .totals = false,
                            .notes = false,
                            .blocks = false},
                           {.formula = without_other_columns(frame.formula),
                            .level = asked.level,
                            .weights = asked.weights,
                            .baselines = asked.baselines,
                            .robust = asked.robust,
                            .new_weight = asked.new_weight,
                            .readings = asked.readings,
                            .alternative = asked.alternative,
                            .hypothesis = asked.hypothesis,
                            .compare = asked.compare}};
  const auto [time, panel] = time_columns_needed(study);
  if (!time.empty()) problem_data.model.time = time;
  if (!panel.empty()) problem_data.model.panel = panel;
  std::vector<TypedColumn> words;
  for (const ShownColumn& column : columns) {
    if (column.type == ColumnType::text && !frame.table.find(column.name)->is_logical)
      words.push_back({column.name, ColumnType::text});
  }
  if (!words.empty()) problem_data.reading.types = std::move(words);
  return problem_data;
}

ProblemData bare_problem_data(const ProblemData& problem_data, bool keeps_time_order) {
  if (problem_data.given) return {.given = problem_data.given};
  const FittedProblem fitted(problem_data);
  FitRequest request = problem_data.model;
  if (keeps_time_order && !request.time)
    request.time = name_if_any(fitted.model->design.frame->time_order().time);
  const Study study(fitted.model, request);
  return problem_data_on(study, shown_table(study));
}

}  // namespace sumsq
