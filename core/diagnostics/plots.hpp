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
  std::size_t term = 0;  // A design column, for `predictor` and `added_variable`.
  std::size_t row = 0;   // A row that must be drawn however the rest are thinned, from 1.
};

/// A line to judge the points by.
struct Guide {
  std::vector<double> x;
  std::vector<double> y;
  double cooks_distance = 0;  // If it is one of Cook's contours.
};

/// Residuals are weighted where there are precision weights. A row with no value is left out.
struct DiagnosticPlot {
  std::vector<std::size_t> row;
  std::vector<std::size_t> count;  // Of the rows that each point stands for.
  std::vector<double> x;
  std::vector<double> y;
  std::vector<Guide> guides;
  std::size_t undefined_rows = 0;
  std::size_t most_influential = 0;
  bool is_sorted = false;  // In the plot against the order, x is not the number of the row.
};

DiagnosticPlot make_plot(const Model& model, const Influence& influence, const SerialOrder& order,
                         const PlotRequest& request);

}  // namespace sumsq
