#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/design/new_data.hpp"
#include "core/fit/model.hpp"
#include "core/inference/prediction.hpp"

namespace sumsq {

/// One group's points, and the model along their axis. NaN marks where it has no value.
struct Curve {
  std::string group;  // Its level of each category.
  std::vector<double> point_x;
  std::vector<double> point_y;
  std::vector<std::size_t> point_count;
  std::vector<double> point_fitted;
  std::vector<double> x;
  std::vector<double> fit;
  std::vector<double> mean_lower;
  std::vector<double> mean_upper;
  std::vector<double> new_lower;
  std::vector<double> new_upper;
};

/// The model drawn against its one numeric column, with a curve for each group. There is none if
/// it has more such columns, or too many groups to tell apart.
struct Curves {
  std::string across;  // Empty if there are only categories, which then stand at 0, 1, 2 and so on.
  bool x_is_date = false;
  std::vector<Curve> curves;
  std::vector<double> new_x;  // Of each new row; NaN if it has none.
};

/// The curves reach as far as the new rows do.
Curves make_curves(const Model& model, const Margins& margins, const NewRows& new_rows = {});

/// The same without intervals, and with any logarithm of the response undone.
Curves curves_in_own_units(const Model& model);

}  // namespace sumsq
