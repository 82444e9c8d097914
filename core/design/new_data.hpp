#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/design/frame.hpp"

namespace sumsq {

struct NewRow {
  std::vector<std::string> cells;  // As typed, one for each of the frame's predictor columns.
  /// Empty if one of them is missing. It also has any values that were given for the weights.
  std::optional<Point> point;
};

/// Values to predict at. Columns are matched by name or, without a header, by their order in the
/// formula. `name = value` will do, or for a single predictor a plain list. A column that only the
/// precision weights use must be given by name.
class NewRows {
 public:
  NewRows() = default;
  /// Refuses any row that cannot be read. The frame must outlive it.
  NewRows(const Frame& frame, const std::string& text);

  std::size_t size() const { return table_ ? table_->rows() : 0; }
  /// How many have every value.
  std::size_t complete() const { return complete_; }
  NewRow operator[](std::size_t row) const;

 private:
  const Frame* frame_ = nullptr;
  std::unique_ptr<const Table> table_;
  bool by_name_ = true;
  std::vector<const Column*> needed_;  // Of the fitted table.
  std::vector<const Column*> found_;   // The same, in the new one.
  /// The columns that only the weights use, in the fitted table and in the new one.
  std::vector<std::pair<const Column*, const Column*>> of_weights_;
  std::size_t complete_ = 0;
};

/// A plain list of values of one of the fit's columns. Refuses one that is missing.
std::vector<Point::Value> read_values(const Frame& frame, const Column& column,
                                      const std::string& text);

}  // namespace sumsq
