#include "core/design/variable.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/design/evaluate.hpp"
#include "core/formula/label.hpp"

namespace sumsq {

Variable::Variable(const Syntax& syntax, const Table& table, std::span<const std::uint32_t> rows)
    : rows_(rows) {
  const Column* column = syntax.kind == Syntax::Kind::name ? table.find(syntax.text) : nullptr;
  if (column != nullptr) {
    read(column->numbers);
  } else {
    compute(syntax, table);
  }
}

void Variable::scale_to(double largest, double magnitude) {
  int exponent = 0;
  std::frexp(largest, &exponent);
  exponent = std::max(exponent, -1000);
  shrink_ = std::ldexp(1, -exponent);
  scale_.unit = Wide::power_of_two(exponent);
  scale_.places = Scale::full_precision;
  scale_.magnitude = magnitude * shrink_;
}

void Variable::read(const Numbers& numbers) {
  numbers_ = &numbers;
  const std::span<const double> values = numbers.values();
  double largest = 0;
  for (const std::uint32_t row : rows_) largest = std::max(largest, std::abs(values[row]));
  if (const std::optional<double> grid = numbers.grid_scale()) {
    const double whole = std::nearbyint(largest * *grid);
    scale_to(whole, whole);
    scale_.unit = scale_.unit / *grid;
    scale_.places = -std::ilogb(shrink_);
  } else {
    // Near the bottom of a double's range, the tails of the decimals have lost digits.
    scale_to(largest, std::max(largest, 0x1p-975));
  }
  scale_.printed_in_full = numbers.printed_in_full();
}

void Variable::compute(const Syntax& syntax, const Table& table) {
  const Arithmetic arithmetic(syntax, table);
  const auto refusal = [&](std::size_t row, NoValue fault) {
    return Refusal(issue::UndefinedValue{label_of(syntax), row + 1, table.line_of(row), fault.cause,
                                         fault.operand});
  };
  double largest = 0;
  double magnitude = 0;
  std::optional<std::size_t> underflowed;
  computed_.reserve(rows_.size());
  try {
    for (const std::uint32_t row : rows_) {
      const Evaluated result = arithmetic.at(row);
      computed_.push_back(result.value);
      largest = std::max(largest, std::abs(result.value.hi));
      magnitude = std::max(magnitude, result.magnitude);
      if (result.underflowed && !underflowed) underflowed = row;
    }
  } catch (const NoValue& fault) {
    throw refusal(rows_[computed_.size()], fault);
  }
  // An underflow is harmless beside ordinary values, as in exp(-x), but not when all are tiny.
  if (underflowed && largest < 0x1p-900) throw refusal(*underflowed, {Undefined::out_of_range, 0});
  scale_to(largest, magnitude);
  scale_.plain = false;
}

void Variable::fill(std::size_t first, std::size_t count, Block& block) const {
  const double shrink = shrink_;
  const std::optional<double> grid = numbers_ != nullptr ? numbers_->grid_scale() : std::nullopt;
  if (grid) {
    const std::span<const double> values = numbers_->values();
    const double whole = *grid;
    for (std::size_t i = 0; i < count; ++i) block.hi[i] = values[rows_[first + i]];
    for (std::size_t i = 0; i < count; ++i) {
      block.set(i, {std::nearbyint(block.hi[i] * whole) * shrink});
    }
    return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const DoubleDouble value =
        numbers_ != nullptr ? numbers_->precise(rows_[first + i]) : computed_[first + i];
    block.set(i, {value.hi * shrink, value.lo * shrink});
  }
}

}  // namespace sumsq
