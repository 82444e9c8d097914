#include "core/diagnostics/scatter.hpp"

#include "core/diagnostics/thinning.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/breakdown.hpp"

namespace sumsq {

Scatter make_scatter(const Model& model) {
  RowEvaluator evaluator(model);
  const Unscale unscale(evaluator.unit());
  std::vector<double> observed(model.n());
  std::vector<double> fitted(model.n());
  evaluator.each(0, model.n(), [&](std::size_t i, const RowValues& row) {
    observed[i] = unscale(row.observed);
    fitted[i] = unscale(row.fitted);
  });

  Scatter scatter;
  std::vector<double> predictor;
  if (const std::size_t first = Design::ones + 1; model.design.response() == first + 1) {
    scatter.predictor = model.design.columns()[first].name;
    predictor = column_values(model, first, 0, model.n());
  }
  const std::vector<double>& x = scatter.predictor ? predictor : fitted;
  for (const std::size_t i : points_to_draw(x, observed)) {
    scatter.row.push_back(model.design.selection().kept[i] + 1);
    scatter.x.push_back(x[i]);
    scatter.observed.push_back(observed[i]);
    scatter.fitted.push_back(fitted[i]);
  }
  return scatter;
}

}  // namespace sumsq
