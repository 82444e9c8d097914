// Worked steps for the data values, their sums, means and standard deviations, and the sums of
// squares and products such as Sxx and Sxy.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

Wide response_sum(const Working& w) { return w.model.sum(w.model.design.response()); }

Wide predictor_sum(const Working& w, At at) { return w.model.sum(w.checked(at.term)); }

Wide x_deviation(Working& w, At at) {
  const Scale& scale = w.model.design.columns[w.checked(at.term)].scale;
  const Wide cell = w.cell(at);
  const Wide deviation = cell - w.value(mean_x, at);
  const Wide magnitude = std::min(scale.unit * scale.magnitude, abs(cell) * scale.looseness);
  return abs(deviation) <= magnitude * relative_error ? 0 : deviation;
}

Wide y_deviation(Working& w, At at) { return w.row_value(at, &RowValues::deviation); }

Expression dx(Working& w, At at) { return w(x, {at.row, at.term}) - w(mean_x, {0, at.term}); }

Expression dy(Working& w, At at) { return w(y, {at.row}) - w(mean_y); }

Expression dx_squared(Working& w, At at) { return square(dx(w, at)); }

Expression dx_times_dy(Working& w, At at) { return dx(w, at) * dy(w, at); }

// Returns the product of two design matrix entries in one row. A factor from the intercept's column
// of ones is omitted, so the formula shows x and not 1 × x.
Expression x_times_x(Working& w, At at) {
  if (at.term == Design::ones && at.other == Design::ones) return constant(1);
  if (at.term == at.other) return square(w(x, {at.row, at.term}));
  if (at.term == Design::ones || at.other == Design::ones)
    return w(x, {at.row, at.term + at.other});
  return w(x, {at.row, at.term}) * w(x, {at.row, at.other});
}

Expression x_times_y(Working& w, At at) {
  if (at.term == Design::ones) return w(y, {at.row});
  return w(x, {at.row, at.term}) * w(y, {at.row});
}

Expression y_squared(Working& w, At at) { return square(w(y, {at.row})); }

At line_slope(const Working& w) {
  if (w.plan.shape != Shape::line) throw Absent();
  return w.slope();
}

At squared_slope(const Working& w) { return {0, line_slope(w).term, line_slope(w).term}; }

Wide mean_of(Working& w, const Kind& sum, At at) {
  return w.value(sum, at) / w.model.total_weight();
}

// Returns a column's sample standard deviation. `spread` is the column's sum of squared deviations
// under the fit's weights. It is recomputed without weights if they are precision weights.
Figure sample_sd(const Working& w, std::size_t column, Wide spread) {
  if (w.model.df_total() == 0) return Reason::too_few_rows;
  if (w.model.design.has_precisions() && !spread.is_zero()) {
    Design plain = w.model.design;
    plain.weights = nullptr;
    plain.columns = {plain.columns[Design::ones], plain.columns[column]};
    const CrossProducts sums(plain);
    spread = sums(1, 1) - square(sums(Design::ones, 1)) / w.model.n();
  }
  return sqrt(spread / w.model.df_total());
}

Expression derive_sd(Working& w, const Kind& spread, At at, Kind::Derivation value,
                     Kind::Derivation squared) {
  Expression sum = w.model.design.has_precisions() ? w.over_plain_rows(at, squared) -
                                                         square(w.over_plain_rows(at, value)) / w(n)
                                                   : w(spread);
  return root(std::move(sum) / (w(n) - constant(1)));
}

}  // namespace

const Kind n({"n", Named::plainly}, [](Working& w, At) -> Figure { return Wide(w.model.n()); });

const Kind weight({.name = "weight", .rounded = Rounded::as_typed},
                  [](Working& w, At at) -> Figure { return w.weight(at); });

const Kind sum_weight(
    {"sumWeight", Named::plainly, Rounded::as_typed},
    [](Working& w, At) -> Figure { return w.model.total_weight(); },
    [](Working& w, At) {
      return w.over_plain_rows({}, [](Working& v, At i) { return v(weight, i); });
    });

const Kind x(
    {.name = "x", .named = Named::by_row, .rounded = Rounded::as_typed, .implied = {.term = 1}},
    [](Working& w, At at) -> Figure { return w.cell(at); });

