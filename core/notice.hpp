// Notices: facts that the user should know about a result that is correct but may surprise them.
// The core supplies only the facts, and lib/languages puts them into words.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sumsq {

/// One part of a linear combination: `times` × `term`.
struct Multiple {
  std::string term;
  double times;
};

/// Why the reader skipped input that contains numbers: it took the input for part of a title, a
/// note, a row of totals, or stray cells beside the table.
BOOST_DEFINE_ENUM_CLASS(Omission, title, note, total, beside)

struct LeftOutLine {
  Omission taken_for;
  std::string text;
};

namespace notice {

struct LinesLeftOut {
  static constexpr std::string_view code = "linesLeftOut";
  Omission taken_for;
  std::size_t count;
  /// The beginnings of the first few lines that were left out.
  std::vector<std::string> lines;
};
/// The input had `count` side-by-side blocks with the same column names, as in x y x y, and they
/// were stacked into one table.
struct BlocksStacked {
  static constexpr std::string_view code = "blocksStacked";
  std::size_t count;
};
/// A comma as in 1,050 was assumed to be a thousands separator or, if not `thousands`, a decimal
/// mark.
struct CommaAssumed {
  static constexpr std::string_view code = "commaAssumed";
  std::string column;
  std::string text;
  bool thousands;
};
struct ColumnsPassedOver {
  static constexpr std::string_view code = "columnsPassedOver";
  std::vector<std::string> columns;
  /// The automatically chosen formula as it would be if the left-out `columns` were predictors too.
  std::string formula;
};
/// The response was guessed, because no formula was given and no column is marked as the response.
struct ResponseAssumed {
  static constexpr std::string_view code = "responseAssumed";
  std::string response;
  /// True if the text around the table names the response. False if the response was chosen only
  /// for being the last of three or more numeric columns.
  bool is_named_in_text;
};
struct RowsDropped {
  static constexpr std::string_view code = "rowsDropped";
  std::size_t count;
  /// The numbers of the first few dropped rows.
  std::vector<std::size_t> rows;
  std::vector<std::string> columns;
};
struct RowsChosen {
  static constexpr std::string_view code = "rowsChosen";
  std::string condition;
  std::size_t left_out;
};
/// Lags follow the order of the `time` column, or stay within each series of the `panel` column, or
/// both.
struct LagOrder {
  static constexpr std::string_view code = "lagOrder";
  std::optional<std::string> time;
  std::optional<std::string> panel;
};
struct ZeroWeights {
  static constexpr std::string_view code = "zeroWeights";
  std::size_t count;
};
/// A term has no coefficient, because no row has its level or combination of levels.
struct EmptyCell {
  static constexpr std::string_view code = "emptyCell";
  std::string term;
};
struct RobustErrors {
  static constexpr std::string_view code = "robustErrors";
  std::string estimator;
};
struct Collinear {
  static constexpr std::string_view code = "collinear";
  std::string term;
  /// In every row, `term` equals this constant plus the sum of the multiples in `others`.
  double constant;
  std::vector<Multiple> others;
  /// False if the linear dependency holds only up to the rounding of the table's cells, as with
  /// Celsius beside rounded Fahrenheit.
  bool exactly;
};
/// R's `lm()` would drop these terms as nearly collinear, but sumsq can estimate them.
struct DroppedByR {
  static constexpr std::string_view code = "droppedByR";
  std::vector<std::string> terms;
};
struct ConstantPredictor {
  static constexpr std::string_view code = "constantPredictor";
  std::string term;
  double value;
};
struct TooFewRows {
  static constexpr std::string_view code = "tooFewRows";
  std::vector<std::string> terms;
};
struct ConstantResponse {
  static constexpr std::string_view code = "constantResponse";
  std::string response;
};
struct PerfectFit {
  static constexpr std::string_view code = "perfectFit";
};
struct NoResidualDf {
  static constexpr std::string_view code = "noResidualDf";
};
struct NoIntercept {
  static constexpr std::string_view code = "noIntercept";
};
struct LimitedPrecision {
  static constexpr std::string_view code = "limitedPrecision";
  int digits;
};
struct ResponseAsPredictor {
  static constexpr std::string_view code = "responseAsPredictor";
  std::string response;
};
/// The formula has a term such as x^2, which is not a power unless it is written I(x^2).
struct PowerOutsideI {
  static constexpr std::string_view code = "powerOutsideI";
  std::string text;
};

}  // namespace notice

using Notice =
    std::variant<notice::LinesLeftOut, notice::BlocksStacked, notice::CommaAssumed,
                 notice::ColumnsPassedOver, notice::RowsDropped, notice::ZeroWeights,
                 notice::EmptyCell, notice::RobustErrors, notice::Collinear,
                 notice::ConstantPredictor, notice::TooFewRows, notice::ConstantResponse,
                 notice::PerfectFit, notice::NoResidualDf, notice::NoIntercept,
                 notice::LimitedPrecision, notice::ResponseAsPredictor, notice::PowerOutsideI,
                 notice::DroppedByR, notice::RowsChosen, notice::LagOrder, notice::ResponseAssumed>;

}  // namespace sumsq
