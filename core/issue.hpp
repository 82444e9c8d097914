// The reasons for refusing input, one struct each. The core supplies only the facts, and
// lib/languages puts them into words. Lines, rows and formula positions count from 1.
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

namespace sumsq {

/// The size limit that the input exceeds.
BOOST_DEFINE_ENUM_CLASS(Limit, megabytes, rows, columns, nesting, coefficients, name, computed,
                        given_values)
/// What the formula parser expected at the position of a syntax error.
BOOST_DEFINE_ENUM_CLASS(Expected, operand, operation, tilde, closing_bracket, closing_backtick)
/// The sumsq setting to use in place of another program's option. `nothing` means there is none.
BOOST_DEFINE_ENUM_CLASS(Instead, nothing, weights, robust, excluded, level)
BOOST_DEFINE_ENUM_CLASS(TermFault, no_coefficient, not_linear, repeated)
BOOST_DEFINE_ENUM_CLASS(Undefined, log_of_non_positive, root_of_negative, division_by_zero,
                        out_of_range)

/// What an analysis needs that the model lacks. For example, finding x from y needs a `line`.
BOOST_DEFINE_ENUM_CLASS(Need, line, numeric_pair, terms, residuals, stable_coding, fewer_terms,
                        fewer_coefficients, criterion, plain_line, checked_layout)
/// What a value should have been, such as a number or a count, when it is refused in a problem that
/// gives only summary statistics (n, x̄, Sxx and so on) and no data table.
BOOST_DEFINE_ENUM_CLASS(Wanted, number, plain_number, count, possible_value, table_row, level,
                        one_model, least_squares, notation, variable, covariance, intercept,
                        hypothesis)

BOOST_DEFINE_ENUM_CLASS(ExerciseFault, unknown_question, no_value, needs_place, needs_index,
                        no_such_row, no_plain_meaning, too_many_rows, too_many_shown, sample_size,
                        lagged, no_table, response, no_scatter, no_variants, needs_weight)

BOOST_DEFINE_ENUM_CLASS(SimulationFault, lagged, no_scatter, no_predictor, no_intercept, precisions,
                        too_large, too_frequent, too_many, truth, own_design, statistic)

/// The kind of summary that a row seems to be, such as the sum of the rows above it. `label` means
/// that the row is labelled like a summary, but its values do not match one.
BOOST_DEFINE_ENUM_CLASS(RowSummary, sum, mean, median, spread, least, most, count, label)
/// The reason why the last column cannot simply be taken as the response.
BOOST_DEFINE_ENUM_CLASS(ResponseDoubt, unmarked, two_values, time, text, called_predictor,
                        repeated_names, sentence, few_rows)

/// A statistic that a problem states in place of raw data, such as n = 12. It holds the name as the
/// `--given` option spells it, and the value's text as it was typed.
struct Stated {
  std::string name;
  std::string text;
};

/// One way to read an ambiguous text as a table, which the user is offered as a choice.
struct PossibleReading {
  std::size_t rows;
  /// The column names, followed by the first few rows.
  std::vector<std::vector<std::string>> preview;
  /// The options that select this reading.
  ReadOptions options;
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
  /// Adjacent values on the line that may really be one number, such as "41 500". It may be empty.
  std::string pieces;
};
struct UnequalLists {
  static constexpr std::string_view code = "unequalLists";
  std::string name;
  std::size_t length;
  std::string other;
  std::size_t other_length;
};
/// A line of a pasted script computes or changes data, and sumsq does not run code.
struct UnreadCode {
  static constexpr std::string_view code = "unreadCode";
  std::size_t line;
};
/// A line of a pasted script makes it impossible to tell which model the script fits.
struct UnreadModel {
  static constexpr std::string_view code = "unreadModel";
  std::size_t line;
};
/// A line of pasted output, such as "...", stands for rows that were not printed.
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
/// A row may be a summary of the other rows, such as their total, and not an observation.
struct AmbiguousTotal {
  static constexpr std::string_view code = "ambiguousTotal";
  std::size_t row;
  std::string text;
  /// The number of consecutive rows, starting at `row`, that may be totals or other summaries.
  std::size_t count = 1;
  RowSummary summary = RowSummary::sum;
};
/// Two adjacent cells in each row may be one number with a space as its thousands separator, as in
/// 41 500.
struct NumberInPieces {
  static constexpr std::string_view code = "numberInPieces";
  std::string text;
};
/// The reader skipped `count` lines of the input as titles or notes, but they look like data.
/// `text` is the first of them.
struct NumbersLeftOut {
  static constexpr std::string_view code = "numbersLeftOut";
  std::string text;
  std::size_t count;
};
/// The header row appears again under another title, `text`, so there may be two data sets.
struct SeveralTables {
  static constexpr std::string_view code = "severalTables";
  std::string text;
};
/// Every number in the column could also be a date. For example, 20210129 could be 2021-01-29.
struct CompactDate {
  static constexpr std::string_view code = "compactDate";
  std::string column;
  std::string text;
};
/// The column may not be a real variable. Either it can be computed from the columns in `operands`
/// or, if `operands` is empty, it seems only to number the rows.
struct UnclearColumn {
  static constexpr std::string_view code = "unclearColumn";
  std::string column;
  std::vector<std::string> operands;
};
struct UnknownResponse {
  static constexpr std::string_view code = "unknownResponse";
  ResponseDoubt why;
  /// The column that makes the choice of response doubtful.
  std::string column;
  /// The columns that could be the response.
  std::vector<std::string> columns;
};
/// A value such as 2003-04 could be a span of two years or a month.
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
/// The rows do not seem to be one series in time order, as lags require. `time` names a column that
/// is out of order, and `panel` a column that may identify separate series. At least one is set.
struct UnclearTimeOrder {
  static constexpr std::string_view code = "unclearTimeOrder";
  std::optional<std::string> time;
  std::optional<std::string> panel;
  /// Whether the user may answer that the rows should be taken in the order of `time`.
  bool can_sort = false;
};
/// A value to predict at has a percent sign, but the fitted column has none, so 5% could mean
/// either 5 or 0.05.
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
  /// The unexpected text. It is empty if the formula ended too soon.
  std::string found;
  Expected expected;
};
/// A command pasted from R, Stata or Python has an option, `text`, that may change the result and
/// cannot be followed. `instead` is the sumsq setting that does the same job.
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
  /// The columns that have missing values.
  std::vector<std::string> columns;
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
/// A condition compares a numeric or date column with `text`, which is not a value of that type.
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
/// The requested analysis does not apply to this model. `need` says what the model lacks.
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
/// The given `values` of an exercise contradict each other. If `name` is set, they imply that this
/// quantity equals `value`. That either differs from its `stated` value or, if none was stated, is
/// impossible.
struct Clash {
  static constexpr std::string_view code = "clash";
  std::vector<Stated> values;
  std::optional<std::string> name;
  double value;
  std::optional<std::string> stated;
};
/// A teacher's exercise cannot be built from this table or these summary statistics. `name` is the
/// question at fault, and is empty if the fault is not in one question.
struct BadExercise {
  static constexpr std::string_view code = "badExercise";
  ExerciseFault fault;
  std::string name;
  std::size_t most = 0;
};
/// The simulation cannot be run on this model with these settings.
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
  /// The number of the row whose huge values leave too little precision for the other rows. If it
  /// is empty, the precision was lost to near collinearity.
  std::optional<std::size_t> row;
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

/// The only exception type that the core throws for bad input. Its `Issue` says what is wrong.
class Refusal : public std::exception {
 public:
  explicit Refusal(Issue issue) : issue_(std::move(issue)) {}
  const Issue& issue() const { return issue_; }
  const char* what() const noexcept override { return "input refused"; }

 private:
  Issue issue_;
};

}  // namespace sumsq
