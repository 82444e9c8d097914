#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/reading.hpp"
#include "core/reason.hpp"

// Why input is refused. The core gives the facts and lib/languages puts them into words.
// Lines, rows and formula positions count from 1.
namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Limit, megabytes, rows, columns, nesting, coefficients, name, computed)
BOOST_DEFINE_ENUM_CLASS(Expected, operand, operation, tilde, closing_bracket, closing_backtick)
BOOST_DEFINE_ENUM_CLASS(Instead, nothing, weights, robust, excluded, level)
BOOST_DEFINE_ENUM_CLASS(TermFault, no_coefficient, not_linear, repeated)
BOOST_DEFINE_ENUM_CLASS(Undefined, log_of_non_positive, root_of_negative, division_by_zero,
                        out_of_range)

BOOST_DEFINE_ENUM_CLASS(Need, line, numeric_pair, terms, residuals, stable_coding, fewer_terms,
                        fewer_coefficients, criterion, plain_line, checked_layout)
BOOST_DEFINE_ENUM_CLASS(Wanted, number, plain_number, count, possible_value, table_row, level,
                        one_model, least_squares, notation, variable, covariance, intercept,
                        hypothesis)

BOOST_DEFINE_ENUM_CLASS(ExerciseFault, unknown_question, no_value, needs_place, needs_index,
                        no_such_row, no_plain_meaning, too_many_rows, too_many_shown, sample_size,
                        lagged, no_table, response, no_scatter, no_variants, needs_weight)

BOOST_DEFINE_ENUM_CLASS(SimulationFault, lagged, no_scatter, no_predictor, no_intercept, precisions,
                        too_large, too_frequent, too_many, truth, own_design, statistic)

/// What a row seems to be of the rows above it. With `label`, only its label suggests a summary.
BOOST_DEFINE_ENUM_CLASS(RowSummary, sum, mean, median, spread, least, most, count, label)
/// Why the last column is not simply taken as the response.
BOOST_DEFINE_ENUM_CLASS(ResponseDoubt, unmarked, two_values, time, text, called_predictor,
                        repeated_names, sentence, few_rows)

/// A value of an exercise, as it was typed, under the name that `--given` has for it.
struct Stated {
  std::string name;
  std::string text;
};

/// One way to read a text.
struct PossibleReading {
  std::size_t rows;
  std::vector<std::vector<std::string>> preview;  // The names, then the first rows.
  ReadOptions options;                            // What chooses it.
};