const Kind y({"y", Named::by_row, Rounded::as_typed},
             [](Working& w, At at) -> Figure { return w.row_value(at, &RowValues::observed); });

const Kind sum_x(
    {.name = "sumX", .named = Named::plainly, .rounded = Rounded::as_typed, .implied = {.term = 1}},
    [](Working& w, At at) -> Figure { return predictor_sum(w, at); },
    [](Working& w, At at) { return w.over_rows(at, [](Working& v, At i) { return v(x, i); }); });

const Kind sum_y(
    {"sumY", Named::plainly, Rounded::as_typed},
    [](Working& w, At) -> Figure { return response_sum(w); },
    [](Working& w, At) { return w.over_rows({}, [](Working& v, At i) { return v(y, i); }); });

const Kind mean_x(
    {.name = "meanX", .named = Named::plainly, .implied = {.term = 1}},
    [](Working& w, At at) -> Figure { return predictor_sum(w, at) / w.model.total_weight(); },
    [](Working& w, At at) { return w(sum_x, at) / w.size(); });

const Kind mean_y(
    {"meanY", Named::plainly, Rounded::beside_spread},
    [](Working& w, At) -> Figure { return response_sum(w) / w.model.total_weight(); },
    [](Working& w, At) { return w(sum_y) / w.size(); });

const Kind sum_mean(
    {.name = "sumMean", .rounded = Rounded::as_typed},
    [](Working& w, At) -> Figure { return response_sum(w); },
    [](Working& w, At) { return w.size() * w(mean_y); });

const Kind deviation_x(
    {"deviationX"}, [](Working& w, At at) -> Figure { return x_deviation(w, at); }, dx);

const Kind deviation_y(
    {"deviationY"},
    [](Working& w, At at) -> Figure {
      if (!w.model.has_intercept()) return Reason::no_intercept;
      return y_deviation(w, at);
    },
    dy);

const Kind deviation_square(
    {"deviationSquare"},
    [](Working& w, At at) -> Figure { return w.weight(at) * square(x_deviation(w, at)); },
    weighed<dx_squared>);

const Kind deviation_product(
    {"deviationProduct"},
    [](Working& w, At at) -> Figure {
      if (!w.model.has_intercept()) return Reason::no_intercept;
      return w.weight(at) * x_deviation(w, at) * y_deviation(w, at);
    },
    weighed<dx_times_dy>);

const Kind raw_xx(
    {.name = "rawXX", .rounded = Rounded::as_typed},
    [](Working& w, At at) -> Figure {
      return w.weight(at) * w.cell(at) * w.cell({at.row, at.other});
    },
    weighed<x_times_x>);

const Kind raw_xy(
    {.name = "rawXY", .rounded = Rounded::as_typed},
    [](Working& w, At at) -> Figure { return w.weight(at) * w.cell(at) * w.value(y, at); },
    weighed<x_times_y>);

const Kind raw_yy(
    {.name = "rawYY", .rounded = Rounded::as_typed},
    [](Working& w, At at) -> Figure { return w.weight(at) * square(w.value(y, at)); },
    weighed<y_squared>);

const Kind sum_xx(
    {.name = "sumXX",
     .named = Named::plainly,
     .rounded = Rounded::as_typed,
     .implied = {.term = 1, .other = 1}},
    [](Working& w, At at) -> Figure {
      return w.model.product_sum(w.checked(at.term), w.checked(at.other));
    },
    [](Working& w, At at) { return w.over_rows(at, x_times_x); });

const Kind sum_xy(
    {.name = "sumXY",
     .named = Named::plainly,
     .rounded = Rounded::as_typed,
     .implied = {.term = 1}},
    [](Working& w, At at) -> Figure {
      return w.model.product_sum(w.checked(at.term), w.model.design.response());
    },
    [](Working& w, At at) { return w.over_rows(at, x_times_y); });

const Kind sum_yy(
    {"sumYY", Named::plainly, Rounded::as_typed},
    [](Working& w, At) -> Figure {
      return w.model.product_sum(w.model.design.response(), w.model.design.response());
    },
    [](Working& w, At) { return w.over_rows({}, y_squared); });

