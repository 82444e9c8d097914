// Chooses the order of the observations for the Durbin-Watson test and for the plot of residuals in
// order.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// The order in which the Durbin-Watson test and its plot take the residuals.
struct SerialOrder {
  /// The indexes of the fit's rows, arranged from the first observation to the last.
  std::vector<std::size_t> rows;
  /// `by` is the column that the rows were sorted by, and `within` is the column that separates the
  /// series of a panel. If both are empty, the rows keep the table's order.
  std::optional<std::string> by;
  std::optional<std::string> within;
};

/// Sorts the fit's rows by `column` if the user chose one, and otherwise by time if the table has a
/// recognisable time order. The result has no rows if the chosen column has a missing value.
SerialOrder serial_order(const Model& model, const std::optional<std::string>& column);

/// Returns a column's value in each row of the fit, to be used as a sort key. A missing value is
/// NaN, and any other cell that is not a number throws a `Refusal`.
std::vector<double> sorting_keys(const Model& model, const Column& column);

}  // namespace sumsq
