// The data that an exercise is set on, and the reduced copy of them that students receive.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/given/statements.hpp"
#include "core/study.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// What an exercise is set on: a table and its model, or else some given values.
struct ProblemData {
  std::string text;
  ReadOptions reading;
  FitRequest model;
  std::optional<GivenRequest> given;
};

/// A column of the table that a student receives. Numbers have a decimal point and no unit.
struct ShownColumn {
  std::string name;
  ColumnType type;
  bool is_response;
  std::vector<std::string> cells;
  std::vector<double> values;  // The value is NaN for a cell of text.
};

using ShownTable = std::vector<ShownColumn>;

/// A problem's table and its fitted model.
struct FittedProblem {
  explicit FittedProblem(const ProblemData& problem_data);

  const Table table;
  const std::shared_ptr<const Model> model;
  Study study;
};

bool has_lags(const Model& model);

/// Returns the formula with its terms written out. A formula such as `y ~ . - id` refers to columns
/// that the students' table does not have.
std::string without_other_columns(const Formula& formula);

/// Returns only the rows and columns that the model uses, since others may be private or hold
/// answers.
ShownTable shown_table(const Study& study);

/// Returns a problem that has the study's model, but `columns` as its table, written as CSV.
ProblemData problem_data_on(const Study& study, const ShownTable& columns);

/// Returns the problem without the rows and columns that the exercise does not need. A question
/// such as the Durbin-Watson statistic needs the columns that give the time order, though the model
/// does not.
ProblemData bare_problem_data(const ProblemData& problem_data, bool keeps_time_order = false);

}  // namespace sumsq
