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

/// Values for some of the table's columns that are not a row of it: where to predict.
struct Point {
  struct Value {
    DoubleDouble number;
    std::string text;
  };
  std::map<const Column*, Value> values;
};

/// The rows that a fit keeps, from 0.
using KeptRows = std::shared_ptr<const std::vector<std::uint32_t>>;

/// One column of numbers that a variable gives. Design columns are products of these.
class Series {
 public:
  /// Its true value at a point outside the data.
  using Rule = std::function<Wide(const Point&)>;

  /// A column as it stands, which is not copied.
  static std::shared_ptr<Series> of_column(const Column& column, KeptRows rows);
  /// Computed values, with their largest running error scale and their looseness, as in `Scale`.
  static std::shared_ptr<Series> of_values(std::vector<DoubleDouble> values, double magnitude,
                                           double looseness, Rule rule = {});
  /// 1 in the rows whose code is `plus`, −1 where it is `minus`, and 0 in the rest.
  static std::shared_ptr<Series> of_levels(std::shared_ptr<const std::vector<std::uint16_t>> codes,
                                           int plus, int minus, Rule rule);

  Scale scale;
  Rule at;
  /// The scaled values of `count` kept rows.
  std::function<void(std::size_t first, std::size_t count, Block&)> fill;
};

using SeriesPointer = std::shared_ptr<const Series>;

}  // namespace sumsq