namespace issue {

struct NoData {
  static constexpr std::string_view code = "noData";
};
struct TooFewNumericColumns {
  static constexpr std::string_view code = "tooFewNumericColumns";
  std::vector<std::string> columns;
};
struct RaggedRow {
  static constexpr std::string_view code = "raggedRow";
  std::size_t line;
  std::size_t found;
  std::size_t expected;
  std::string pieces;  // Some of its values that may be one number, such as "41 500", or empty.
};
struct UnequalLists {
  static constexpr std::string_view code = "unequalLists";
  std::string name;
  std::size_t length;
  std::string other;
  std::size_t other_length;
};
struct UnreadCode {
  static constexpr std::string_view code = "unreadCode";
  std::size_t line;
};
struct UnreadModel {
  static constexpr std::string_view code = "unreadModel";
  std::size_t line;
};
struct RowsLeftOut {
  static constexpr std::string_view code = "rowsLeftOut";
  std::size_t line;
};
struct AmbiguousNumber {
  static constexpr std::string_view code = "ambiguousNumber";
  std::string column;
  std::string text;
};
struct AmbiguousDate {
  static constexpr std::string_view code = "ambiguousDate";
  std::string column;
  std::string text;
};
struct UnclearDate {
  static constexpr std::string_view code = "unclearDate";
  std::string column;
  std::string text;
};
struct AmbiguousTotal {
  static constexpr std::string_view code = "ambiguousTotal";
  std::size_t row;
  std::string text;
  std::size_t count = 1;  // This many rows, from `row` on, are in doubt together.
  RowSummary summary = RowSummary::sum;
};
/// Two cells of each row may be the pieces of one number, as in 41 500.
struct NumberInPieces {
  static constexpr std::string_view code = "numberInPieces";
  std::string text;
};
/// Lines that look like data were left out of the table. `text` is the first of them.
struct NumbersLeftOut {
  static constexpr std::string_view code = "numbersLeftOut";
  std::string text;
  std::size_t count;
};
/// The header comes again under another title, `text`, so there may be two sets of data.
struct SeveralTables {
  static constexpr std::string_view code = "severalTables";
  std::string text;
};
/// Every number of the column could be a date, as 20210129 could.
struct CompactDate {
  static constexpr std::string_view code = "compactDate";
  std::string column;
  std::string text;
};
/// The column may not be a variable. It is worked out from the `operands`, or if there are none,
/// it seems only to number the rows.
struct UnclearColumn {
  static constexpr std::string_view code = "unclearColumn";
  std::string column;
  std::vector<std::string> operands;
};
struct UnknownResponse {
  static constexpr std::string_view code = "unknownResponse";
  ResponseDoubt why;
  std::string column;                // The one that raises the doubt.
  std::vector<std::string> columns;  // Those that could be the response.
};
struct SpanOfYears {
  static constexpr std::string_view code = "spanOfYears";
  std::string column;
  std::string text;
};
struct UnknownTypedColumn {
  static constexpr std::string_view code = "unknownTypedColumn";
  std::string name;
  std::vector<std::string> columns;
};
/// The rows seem not to be one series in time order. `time` is the column that is out of order,
/// and `panel` one that may tell several series apart. At least one of them is given.
struct UnclearTimeOrder {
  static constexpr std::string_view code = "unclearTimeOrder";
  std::optional<std::string> time;
  std::optional<std::string> panel;
  bool can_sort = false;  // The user may answer that `time` does give the order.
};
/// A new value has a percent sign, and the fitted column has none.
struct AmbiguousPercent {
  static constexpr std::string_view code = "ambiguousPercent";
  std::string column;
  std::string text;
  double value;
};
struct TwoReadings {
  static constexpr std::string_view code = "twoReadings";
  std::vector<PossibleReading> readings;
};
struct MixedUnits {
  static constexpr std::string_view code = "mixedUnits";
  std::string column;
  std::string first;
  std::string text;
  std::size_t row;
};
struct NotANumber {
  static constexpr std::string_view code = "notANumber";
  std::string column;
  std::size_t row;
  std::optional<std::size_t> line;
  std::string text;
  bool among_dates;
};
struct TextColumn {
  static constexpr std::string_view code = "textColumn";
  std::string column;
  std::string example;
};
struct FormulaSyntax {
  static constexpr std::string_view code = "formulaSyntax";
  std::size_t position;
  std::string found;  // Empty at the end of the formula.
  Expected expected;
};
/// A part of another program's command that may change the result, and our setting for it.
struct UnreadOption {
  static constexpr std::string_view code = "unreadOption";
  std::string text;
  Instead instead;
};
struct BadEquation {
  static constexpr std::string_view code = "badEquation";
  std::string term;
  TermFault fault;
};
struct NotATerm {
  static constexpr std::string_view code = "notATerm";
  std::size_t position;
  std::string text;
};
struct NotArithmetic {
  static constexpr std::string_view code = "notArithmetic";
  std::size_t position;
  std::string text;
};
struct UnknownColumn {
  static constexpr std::string_view code = "unknownColumn";
  std::string name;
  std::optional<std::string> nearest;
  std::vector<std::string> columns;
};
struct UnknownFunction {
  static constexpr std::string_view code = "unknownFunction";
  std::string name;
  std::vector<std::string> functions;
};
struct WrongArguments {
  static constexpr std::string_view code = "wrongArguments";
  std::string call;
  std::string name;
};
struct NoTerms {
  static constexpr std::string_view code = "noTerms";
};
struct UndefinedValue {
  static constexpr std::string_view code = "undefinedValue";
  std::string term;
  std::size_t row;
  std::optional<std::size_t> line;
  Undefined cause;
  double operand;
};
struct NoCompleteRows {
  static constexpr std::string_view code = "noCompleteRows";
  std::vector<std::string> columns;  // Those with missing values.
};
struct BadCondition {
  static constexpr std::string_view code = "badCondition";
  std::string text;
};
struct NoRowMeets {
  static constexpr std::string_view code = "noRowMeets";
  std::string condition;
};
struct UnquotedWord {
  static constexpr std::string_view code = "unquotedWord";
  std::string column;
  std::string word;
};
/// What a column of numbers or dates is compared with is not one of them.
struct NotLikeColumn {
  static constexpr std::string_view code = "notLikeColumn";
  std::string column;
  std::string text;
  bool is_date;
};
struct OneLevel {
  static constexpr std::string_view code = "oneLevel";
  std::string variable;
  std::string level;
};
struct TooManyLevels {
  static constexpr std::string_view code = "tooManyLevels";
  std::string variable;
  std::size_t count;
  bool one_per_row;
};
struct UnknownLevel {
  static constexpr std::string_view code = "unknownLevel";
  std::string variable;
  std::string level;
  std::vector<std::string> levels;
};
struct DegreeTooHigh {
  static constexpr std::string_view code = "degreeTooHigh";
  std::string call;
  std::size_t distinct;
};
struct BadWeight {
  static constexpr std::string_view code = "badWeight";
  std::string weights;
  std::size_t row;
  double value;
  bool frequencies;
};
struct AllWeightsZero {
  static constexpr std::string_view code = "allWeightsZero";
  std::string weights;
};
struct MissingPredictors {
  static constexpr std::string_view code = "missingPredictors";
  std::vector<std::string> columns;
};
struct AmbiguousComma {
  static constexpr std::string_view code = "ambiguousComma";
  std::string text;
};
struct BadHypothesis {
  static constexpr std::string_view code = "badHypothesis";
  std::string rest;
  std::vector<std::string> names;
};
struct UntestableHypothesis {
  static constexpr std::string_view code = "untestableHypothesis";
  std::optional<std::string> aliased;
};
struct NotACategory {
  static constexpr std::string_view code = "notACategory";
  std::string name;
};
struct NotComparable {
  static constexpr std::string_view code = "notComparable";
  std::string formula;
  Reason reason;
};
/// A question that this model cannot answer.
struct Unsuited {
  static constexpr std::string_view code = "unsuited";
  Need need;
  std::size_t most = 0;
};
struct UnknownName {
  static constexpr std::string_view code = "unknownName";
  std::string text;
};
struct NeedsIndex {
  static constexpr std::string_view code = "needsIndex";
  std::string name;
};
struct BadValue {
  static constexpr std::string_view code = "badValue";
  Stated value;
  Wanted wanted;
};
/// Values that cannot all be true. Where it can be said, they make `name` come to `value`, which
/// is not what was `stated` for it or, if nothing was, is impossible.
struct Clash {
  static constexpr std::string_view code = "clash";
  std::vector<Stated> values;
  std::optional<std::string> name;
  double value;
  std::optional<std::string> stated;
};
/// Why these questions cannot be set on this problem data. `name` is the question at fault, if one
/// is.
struct BadExercise {
  static constexpr std::string_view code = "badExercise";
  ExerciseFault fault;
  std::string name;
  std::size_t most = 0;
};
/// Why a method of simulation does not apply.
struct NotSimulated {
  static constexpr std::string_view code = "notSimulated";
  SimulationFault fault;
  std::size_t count = 0;
};
struct BadLevel {
  static constexpr std::string_view code = "badLevel";
};
struct BeyondPrecision {
  static constexpr std::string_view code = "beyondPrecision";
  std::optional<std::size_t> row;  // That dwarfs the others. Otherwise the terms are collinear.
};
struct OverLimit {
  static constexpr std::string_view code = "overLimit";
  Limit limit;
  std::size_t most;
};
struct OutOfMemory {
  static constexpr std::string_view code = "outOfMemory";
};

}  // namespace issue