const Kind mean_xx(
    {"meanXX"}, [](Working& w, At) -> Figure { return mean_of(w, sum_xx, squared_slope(w)); },
    [](Working& w, At) { return w(sum_xx, squared_slope(w)) / w.size(); });

const Kind mean_xy(
    {"meanXY"}, [](Working& w, At) -> Figure { return mean_of(w, sum_xy, line_slope(w)); },
    [](Working& w, At) { return w(sum_xy, w.slope()) / w.size(); });

const Kind mean_yy(
    {"meanYY"}, [](Working& w, At) -> Figure { return mean_of(w, sum_yy, {}); },
    [](Working& w, At) { return w(sum_yy) / w.size(); });

const Kind spread_x(
    {"spreadX"},
    [](Working& w, At at) -> Figure {
      if (!w.model.has_intercept() || at.term == Design::ones) throw Absent();
      return w.model.basis.position_of(at.term) ? w.model.centred_sum(at.term, at.term)
                                                : Figure(Reason::aliased);
    },
    [](Working& w, At at) { return w.over_rows(at, dx_squared); });

// Sxx, Sxy, Syy and the two standard deviations take their values from the fit of a simple linear
// regression. Syy and the standard deviation of y also exist for any other model with an intercept.
const Kind sxx(
    {"sxx", Named::plainly},
    [](Working& w, At) -> Figure {
      if (w.plan.shape != Shape::line) throw Absent();
      return 1 / w.model.basis.inverse(1, 1);
    },
    [](Working& w, At) {
      const At at = w.slope();
      if (w.method == Method::deviations) return w.over_rows(at, dx_squared);
      if (w.uses_means()) return w.size() * w.x_variance_by_means();
      return w(sum_xx, {0, at.term, at.term}) - square(w(sum_x, at)) / w.size();
    });

const Kind sxy(
    {"sxy", Named::plainly},
    [](Working& w, At) -> Figure {
      const Wide spread = w.value(sxx);
      return spread * w.value(estimate, w.slope());
    },
    [](Working& w, At) {
      const At at = w.slope();
      if (w.method == Method::deviations) return w.over_rows(at, dx_times_dy);
      if (w.uses_means()) return w.size() * w.covariance_by_means();
      return w(sum_xy, at) - w(sum_x, at) * w(sum_y) / w.size();
    });

const Kind syy(
    {"syy", Named::plainly},
    [](Working& w, At) -> Figure {
      if (!w.model.has_intercept()) throw Absent();
      return w.report.summary.ss_total;
    },
    [](Working& w, At) {
      if (w.uses_means()) return w.size() * w.y_variance_by_means();
      if (w.method != Method::deviations) return w(sum_yy) - square(w(sum_y)) / w.size();
      return w.over_rows({}, [](Working& v, At at) { return square(dy(v, at)); });
    });

// The standard deviations of x and y ignore precision weights, because such weights have an
// arbitrary scale. The summary statistics in Describe do the same.
const Kind sd_x(
    {"sdX", Named::plainly},
    [](Working& w, At) {
      const Wide spread = w.value(sxx);
      return sample_sd(w, w.slope().term, spread);
    },
    [](Working& w, At) {
      return derive_sd(
          w, sxx, w.slope(), [](Working& v, At i) { return v(x, i); },
          [](Working& v, At i) { return square(v(x, i)); });
    });

const Kind sd_y(
    {"sdY", Named::plainly},
    [](Working& w, At) { return sample_sd(w, w.model.design.response(), w.value(syy)); },
    [](Working& w, At) {
      return derive_sd(w, syy, {}, [](Working& v, At i) { return v(y, i); }, y_squared);
    });

const Kind dropped({"dropped", Named::plainly},
                   [](Working& w, At) -> Figure { return Wide(w.report.summary.dropped); });

}  // namespace sumsq::kind

namespace sumsq {

Expression Working::covariance_by_means() {
  Working& w = *this;
  return w(kind::mean_xy) - w(kind::mean_x, slope()) * w(kind::mean_y);
}

Expression Working::x_variance_by_means() {
  Working& w = *this;
  return w(kind::mean_xx) - square(w(kind::mean_x, slope()));
}

Expression Working::y_variance_by_means() {
  Working& w = *this;
  return w(kind::mean_yy) - square(w(kind::mean_y));
}

}  // namespace sumsq
