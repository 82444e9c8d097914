// `Series`, a column of numbers that can be read block by block on a fit's rows, or evaluated at a
// new point.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/design/scale.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// A new observation, such as one to predict at. It gives a value for some of the table's columns.
struct Point {
  struct Value {
    DoubleDouble number;
    std::string text;
  };
  std::map<const Column*, Value> values;
};

/// The table indexes (from 0) of the rows that a fit uses, in ascending order.
using KeptRows = std::shared_ptr<const std::vector<std::uint32_t>>;

/// One numeric column that comes from a formula's variable, such as log(x) or a dummy variable.
/// Each design column is a product of series.
class Series {
 public:
  /// A function that returns the series' unscaled value at a new point.
  using Rule = std::function<Wide(const Point&)>;

  /// Makes a series from an untransformed table column. The column's values are not copied.
  static std::shared_ptr<Series> of_column(const Column& column, KeptRows rows);
  /// Makes a series from computed values, such as those of log(x). Their rounding errors are at
  /// most proportional to `magnitude`, and `looseness` is the largest factor by which cancellation
  /// has magnified a value's relative error.
  static std::shared_ptr<Series> of_values(std::vector<DoubleDouble> values, double magnitude,
                                           double looseness, Rule rule = {});
  /// Makes a dummy or contrast variable, which is 1 in rows whose level code is `plus`, −1 in rows
  /// whose code is `minus`, and 0 elsewhere.
  static std::shared_ptr<Series> of_levels(std::shared_ptr<const std::vector<std::uint16_t>> codes,
                                           int plus, int minus, Rule rule);

  Scale scale;
  Rule at;
  /// Writes the scaled values of `count` rows of the fit, starting at `first`, into the block.
  std::function<void(std::size_t first, std::size_t count, Block&)> fill;
};

using SeriesPointer = std::shared_ptr<const Series>;

}  // namespace sumsq