using Issue = std::variant<
    issue::NoData, issue::TooFewNumericColumns, issue::RaggedRow, issue::UnequalLists,
    issue::UnreadCode, issue::UnreadModel, issue::RowsLeftOut, issue::AmbiguousNumber,
    issue::AmbiguousDate, issue::UnclearDate, issue::AmbiguousTotal, issue::SpanOfYears,
    issue::UnknownTypedColumn, issue::TwoReadings, issue::MixedUnits, issue::NotANumber,
    issue::TextColumn, issue::FormulaSyntax, issue::NotATerm, issue::NotArithmetic,
    issue::UnknownColumn, issue::UnknownFunction, issue::WrongArguments, issue::NoTerms,
    issue::UndefinedValue, issue::NoCompleteRows, issue::OneLevel, issue::TooManyLevels,
    issue::UnknownLevel, issue::DegreeTooHigh, issue::BadWeight, issue::AllWeightsZero,
    issue::MissingPredictors, issue::BadHypothesis, issue::UntestableHypothesis,
    issue::NotACategory, issue::NotComparable, issue::UnknownName, issue::NeedsIndex,
    issue::BadValue, issue::Clash, issue::BadLevel, issue::OverLimit, issue::OutOfMemory,
    issue::UnreadOption, issue::BadEquation, issue::AmbiguousComma, issue::BeyondPrecision,
    issue::BadCondition, issue::NoRowMeets, issue::UnquotedWord, issue::NotLikeColumn,
    issue::Unsuited, issue::BadExercise, issue::NotSimulated, issue::UnclearTimeOrder,
    issue::AmbiguousPercent, issue::NumberInPieces, issue::NumbersLeftOut, issue::CompactDate,
    issue::UnclearColumn, issue::UnknownResponse, issue::SeveralTables>;

/// The one exception that bad input causes.
class Refusal : public std::exception {
 public:
  explicit Refusal(Issue issue) : issue_(std::move(issue)) {}
  const Issue& issue() const { return issue_; }
  const char* what() const noexcept override { return "input refused"; }

 private:
  Issue issue_;
};

}  // namespace sumsq
