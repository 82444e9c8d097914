#include "core/table/audit/derived_columns.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

#include "core/table/audit/running_summary.hpp"

namespace sumsq {
namespace {

constexpr std::size_t rows_tested = 200;
constexpr std::size_t most_earlier_columns = 20;
// A formula must reproduce a column in at least this many rows, because fewer could agree by
// chance.
constexpr std::size_t fewest_agreeing_rows = 3;

// A column as the input of a formula. Its values are used as they are if `mean` is 0, and otherwise
// as deviations from that mean.
struct Operand {
  const Column* column;
  double mean = 0;
  // The possible rounding error in each value. For deviations it is the error in the mean, which a
  // student may have rounded to the digits of the data.
  double rounding = 0;

  double at(std::size_t row) const { return column->numbers.values()[row] - mean; }
};

RunningSummary summary_of(const Column& column) {
  RunningSummary summary;
  const std::span<const double> values = column.numbers.values();
  for (const double value : values.first(std::min(values.size(), rows_tested))) summary.add(value);
  return summary;
}

double half_unit_of(const Column& column) { return std::pow(10, -column.numbers.decimals()) / 2; }

// The result of a formula, with a bound on the error that the rounding of its operands could cause.
struct Computed {
  double value;
  double slack = 0;
};

class Derivations {
 public:
  explicit Derivations(const Column& column)
      : values_(
            column.numbers.values().first(std::min(rows_tested, column.numbers.values().size()))),
        half_unit_(half_unit_of(column)),
        // The tolerance is capped at 5% of the standard deviation, or an unrelated column could
        // match.
        widest_slack_(summary_of(column).sd() / 20) {}

  bool follows(const std::function<Computed(std::size_t)>& formula) const {
    std::size_t agreeing = 0;
    for (std::size_t row = 0; row < values_.size(); ++row) {
      const auto [value, slack] = formula(row);
      const double error = std::abs(value - values_[row]);
      if (error > std::min(half_unit_ + slack, widest_slack_) + 1e-14 * std::abs(value))
        return false;
      agreeing += std::isnan(error) || value == 0 ? 0 : 1;
    }
    return agreeing >= fewest_agreeing_rows;
  }

  bool is_product(const Operand& a, const Operand& b) const {
    return follows([&](std::size_t row) -> Computed {
      return {a.at(row) * b.at(row),
              a.rounding * std::abs(b.at(row)) + b.rounding * std::abs(a.at(row))};
    });
  }

  bool is_sum_or_difference(const Operand& a, const Operand& b) const {
    return is_sum(a, b, 1) || is_sum(a, b, -1) || is_sum(b, a, -1);
  }

 private:
  bool is_sum(const Operand& a, const Operand& b, double sign) const {
    return follows([&](std::size_t row) -> Computed {
      return {a.at(row) + sign * b.at(row), a.rounding + b.rounding};
    });
  }

  std::span<const double> values_;
  double half_unit_;
  double widest_slack_;
};

// Returns the columns that add up to the tested column, or an empty list if it is not their total.
// The sum is tried with all earlier columns and then without the first, which may only number the
// rows.
std::vector<const Column*> parts_of_total(const Derivations& derivations,
                                          std::span<const Operand> earlier) {
  for (std::size_t first = 0; first < 2 && first + 2 < earlier.size(); ++first) {
    const std::span<const Operand> parts = earlier.subspan(first);
    const auto total = [&](std::size_t row) {
      Computed sum{0};
      for (const Operand& part : parts) sum = {sum.value + part.at(row), sum.slack + part.rounding};
      return sum;
    };
    if (derivations.follows(total))
      return std::ranges::to<std::vector>(std::views::transform(parts, &Operand::column));
  }
  return {};
}

}  // namespace

RowNumbering row_numbering_of(const Column& column) {
  const std::span<const double> values = column.numbers.values();
  if (values.size() < 3 || column.numbers.decimals() > 0) return RowNumbering::none;
  const double first = values[0];
  const bool rises = std::ranges::adjacent_find(
                         values, [](double a, double b) { return !(b > a); }) == values.end();
  const double gaps = values.back() - first + 1 - static_cast<double>(values.size());
  const bool starts_so = (first >= 0 && first < 1000) || (first >= 1800 && first <= 2100);
  if (!rises || !starts_so) return RowNumbering::none;
  if (gaps == 0) return RowNumbering::consecutive;
  return first <= 2 && 4 * gaps <= static_cast<double>(values.size()) ? RowNumbering::with_gaps
                                                                      : RowNumbering::none;
}

std::vector<const Column*> operands_of(const Column& column, ColumnList earlier) {
  if (earlier.size() > most_earlier_columns) return {};
  const Derivations derivations(column);
  std::vector<Operand> plain;
  std::vector<Operand> deviations;
  for (const Column* other : earlier) {
    const double half_unit = half_unit_of(*other);
    plain.push_back({other, 0, other->numbers.decimals() > 0 ? half_unit : 0});
    deviations.push_back({other, summary_of(*other).mean(), std::min(half_unit, 0.05)});
  }
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    const Operand& deviation = deviations[i];
    if (derivations.follows(
            [&](std::size_t row) -> Computed { return {deviation.at(row), deviation.rounding}; }))
      return {earlier[i]};
    for (std::size_t j = 0; j <= i; ++j) {
      const bool is_product = derivations.is_product(plain[i], plain[j]) ||
                              derivations.is_product(deviation, deviations[j]);
      if (is_product && i == j) return {earlier[i]};
      if (is_product || (i != j && derivations.is_sum_or_difference(plain[i], plain[j])))
        return {earlier[j], earlier[i]};
    }
  }
  return parts_of_total(derivations, plain);
}

bool adds_up_to(const Column& column, const Column* other) {
  double sum = 0;
  double size = 0;
  for (std::size_t row = 0; row < column.numbers.values().size(); ++row) {
    const double value = column.numbers.values()[row];
    const double difference = value - (other == nullptr ? 0 : other->numbers.values()[row]);
    if (std::isnan(difference)) continue;
    sum += difference;
    size += std::abs(value);
  }
  return std::abs(sum) < (other == nullptr ? 0.1 : 0.02) * size;
}

}  // namespace sumsq
