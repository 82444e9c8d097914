#include "core/diagnostics/scatter_shape.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/inference/significance.hpp"

namespace sumsq {
namespace {

constexpr double curvature_alpha = 0.05;
constexpr double least_visible_share = 0.05;
// Among five or more evenly spaced values of x, none supplies more than half of Sxx.
constexpr std::size_t fewest_rows_for_isolation = 5;
constexpr double isolated_share = 0.7;
constexpr double decisive_change_in_r = 0.3;

// Returns the index of the row that contributes most to a column's sum of squared deviations.
std::size_t furthest_row(const Model& model, std::size_t column) {
  const Design& design = model.design;
  const double mean = (model.mean(column) / design.columns[column].scale.unit).to_double();
  std::pair<double, std::size_t> furthest;
  Block block;
  for (std::size_t first = 0; first < model.rows(); first += block_rows) {
    const std::size_t size = std::min(block_rows, model.rows() - first);
    design.fill(column, first, size, block);
    for (std::size_t i = 0; i < size; ++i) {
      const double deviation = block[i].hi - mean;
      furthest =
          std::max(furthest, {design.weight(first + i).hi * deviation * deviation, first + i});
    }
  }
  return furthest.second;
}

Wide deviation_in(const Model& model, std::size_t column, std::size_t row) {
  Block block;
  model.design.fill(column, row, 1, block);
  return Wide(block[0]) * model.design.columns[column].scale.unit - model.mean(column);
}

}  // namespace

Figure clear_curvature(const Model& line) {
  // A parabola passes through any three points, so it takes four to show a curve.
  if (line.df_residual() < 2 || line.ss_residual().is_zero()) return Reason::absent;
  Design design = line.design;
  const DesignColumn& x = line.design.columns[line.basis.columns().back()];
  design.columns.insert(design.columns.end() - 1, product_of(x, x));
  std::optional<Model> parabola;
  try {
    parabola.emplace(std::move(design));
  } catch (const Refusal&) {
    return Reason::beyond_precision;
  }

  const Wide left = parabola->ss_residual();
  const Wide removed = line.ss_residual() - left;
  const Wide share = removed / line.ss_residual();
  if (share < least_visible_share) return Reason::absent;
  if (left.is_zero()) return share;
  const std::size_t df = parabola->df_residual();
  const Figure p = p_value(removed / (left / df), 1, df);
  return p.value() < curvature_alpha ? Figure(share) : Reason::absent;
}

Figure deciding_row(const Model& line) {
  if (line.rows() < fewest_rows_for_isolation || line.ss_total().is_zero()) return Reason::absent;
  const std::size_t x = line.basis.columns().back();
  const std::size_t y = line.design.response();
  const std::size_t row = furthest_row(line, x);
  // Leaving out a row of weight w lowers Sxy by wW / (W − w) times the product of its deviations,
  // where W is the total weight. Sxx and Syy fall in the same way.
  const Wide weight(line.design.weight(row));
  const Wide factor = weight * line.total_weight() / (line.total_weight() - weight);
  const auto without_row = [&](std::size_t j, std::size_t k) {
    return line.centred_sum(j, k) -
           factor * deviation_in(line, j, row) * deviation_in(line, k, row);
  };
  const Wide sxx = line.centred_sum(x, x);
  const Wide syy = line.centred_sum(y, y);
  const Wide other_sxx = without_row(x, x);
  const Wide other_syy = without_row(y, y);
  if (other_sxx > (1 - isolated_share) * sxx) return Reason::absent;

  const Wide number(line.design.row_number(row));
  if (other_sxx <= relative_error * sxx || other_syy <= relative_error * syy) return number;
  const Wide change =
      line.centred_sum(x, y) / sqrt(sxx * syy) - without_row(x, y) / sqrt(other_sxx * other_syy);
  return abs(change) < decisive_change_in_r ? Figure(Reason::absent) : number;
}

}  // namespace sumsq
