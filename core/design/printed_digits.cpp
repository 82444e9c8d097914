#include "core/design/printed_digits.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/design/evaluated.hpp"

namespace sumsq {
namespace {

// The test for collinearity allows for rounding in a column only if its cells have at least this
// many significant digits. A copy of a predictor that was rounded more coarsely differs so much
// from the original that R would not drop it as collinear either.
constexpr int fewest_digits_rounded = 7;
constexpr int digits_of_a_double = 15;
// The test for collinearity allows for rounding in a column only if its range is at least this many
// units of its last digit. A column that varies only in its last digits, as timestamps do, is taken
// to be exact.
constexpr double fewest_steps_spanned = 1000;
constexpr double rows_sampled = 64;

bool is_printed_in_full(const Column* column) {
  return column->numbers.digits() >= digits_of_a_double && column->numbers.decimals() > 0;
}

// Returns the largest rounding error of a column's cell in each row of the fit. The column may have
// been printed to a fixed number of decimal places or of significant digits, so the larger of the
// two errors is used.
std::vector<double> slacks_of(const Design& design, const Numbers& numbers, bool was_computed) {
  const double of_places = std::pow(10, -numbers.decimals()) / 2;
  const double of_decade = 5 * std::pow(10, -numbers.digits());
  double decade = 0;
  const auto half_digit = [&](double value) {
    const double size = std::abs(value);
    if (size < decade || size >= 10 * decade) decade = std::pow(10, std::floor(std::log10(size)));
    return std::max(of_places, of_decade * decade);
  };
  std::vector<double> values;
  for (const std::uint32_t row : design.frame->kept()) values.push_back(numbers.values()[row]);
  const auto [least, most] = std::ranges::minmax(values);
  const bool is_rounded =
      numbers.digits() >= fewest_digits_rounded &&
      most - least >= 2 * fewest_steps_spanned * half_digit(std::max(most, -least));
  for (double& value : values) {
    value = (is_rounded ? half_digit(value) : 0) +
            (was_computed ? printed_relative_error * std::abs(value) : 0);
  }
  return values;
}

// Returns how much the linear combination `relation` changes in row `index` when that row's cell in
// the column `source` is increased by `by`.
Wide change_in(const Design& design, std::span<const Summand> relation, std::size_t index,
               const Column* source, double by) {
  Wide change;
  for (const auto& [j, times] : relation) {
    const DesignColumn& column = design.columns[j];
    if (!std::ranges::contains(column.sources, source)) continue;
    Point point;
    const std::size_t row = design.frame->kept()[index];
    for (const Column* each : column.sources) {
      Point::Value& value = point.values[each] = {each->numbers.precise(row)};
      // The cell's text is fetched only if the term may need it, because finding a cell in a wide
      // row is slow.
      if (column.plain_source() == nullptr) value.text = design.frame->table.cell_text(row, *each);
    }
    for (const double sign : {-1, 1}) {
      Wide value = sign * times;
      for (std::size_t f = 0; f < column.factors.size(); ++f) {
        const Series& factor = *column.factors[f];
        Block level;
        factor.fill(index, 1, level);
        value = value * (column.variables[f].level ? level.hi[0] : factor.at(point));
      }
      change += value;
      point.values[source].number = point.values[source].number + DoubleDouble{by};
    }
  }
  return change;
}

// Picks about 128 rows from which to estimate the total effect of rounding in one column. Half of
// the sampling probability is spread evenly, and half is in proportion to each cell's largest
// possible rounding error.
std::vector<CellRounding::Sampled> sample_of(const Design& design, const Numbers& numbers,
                                             bool was_computed) {
  const std::vector<double> slacks = slacks_of(design, numbers, was_computed);
  const auto weighted = [&](std::size_t i) { return slacks[i] * std::sqrt(design.weight(i).hi); };
  double total = 0;
  for (std::size_t i = 0; i < slacks.size(); ++i) total += weighted(i);
  std::vector<CellRounding::Sampled> sample;
  double due = 0;
  for (std::size_t i = 0; i < slacks.size() && total > 0; ++i) {
    const double share = 1 / static_cast<double>(slacks.size()) + weighted(i) / total;
    const double chance = std::min(1.0, rows_sampled * share);
    due += chance;
    if (due < 1) continue;
    due -= 1;
    sample.push_back({i, slacks[i], chance});
  }
  return sample;
}

}  // namespace

Wide CellRounding::reach_of_source(std::span<const Summand> relation, const Column* source,
                                   bool was_computed) {
  std::optional<std::vector<Sampled>>& sample = samples_[source][was_computed ? 1 : 0];
  if (!sample) sample = sample_of(design_, source->numbers, was_computed);
  Wide squares;
  for (const auto& [i, slack, chance] : *sample) {
    try {
      squares +=
          square(change_in(design_, relation, i, source, slack)) * (design_.weight(i).hi / chance);
    } catch (const NoValue&) {
      // Adding the rounding error to the cell made a term undefined, as in log of a negative
      // number. The cell is then treated as exact.
      continue;
    }
  }
  return sqrt(squares);
}

Wide CellRounding::reach(std::span<const Summand> relation) {
  if (design_.frame->has_gaps()) return 0;
  std::vector<const Column*> sources;
  for (const Summand& summand : relation) {
    for (const Column* source : design_.columns[summand.column].sources) {
      if (!design_.frame->reads_words(*source) && !std::ranges::contains(sources, source))
        sources.push_back(source);
    }
  }
  // A column of non-integers with 15 or more significant digits was probably computed by a program.
  // If there is one, every cell of these columns is allowed a further relative error of
  // `printed_relative_error`, for that program's floating-point rounding.
  const bool was_computed = std::ranges::any_of(sources, is_printed_in_full);
  Wide of_fractions;
  Wide of_wholes;
  for (const Column* source : sources) {
    if (!was_computed && source->numbers.digits() < fewest_digits_rounded) continue;
    const Wide own = reach_of_source(relation, source, was_computed);
    // Columns of integers are usually exact, so only the one with the largest effect is assumed to
    // have been rounded.
    if (source->numbers.decimals() > 0) {
      of_fractions += own;
    } else {
      of_wholes = std::max(of_wholes, own);
    }
  }
  return of_fractions + of_wholes;
}

}  // namespace sumsq
