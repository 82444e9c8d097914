#include "core/diagnostics/scatter.hpp"

#include <algorithm>

#include "core/diagnostics/thinning.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/breakdown.hpp"

namespace sumsq {
namespace {

std::vector<CellEdit> weight_cells(const Design& design, const Column* x, const Column* y) {
  const Weights& weights = *design.weights;
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(design.rows());
  for (std::size_t i = 0; i < design.rows(); ++i) order.emplace_back(weights.values[i].hi, i);
  const auto middle = order.begin() + std::ssize(order) / 2;
  std::ranges::nth_element(order, middle);
  const bool is_count = weights.frequencies && weights.syntax.kind == Syntax::Kind::name;
  std::vector<CellEdit> cells;
  for (const Column* column : weights.sources) {
    if (column == x || column == y) continue;
    const std::size_t row = design.frame->kept()[middle->second];
    cells.push_back({column->name, is_count ? "1" : design.frame->table.cell_text(row, *column)});
  }
  return cells;
}

std::optional<EditableColumns> editable_columns(const Design& design) {
  const Column* x = design.columns[Design::ones + 1].plain_source();
  const Column* y = design.columns.back().plain_source();
  if (x == nullptr || y == nullptr || x->lag + y->lag > 0) return std::nullopt;
  EditableColumns columns{x->name, y->name};
  for (const std::size_t row : design.frame->excluded()) {
    const ExcludedPoint point{row + 1, x->numbers.values()[row], y->numbers.values()[row]};
    const bool is_filtered = std::ranges::binary_search(design.frame->filtered(), row + 1);
    if (!is_filtered && !std::isnan(point.x + point.y)) columns.excluded.push_back(point);
  }
  if (design.weights) columns.weight_cells = weight_cells(design, x, y);
  return columns;
}

}  // namespace

Scatter make_scatter(const Model& model) {
  const std::vector<double> observed =
      column_values(model, model.design.response(), 0, model.rows());
  const std::vector<double> fitted = row_column(model, &RowValues::fitted);

  Scatter scatter;
  std::vector<double> predictor;
  if (const std::size_t first = Design::ones + 1; model.design.response() == first + 1) {
    scatter.predictor = model.design.columns[first].title;
    const Column* source = model.design.columns[first].plain_source();
    scatter.x_is_date = source != nullptr && source->kind == ColumnKind::date;
    scatter.editable = editable_columns(model.design);
    predictor = column_values(model, first, 0, model.rows());
  }
  if (model.design.response() == Design::ones + 1) {
    for (const std::uint32_t row : model.design.frame->kept()) predictor.push_back(row + 1);
  }
  const std::vector<double>& x = predictor.empty() ? fitted : predictor;
  for (const auto [i, count] : points_to_draw(x, observed)) {
    scatter.count.push_back(count);
    scatter.row.push_back(model.design.frame->kept()[i] + 1);
    scatter.weight.push_back(model.design.weight(i).hi);
    scatter.x.push_back(x[i]);
    scatter.observed.push_back(observed[i]);
    scatter.fitted.push_back(fitted[i]);
  }
  return scatter;
}

}  // namespace sumsq
