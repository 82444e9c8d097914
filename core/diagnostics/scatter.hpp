// The data for the main scatterplot, including what the page needs to let the user move and add
// points.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/table/edit.hpp"

namespace sumsq {

struct ExcludedPoint {
  std::size_t row;
  double x;
  double y;
};

struct EditableColumns {
  std::string x;
  std::string y;
  std::vector<ExcludedPoint> excluded;
  /// The values to write in the table's weight columns when the user adds a point to the plot. They
  /// give the new row a frequency of 1 if a column holds the frequencies, and otherwise the median
  /// weight.
  std::vector<CellEdit> weight_cells;
};

/// The main scatterplot, which has the response on the y axis. The x axis is the predictor if there
/// is one, the fitted value if there are several, and the row number if there are none. In each
/// case the fitted values lie on a straight line.
struct Scatter {
  std::optional<std::string> predictor;
  bool x_is_date = false;
  std::vector<std::size_t> row;
  /// The number of rows that each point represents. It exceeds 1 where a large plot merges nearby
  /// points.
  std::vector<std::size_t> count;
  std::vector<double> x;
  std::vector<double> observed;
  std::vector<double> fitted;
  std::vector<double> weight;
  /// This is present only if both axes are untransformed columns of the table, so that dragging a
  /// point can write new values into its row.
  std::optional<EditableColumns> editable;
};

Scatter make_scatter(const Model& model);

}  // namespace sumsq
