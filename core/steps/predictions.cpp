// Predictions. Here `row` counts the new rows, from 1.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

const Prediction& prediction_at(Working& w, At at) {
  const std::vector<Prediction>& all = w.study.predictions();
  if (at.row - 1 >= all.size()) throw Absent();
  return all[at.row - 1];
}

template <Figure Prediction::* Field>
Figure predicted(Working& w, At at) {
  return prediction_at(w, at).*Field;
}

const Kind new_x(
    {.name = "newX", .named = Named::by_term, .rounded = Rounded::as_typed, .implied = {.row = 1}},
    [](Working& w, At at) -> Figure {
      const Figure& fit = prediction_at(w, at).fit;
      const std::optional<Point>& point = w.study.new_rows()[at.row - 1].point;
      if (!fit.defined() || !point) return fit;
      return w.model.design.row_at(*point)[w.checked(at.term)];
    });

const Kind new_weight({.name = "newWeight", .rounded = Rounded::as_typed},
                      predicted<&Prediction::weight>);

Expression times_new_x(Working& w, std::size_t row, std::size_t term, Expression factor) {
  return term == Design::ones ? factor : std::move(factor) * w(new_x, {row, term});
}

const Kind prediction({"prediction", Named::by_new_row, Rounded::beside_spread},
                      predicted<&Prediction::fit>, [](Working& w, At at) {
                        return w.over_terms(w.plan.terms, {at.row}, [](Working& v, At i) {
                          return times_new_x(v, i.row, i.other, v(estimate, {0, i.other}));
                        });
                      });

const Kind new_leverage({"newLeverage", Named::by_new_row}, predicted<&Prediction::leverage>,
                        [](Working& w, At at) {
                          if (w.plan.shape == Shape::line) {
                            const std::size_t term = w.slope().term;
                            return constant(1) / w.size() +
                                   square(w(new_x, {at.row, term}) - w(mean_x, {0, term})) / w(sxx);
                          }
                          return w.over_terms(w.plan.terms, {at.row}, [](Working& v, At j) {
                            Expression inner =
                                v.over_terms(v.plan.terms, {j.row, j.other}, [](Working& u, At k) {
                                  return times_new_x(u, k.row, k.other,
                                                     u(inverse, {0, k.term, k.other}));
                                });
                            return times_new_x(v, j.row, j.other, std::move(inner));
                          });
                        });

template <bool Upper, bool ForNew>
Expression derive_limit(Working& w, At at) {
  at = {at.row};
  Expression spread = w(new_leverage, at);
  if (ForNew)
    spread = (w.model.design.has_precisions() ? constant(1) / w(new_weight, at) : constant(1)) +
             std::move(spread);
  Expression margin = w(critical) * w(sigma) * root(std::move(spread));
  return Upper ? w(prediction, at) + std::move(margin) : w(prediction, at) - std::move(margin);
}

const Kind mean_lower({"meanLower", Named::by_new_row, Rounded::beside_spread},
                      predicted<&Prediction::mean_lower>, derive_limit<false, false>);
const Kind mean_upper({"meanUpper", Named::by_new_row, Rounded::beside_spread},
                      predicted<&Prediction::mean_upper>, derive_limit<true, false>);
const Kind new_lower({"newLower", Named::by_new_row, Rounded::beside_spread},
                     predicted<&Prediction::new_lower>, derive_limit<false, true>);
const Kind new_upper({"newUpper", Named::by_new_row, Rounded::beside_spread},
                     predicted<&Prediction::new_upper>, derive_limit<true, true>);

// `other` is 0 for the median itself, and 1 and 2 for the limits around it.
const Kind median(
    {"median"},
    [](Working& w, At at) {
      constexpr std::array fields{&Prediction::median, &Prediction::median_lower,
                                  &Prediction::median_upper};
      if (at.other >= fields.size()) throw Absent();
      return prediction_at(w, at).*fields[at.other];
    },
    [](Working& w, At at) {
      const std::optional<Logarithm> logged = w.model.design.frame->logarithm(0);
      if (!logged) throw Absent();
      std::array logs{&prediction, &new_lower, &new_upper};
      if (logged->falls()) std::swap(logs[1], logs[2]);
      Expression value = power(constant(logged->base), w(*logs[at.other], {at.row}));
      const Affine affine = logged->of_column.value_or(Affine{nullptr, 0, 1});
      const double offset = affine.offset.to_double();
      const double slope = affine.slope.to_double();
      if (slope < 0) {
        value = constant(offset) - std::move(value);
      } else if (offset > 0) {
        value = std::move(value) - constant(offset);
      } else if (offset < 0) {
        value = std::move(value) + constant(-offset);
      }
      return std::abs(slope) == 1 ? value : std::move(value) / constant(std::abs(slope));
    });

}  // namespace
}  // namespace sumsq::kind
