// Worked steps for the coefficients, the fitted values, the residuals, and the quartiles of the
// residuals and of the response.
#include <array>

#include "core/inference/ordered.hpp"
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

Expression derive_estimate(Working& w, At at) {
  switch (w.plan.shape) {
    case Shape::line:
      if (at.term == Design::ones) return w(mean_y) - w(estimate, w.slope()) * w(mean_x, w.slope());
      return w.uses_means() ? w.covariance_by_means() / w.x_variance_by_means() : w(sxy) / w(sxx);
    case Shape::origin:
      return w(sum_xy, at) / w(sum_xx, {0, at.term, at.term});
    case Shape::mean:
      return w(mean_y);
    case Shape::matrix:
      break;
  }
  return w.over_terms(w.plan.terms, at,
                      [](Working& v, At jk) { return v(inverse, jk) * v(sum_xy, {0, jk.other}); });
}

// Returns a formula for entry (j, k) of (XᵀX)⁻¹. Row j of XᵀX times column k of the inverse equals
// 1 if j = k, and 0 otherwise. The formula is that equation solved for the wanted entry.
Expression derive_inverse(Working& w, At at) {
  Expression diagonal = w(sum_xx, {0, at.term, at.term});
  Expression unit = constant(at.term == at.other ? 1 : 0);
  std::vector<std::size_t> others = w.plan.terms;
  std::erase(others, at.term);
  if (others.empty()) return std::move(unit) / std::move(diagonal);
  // This builds the sum over m ≠ j of (XᵀX)ⱼₘ × (XᵀX)⁻¹ₘₖ. The callback gets j in `term` and m in
  // `other`, so k is passed in the otherwise unused field `row`.
  Expression rest = w.over_terms(others, {at.other, at.term}, [](Working& v, At kjm) {
    return v(sum_xx, {0, kjm.term, kjm.other}) * v(inverse, {0, kjm.other, kjm.row});
  });
  return (std::move(unit) - std::move(rest)) / std::move(diagonal);
}

Expression derive_fitted(Working& w, At row) {
  return w.over_terms(w.plan.terms, row, [](Working& v, At at) {
    if (at.other == Design::ones) return v(estimate);
    return v(estimate, {0, at.other}) * v(x, {at.row, at.other});
  });
}

// The five-number summary of the residuals, in the order of the index `other`: 0 is the minimum, 2
// the median and 4 the maximum.
constexpr std::array quartiles{&ResidualSummary::min, &ResidualSummary::first_quartile,
                               &ResidualSummary::median, &ResidualSummary::third_quartile,
                               &ResidualSummary::max};

template <class Value>
Expression interpolated(Working& w, const QuantilePlace& place, Value value_at) {
  const auto in_row = [&](std::size_t index) {
    return value_at(At{w.model.design.row_number(index)});
  };
  if (place.share == 0) return in_row(place.below);
  return constant(1 - place.share) * in_row(place.below) +
         constant(place.share) * in_row(place.above);
}

Expression derive_quartile(Working& w, At at) {
  return interpolated(w, place_of_quantile(w.model, static_cast<double>(at.other) / 4),
                      [&](At row) { return w.scaled_residual(row); });
}

QuantilePlace place_among_responses(Working& w, At at) {
  if (at.other >= quartiles.size()) throw Absent();
  return Ordered(w.model.design, row_column(w.model, &RowValues::observed))
      .place(static_cast<double>(at.other) / 4);
}

const Kind quartile_y(
    {.name = "quartileY",
     .named = Named::plainly,
     .rounded = Rounded::as_typed,
     .spellings = "minY firstQuartileY medianY thirdQuartileY maxY",
     .spelt_apart = true},
    [](Working& w, At at) -> Figure {
      return place_among_responses(w, at).between(
          [&](std::size_t index) { return w.value(y, {w.model.design.row_number(index)}); });
    },
    [](Working& w, At at) {
      return interpolated(w, place_among_responses(w, at), [&](At row) { return w(y, row); });
    });

}  // namespace

const Kind estimate(
    {.name = "estimate",
     .named = Named::by_term,
     .rounded = Rounded::beside_error,
     .spellings = "estimate b"},
    [](Working& w, At at) { return w.coefficient(at).estimate; }, derive_estimate);

const Kind inverse(
    {"inverse"},
    [](Working& w, At at) -> Figure {
      const auto j = w.model.basis.position_of(at.term);
      const auto k = w.model.basis.position_of(at.other);
      if (!j || !k) return Reason::aliased;
      return w.model.basis.inverse(*j, *k);
    },
    derive_inverse);

const Kind fitted(
    {"fitted", Named::by_row, Rounded::beside_spread},
    [](Working& w, At at) -> Figure { return w.row_value(at, &RowValues::fitted); }, derive_fitted);

const Kind residual(
    {"residual", Named::by_row},
    [](Working& w, At at) -> Figure { return w.row_value(at, &RowValues::residual); },
    [](Working& w, At at) { return w(y, at) - w(fitted, at); });

const Kind sum_fitted(
    {.name = "sumFitted", .rounded = Rounded::as_typed},
    [](Working& w, At) -> Figure { return w.model.fitted_sum(); },
    [](Working& w, At) { return w.over_rows({}, [](Working& v, At i) { return v(fitted, i); }); });

const Kind sum_residual(
    {"sumResidual"}, [](Working& w, At) -> Figure { return w.model.residual_sum(); },
    [](Working& w, At) {
      return w.over_rows({}, [](Working& v, At i) { return v(residual, i); });
    });

const Kind quartile(
    {"quartile"},
    [](Working& w, At at) {
      if (at.other >= quartiles.size()) throw Absent();
      return w.report.residuals.*quartiles[at.other];
    },
    derive_quartile);

}  // namespace sumsq::kind
