#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// What a reader should know about a result that is right but may surprise.
namespace sumsq {

struct Multiple {
  std::string term;
  double times;
};

/// What some numbers in the text were taken for, instead of data.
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
  std::vector<std::string> lines;  // The beginnings of the first few.
};
struct BlocksStacked {
  static constexpr std::string_view code = "blocksStacked";
  std::size_t count;
};
struct CommaAssumed {
  static constexpr std::string_view code = "commaAssumed";
  std::string column;
  std::string text;
  bool thousands;
};
struct ColumnsPassedOver {
  static constexpr std::string_view code = "columnsPassedOver";
  std::vector<std::string> columns;
  std::string formula;  // The default model with them put back.
};
/// No formula was given, and no column is marked as the response.
struct ResponseAssumed {
  static constexpr std::string_view code = "responseAssumed";
  std::string response;
  bool is_named_in_text;  // Otherwise it is only the last of three or more numeric columns.
};
struct RowsDropped {
  static constexpr std::string_view code = "rowsDropped";
  std::size_t count;
  std::vector<std::size_t> rows;  // The first few.
  std::vector<std::string> columns;
};
struct RowsChosen {
  static constexpr std::string_view code = "rowsChosen";
  std::string condition;
  std::size_t left_out;
};
/// Lags follow a column of times, or stay within each series of a panel, or both.
struct LagOrder {
  static constexpr std::string_view code = "lagOrder";
  std::optional<std::string> time;
  std::optional<std::string> panel;
};
struct ZeroWeights {
  static constexpr std::string_view code = "zeroWeights";
  std::size_t count;
};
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
  double constant;  // term = constant + Σ times × other term
  std::vector<Multiple> others;
  bool exactly;  // Otherwise, to the digits that the table has.
};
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
