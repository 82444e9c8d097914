#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// The order in which neighbouring residuals are compared, by the Durbin-Watson test and its plot.
struct SerialOrder {
  std::vector<std::size_t> rows;  // Indexes among the rows of the fit, from first to last.
  /// The columns that the rows were sorted by. With neither, they stand as in the table.
  std::optional<std::string> by;
  std::optional<std::string> within;
};

/// The rows are sorted by `column` if the user chose one, and otherwise put in time order where the
/// table shows what that is. There are no rows if the chosen column has a missing value.
SerialOrder serial_order(const Model& model, const std::optional<std::string>& column);

/// A column's values on the rows of the fit, for sorting. Refuses a cell that is not a number.
std::vector<double> sorting_keys(const Model& model, const Column& column);

}  // namespace sumsq
