#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/design/frame.hpp"

namespace sumsq {

struct NewRow {
  std::vector<std::string> cells;  // As typed, one for each of the frame's predictor columns.
  std::optional<Point> point;      // Empty if one of them is missing.
  DoubleDouble weight{1};
};

/// Reads values to predict at. Columns are matched by name or, without a header, by their order in
/// the formula. `name = value` will do, or for a single predictor a plain list. A column named as
/// the precision weights are gives each row its weight.
std::vector<NewRow> read_new_rows(const Frame& frame, const std::string& text);

/// A plain list of values of one of the fit's columns. Refuses one that is missing.
std::vector<Point::Value> read_values(const Frame& frame, const Column& column,
                                      const std::string& text);

}  // namespace sumsq
