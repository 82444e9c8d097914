#include "core/diagnostics/plots.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/diagnostics/thinning.hpp"
#include "core/fit/combinations.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/breakdown.hpp"
#include "core/inference/ordered.hpp"
#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

using Values = std::vector<double>;

// Returns each residual's theoretical quantile for the normal Q-Q plot, using the plotting
// positions of R's ppoints(). A row with a frequency weight gets the middle rank of its
// observations.
Values normal_scores(const Model& model, const Values& residuals) {
  const Ordered order(model.design, residuals);
  const double n = order.size();
  const double offset = n <= 10 ? 0.375 : 0.5;
  Values scores(residuals.size());
  double passed = 0;
  for (const auto& [value, i] : order.entries()) {
    const double count = model.design.count(i);
    scores[i] = normal_quantile((passed + (count + 1) / 2 - offset) / (n + 1 - 2 * offset));
    passed += count;
  }
  return scores;
}

// Returns the residuals from regressing basis column j on the other columns, for an added-variable
// plot. At a row x, that residual is (row j of C) · x / Cⱼⱼ, where C = (XᵀX)⁻¹.
Values unexplained_part(const Model& model, std::size_t j) {
  const Combinations part(model, std::array{model.basis.inverse_row(j)});
  const Unscale unscale(part.unit(0) / model.basis.inverse(j, j));
  Values values;
  part.each_row([&](std::size_t i, std::span<const DoubleDouble> row) {
    values.push_back(unscale(row[0]) / std::sqrt(model.design.weight(i).hi));
  });
  return values;
}

// Adds the contours on which Cook's distance d is 0.5 and 1. At leverage h, a contour's
// standardized residual is ±√(d k (1 − h) / h), where k is the number of coefficients.
void add_cooks_contours(DiagnosticPlot& plot, std::size_t rank) {
  constexpr int points = 40;
  const double reach = std::min(1.0, 1.15 * std::ranges::max(plot.x));
  for (const double distance : {0.5, 1.0}) {
    for (const double sign : {1.0, -1.0}) {
      Guide& guide = plot.guides.emplace_back(Guide{.cooks_distance = distance});
      for (int i = 1; i <= points && reach > 0; ++i) {
        const double h = reach * i / points;
        guide.x.push_back(h);
        guide.y.push_back(sign * std::sqrt(distance * static_cast<double>(rank) * (1 - h) / h));
      }
    }
  }
}

struct Cloud {
  Values x;
  Values y;
  // The slope of the plot's reference line, which passes through the origin.
  double slope = 0;
};

Cloud residual_cloud(const Model& model, const PlotRequest& request) {
  Cloud cloud;
  if (request.kind == PlotKind::added_variable) {
    const std::optional<std::size_t> j = model.basis.position_of(request.term);
    if (!j) return {};
    cloud = {unexplained_part(model, *j), row_column(model, &RowValues::residual)};
    cloud.slope = model.fit.coefficients[*j].to_double();
    for (std::size_t i = 0; i < model.rows(); ++i) cloud.y[i] += cloud.slope * cloud.x[i];
    return cloud;
  }
  cloud.y = weighted_residuals(model);
  if (request.kind == PlotKind::fitted) {
    cloud.x = row_column(model, &RowValues::fitted);
  } else if (request.term < model.design.response()) {
    cloud.x = column_values(model, request.term, 0, model.rows());
  }
  return cloud;
}

// Returns the points of the plot of residuals in order. If the rows were not sorted, x is the row's
// number in the table. Otherwise x is its position after sorting, from 1.
Cloud cloud_in_order(const Model& model, const SerialOrder& order) {
  Cloud cloud{Values(order.rows.size()), weighted_residuals(model)};
  const bool is_sorted = order.by || order.within;
  for (std::size_t i = 0; i < order.rows.size(); ++i)
    cloud.x[order.rows[i]] = static_cast<double>(is_sorted ? i + 1 : model.design.row_number(i));
  return cloud;
}

Cloud cloud_for(const Model& model, const Influence& influence, const SerialOrder& order,
                const PlotRequest& request) {
  if (request.kind == PlotKind::order) return cloud_in_order(model, order);
  if (request.kind == PlotKind::normal)
    return {normal_scores(model, influence.standardized), influence.standardized, 1};
  if (request.kind == PlotKind::leverage) return {influence.leverage, influence.standardized};
  if (request.kind != PlotKind::scale_location) return residual_cloud(model, request);
  Cloud cloud{row_column(model, &RowValues::fitted), influence.standardized};
  for (double& value : cloud.y) value = std::sqrt(std::abs(value));
  return cloud;
}

}  // namespace

DiagnosticPlot make_plot(const Model& model, const Influence& influence, const SerialOrder& order,
                         const PlotRequest& request) {
  const Cloud all = cloud_for(model, influence, order, request);
  DiagnosticPlot plot{.most_influential = most_influential_row(model, influence),
                      .is_sorted = order.by || order.within};
  Cloud defined;
  std::vector<std::size_t> rows;
  for (std::size_t i = 0; i < all.x.size(); ++i) {
    if (!std::isfinite(all.x[i]) || !std::isfinite(all.y[i])) continue;
    rows.push_back(model.design.row_number(i));
    defined.x.push_back(all.x[i]);
    defined.y.push_back(all.y[i]);
  }
  plot.undefined_rows = model.rows() - rows.size();
  if (rows.empty()) return plot;

  std::vector<Dot> drawn = points_to_draw(defined.x, defined.y);
  for (const std::size_t row : {request.row, plot.most_influential}) {
    const auto index = static_cast<std::size_t>(std::ranges::find(rows, row) - rows.begin());
    if (index < rows.size() && !std::ranges::contains(drawn, index, &Dot::index))
      drawn.insert(std::ranges::upper_bound(drawn, index, {}, &Dot::index), {index, 1});
  }
  for (const auto [i, count] : drawn) {
    plot.count.push_back(count);
    plot.row.push_back(rows[i]);
    plot.x.push_back(defined.x[i]);
    plot.y.push_back(defined.y[i]);
  }
  const auto [least, most] = std::ranges::minmax(defined.x);
  if (request.kind != PlotKind::scale_location)
    plot.guides.push_back({{least, most}, {all.slope * least, all.slope * most}});
  if (request.kind == PlotKind::leverage) add_cooks_contours(plot, model.basis.rank());
  return plot;
}

}  // namespace sumsq
