// Worked steps for the partition of the sum of squares, SST = SSR + SSE, for each row and in total.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

// Returns the formula for a value's deviation from ȳ. A model without an intercept measures
// deviations from 0, so the formula is then just the value.
Expression from_centre(Working& w, const Kind& kind, At at) {
  return w.model.has_intercept() ? w(kind, at) - w(mean_y) : w(kind, at);
}

Expression observed_minus_fitted(Working& w, At at) { return w(y, at) - w(fitted, at); }

Expression total_term(Working& w, At at) { return square(from_centre(w, y, at)); }

Expression model_term(Working& w, At at) { return square(from_centre(w, fitted, at)); }

Expression residual_term(Working& w, At at) { return square(observed_minus_fitted(w, at)); }

Expression cross_term(Working& w, At at) {
  return constant(2) * from_centre(w, fitted, at) * observed_minus_fitted(w, at);
}

template <DoubleDouble RowValues::* Field>
Figure squared(Working& w, At at) {
  return w.weight(at) * square(w.row_value(at, Field));
}

// Returns the cross-product term 2 Σ(ŷ − ȳ)(y − ŷ). It is computed as SST − SSR − SSE, and is
// reported as 0 if only rounding error remains.
Figure cross_total(Working& w, At /*unused*/) {
  const Wide total = w.model.ss_total();
  const Wide rest = total - w.model.ss_model() - w.model.ss_residual();
  return total.is_zero() || is_rounding_error((rest / total).to_double(), 1) ? 0 : rest;
}

}  // namespace

const Kind total_square({.name = "totalSquare", .sum = Sum::total}, squared<&RowValues::deviation>,
                        weighed<total_term>);

const Kind model_square({.name = "modelSquare", .sum = Sum::model}, squared<&RowValues::explained>,
                        weighed<model_term>);

const Kind residual_square({.name = "residualSquare", .sum = Sum::residual},
                           squared<&RowValues::residual>, weighed<residual_term>);

const Kind cross_product(
    {"crossProduct"},
    [](Working& w, At at) -> Figure {
      return 2 * w.weight(at) * w.row_value(at, &RowValues::explained) *
             w.row_value(at, &RowValues::residual);
    },
    weighed<cross_term>);

const Kind sum_cross({"sumCross"}, cross_total,
                     [](Working& w, At) { return w.over_rows({}, cross_term); });

const Kind ss_total(
    {.name = "ssTotal",
     .named = Named::plainly,
     .rounded = Rounded::like_total,
     .sum = Sum::total,
     .spellings = "ssTotal SST TSS"},
    [](Working& w, At) { return w.report.summary.ss_total; },
    [](Working& w, At) {
      return w.uses_means() ? w.size() * w.y_variance_by_means() : w.over_rows({}, total_term);
    });

const Kind ss_model(
    {"ssModel", Named::plainly, Rounded::like_total, Sum::model},
    [](Working& w, At) { return w.report.summary.ss_model; },
    [](Working& w, At) {
      // When a line is solved from the means of xy, x² and y², the hand-calculation table has no
      // column for (ŷ − ȳ)². The regression sum of squares is then shown as SST − SSE.
      return w.uses_means() ? w(ss_total) - w(ss_residual) : w.over_rows({}, model_term);
    });

const Kind ss_residual(
    {"ssResidual", Named::plainly, Rounded::like_total, Sum::residual},
    [](Working& w, At) { return w.report.summary.ss_residual; },
    [](Working& w, At) { return w.over_rows({}, residual_term); });

const Kind identity(
    {.name = "identity", .rounded = Rounded::like_total, .sum = Sum::total},
    [](Working& w, At) { return w.report.summary.ss_total; },
    [](Working& w, At) { return w(ss_model) + w(ss_residual); });

}  // namespace sumsq::kind
