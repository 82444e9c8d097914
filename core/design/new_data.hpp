// Reads the predictor values at which the user wants predictions.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/design/frame.hpp"

namespace sumsq {

struct NewRow {
  /// The row's cells as the user typed them, one for each of the frame's predictor columns.
  std::vector<std::string> cells;
  /// The parsed values, including any that were given for the weight columns. It is empty if a
  /// predictor's value is missing.
  std::optional<Point> point;
};

/// The rows of predictor values at which to predict, parsed from the user's text.
///
/// The text may be a table, whose columns are matched by name or, without a header row, by their
/// order in the formula. It may also be assignments such as `area = 50`, or a plain list if there
/// is only one predictor. A column that only the precision weights use must be given by name.
class NewRows {
 public:
  NewRows() = default;
  /// Parses `text`, and throws a `Refusal` if any row cannot be read. The frame must outlive this
  /// object.
  NewRows(const Frame& frame, const std::string& text);

  std::size_t size() const { return table_ ? table_->rows() : 0; }
  /// Returns the number of rows that have a value for every predictor.
  std::size_t complete() const { return complete_; }
  NewRow operator[](std::size_t row) const;

 private:
  const Frame* frame_ = nullptr;
  std::unique_ptr<const Table> table_;
  bool by_name_ = true;
  /// The predictor columns of the fitted table.
  std::vector<const Column*> needed_;
  /// The column of the new table that corresponds to each entry of `needed_`.
  std::vector<const Column*> found_;
  /// The columns that only the weights use. Each pair is the column in the fitted table and the
  /// matching column in the new table.
  std::vector<std::pair<const Column*, const Column*>> of_weights_;
  std::size_t complete_ = 0;
};

/// Parses `text` as a plain list of values for one column of the fit. Throws a `Refusal` if a value
/// is missing or unreadable.
std::vector<Point::Value> read_values(const Frame& frame, const Column& column,
                                      const std::string& text);

}  // namespace sumsq
