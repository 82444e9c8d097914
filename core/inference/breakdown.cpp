#include "core/inference/breakdown.hpp"

#include <algorithm>

#include "core/fit/row_values.hpp"

namespace sumsq {

std::vector<double> column_values(const Model& model, std::size_t column, std::size_t first,
                                  std::size_t count) {
  const Unscale unscale(model.design.columns[column].scale.unit);
  std::vector<double> values;
  values.reserve(count);
  Block block;
  while (values.size() < count) {
    const std::size_t size = std::min(block_rows, count - values.size());
    model.design.fill(column, first + values.size(), size, block);
    for (std::size_t i = 0; i < size; ++i) values.push_back(unscale(block[i]));
  }
  return values;
}

Rows split_sums(const Model& model, std::size_t first, std::size_t count) {
  Rows rows;
  RowEvaluator evaluator(model);
  const Unscale value(evaluator.unit());
  const Unscale squared(square(evaluator.unit()));
  evaluator.each(first, count, [&](std::size_t i, const RowValues& row) {
    rows.row.push_back(model.design.frame->kept()[i] + 1);
    const DoubleDouble weight = model.design.weight(i);
    if (model.design.weights) rows.weight.push_back(weight.hi);
    rows.observed.push_back(value(row.observed));
    rows.fitted.push_back(value(row.fitted));
    rows.residual.push_back(value(row.residual));
    rows.total_square.push_back(squared(row.deviation * row.deviation * weight));
    rows.model_square.push_back(squared(row.explained * row.explained * weight));
    rows.residual_square.push_back(squared(row.residual * row.residual * weight));
  });
  return rows;
}

Rows break_down(const Model& model, std::size_t first, std::size_t count) {
  first = std::min(first, model.rows());
  count = std::min(count, model.rows() - first);
  Rows rows = split_sums(model, first, count);
  for (std::size_t column = Design::ones + 1; column < model.design.response(); ++column)
    rows.predictors.push_back(column_values(model, column, first, count));
  return rows;
}

RowTotals total_rows(const Model& model) {
  RowTotals totals{
      .centre = model.centre(),
      .centre_sum = model.centre() * model.total_weight(),
      .weight = model.total_weight(),
      .observed = model.sum(model.design.response()),
      .fitted = model.fitted_sum(),
      .residual = model.residual_sum(),
  };
  for (std::size_t column = Design::ones + 1; column < model.design.response(); ++column) {
    totals.predictors.push_back({model.design.columns[column].title, model.sum(column)});
  }
  return totals;
}

}  // namespace sumsq
