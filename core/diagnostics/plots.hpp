// The points and reference lines of the diagnostic plots, such as residuals against fitted values
// and the normal Q-Q plot.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <vector>

#include "core/diagnostics/influence.hpp"
#include "core/diagnostics/serial_order.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(PlotKind, fitted, predictor, order, normal, scale_location, leverage,
                        added_variable)

struct PlotRequest {
  PlotKind kind = PlotKind::fitted;
  /// The index of the design column to plot. Only the kinds `predictor` and `added_variable` use
  /// it.
  std::size_t term = 0;
  /// The number (from 1) of a row that must be drawn even if a large plot omits overlapping points,
  /// or 0 for none.
  std::size_t row = 0;
};

/// A reference line or curve on a diagnostic plot, such as the zero line or a contour of Cook's
/// distance.
struct Guide {
  std::vector<double> x;
  std::vector<double> y;
  /// The value of Cook's distance along this curve if it is such a contour, and otherwise 0.
  double cooks_distance = 0;
};

/// The points and reference lines of one diagnostic plot. With precision weights, the residuals are
/// weighted. A row whose x or y is undefined is left out, and counted in `undefined_rows`.
struct DiagnosticPlot {
  std::vector<std::size_t> row;
  /// The number of rows that each point represents. It exceeds 1 where a large plot merges nearby
  /// points.
  std::vector<std::size_t> count;
  std::vector<double> x;
  std::vector<double> y;
  std::vector<Guide> guides;
  std::size_t undefined_rows = 0;
  std::size_t most_influential = 0;
  /// True if the rows were sorted, for example by time. In the plot of residuals in order, x is
  /// then a row's position after sorting, and not its number in the table.
  bool is_sorted = false;
};

DiagnosticPlot make_plot(const Model& model, const Influence& influence, const SerialOrder& order,
                         const PlotRequest& request);

}  // namespace sumsq
