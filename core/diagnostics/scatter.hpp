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
  /// What else a new point needs: one observation, or the median precision.
  std::vector<CellEdit> weight_cells;
};

/// The response against the only predictor or, with several, against the fitted values; with
/// none, against the row. In each case the fitted values lie on a straight line.
struct Scatter {
  std::optional<std::string> predictor;
  bool x_is_date = false;
  std::vector<std::size_t> row;
  std::vector<std::size_t> count;  // Of the rows that each point stands for.
  std::vector<double> x;
  std::vector<double> observed;
  std::vector<double> fitted;
  std::vector<double> weight;
  /// Present when both axes are columns as they stand, so that moving a point can rewrite its row.
  std::optional<EditableColumns> editable;
};

Scatter make_scatter(const Model& model);

}  // namespace sumsq
