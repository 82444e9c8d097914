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

/// A column as a student gets it. Numbers have a decimal point and no unit.
struct ShownColumn {
  std::string name;
  ColumnType type;
  bool is_response;
  std::vector<std::string> cells;
  std::vector<double> values;  // NaN for a word.
};

using ShownTable = std::vector<ShownColumn>;

/// A problem data's table, read and fitted.
struct FittedProblem {
  explicit FittedProblem(const ProblemData& problem_data);

  const Table table;
  const std::shared_ptr<const Model> model;
  Study study;
};

bool has_lags(const Model& model);

/// A dot, or a term that is taken away, may name columns that a shown table does not have.
std::string without_other_columns(const Formula& formula);

/// Only the rows and columns that the model uses: the others could be private, or hold answers.
ShownTable shown_table(const Study& study);

/// The study's model on another table of those columns, which is written as CSV.
ProblemData problem_data_on(const Study& study, const ShownTable& columns);

/// The problem data with nothing in it that the exercise does not need. A question such as the
/// Durbin-Watson statistic needs the columns that give the time order, though the model does not.
ProblemData bare_problem_data(const ProblemData& problem_data, bool keeps_time_order = false);

}  // namespace sumsq
