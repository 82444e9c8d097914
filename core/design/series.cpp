#include "core/design/series.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace sumsq {
namespace {

// Sets up `scale` for a column whose largest absolute value is `largest`, and whose rounding errors
// are proportional to `magnitude`. Returns the power of two by which to multiply the values to
// bring them within ±1.
double scale_to(Scale& scale, double largest, double magnitude) {
  int exponent = 0;
  std::frexp(largest, &exponent);
  exponent = std::max(exponent, -1000);
  const double shrink = std::ldexp(1, -exponent);
  scale.unit = Wide::power_of_two(exponent);
  scale.places = Scale::full_precision;
  scale.magnitude = magnitude * shrink;
  return shrink;
}

}  // namespace

std::shared_ptr<Series> Series::of_column(const Column& column, KeptRows rows) {
  auto series = std::make_shared<Series>();
  Scale& scale = series->scale;
  const Numbers& numbers = column.numbers;
  const std::span<const double> values = numbers.values();
  double largest = 0;
  for (const std::uint32_t row : *rows) largest = std::max(largest, std::abs(values[row]));
  series->at = [&column](const Point& point) { return Wide(point.values.at(&column).number); };

  if (const std::optional<double> grid = numbers.grid_scale()) {
    const double whole = std::nearbyint(largest * *grid);
    const double shrink = scale_to(scale, whole, whole);
    scale.unit = scale.unit / *grid;
    scale.places = -std::ilogb(shrink);
    series->fill = [=, rows = std::move(rows), times = *grid](std::size_t first, std::size_t count,
                                                              Block& block) {
      const std::uint32_t* row = rows->data() + first;
      const std::array factors{times, shrink};
      // The row indexes ascend, so the first and the last show whether the rows are consecutive and
      // can be copied in one step.
      if (count > 0 && row[count - 1] - row[0] == count - 1) {
        std::copy_n(&values[row[0]], count, block.hi.begin());
      } else {
        for (std::size_t i = 0; i < count; ++i) block.hi[i] = values[row[i]];
      }
#pragma clang loop vectorize(enable)
      for (std::size_t i = 0; i < count; ++i)
        block.set(i, {std::nearbyint(block.hi[i] * factors[0]) * factors[1]});
    };
    return series;
  }
  // Rounding errors are taken as proportional to the largest value, but to no less than 2^-975,
  // because the low half of a double-double loses precision near the bottom of a double's range.
  const double shrink = scale_to(scale, largest, std::max(largest, 0x1p-975));
  scale.looseness = std::max(1.0, scale.magnitude);
  series->fill = [&numbers, rows = std::move(rows), shrink](std::size_t first, std::size_t count,
                                                            Block& block) {
    for (std::size_t i = 0; i < count; ++i) {
      const DoubleDouble value = numbers.precise((*rows)[first + i]);
      block.set(i, {value.hi * shrink, value.lo * shrink});
    }
  };
  return series;
}

std::shared_ptr<Series> Series::of_values(std::vector<DoubleDouble> values, double magnitude,
                                          double looseness, Rule rule) {
  auto series = std::make_shared<Series>();
  double largest = 0;
  for (const DoubleDouble& value : values) largest = std::max(largest, std::abs(value.hi));
  const double shrink = scale_to(series->scale, largest, std::max(largest, magnitude));
  series->scale.looseness = looseness;
  series->scale.plain = false;
  series->at = std::move(rule);
  series->fill = [values = std::move(values), shrink](std::size_t first, std::size_t count,
                                                      Block& block) {
    for (std::size_t i = 0; i < count; ++i) {
      block.set(i, {values[first + i].hi * shrink, values[first + i].lo * shrink});
    }
  };
  return series;
}

std::shared_ptr<Series> Series::of_levels(std::shared_ptr<const std::vector<std::uint16_t>> codes,
                                          int plus, int minus, Rule rule) {
  auto series = std::make_shared<Series>();
  series->scale.plain = false;
  series->at = std::move(rule);
  series->fill = [codes = std::move(codes), plus, minus](std::size_t first, std::size_t count,
                                                         Block& block) {
    const std::uint16_t* code = codes->data() + first;
#pragma clang loop vectorize(enable)
    for (std::size_t i = 0; i < count; ++i) {
      const int level = code[i];
      block.set(i, {static_cast<double>((level == plus ? 1 : 0) - (level == minus ? 1 : 0))});
    }
  };
  return series;
}

}  // namespace sumsq
