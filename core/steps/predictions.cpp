// Worked steps for predictions and their intervals. In this file the index `row` selects one of the
// new observations to predict, counting from 1.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

Prediction prediction_at(Working& w, At at) {
  if (at.row - 1 >= w.study.new_rows().size()) throw Absent();
  return w.study.prediction(at.row - 1);
}

template <Figure Prediction::* Field>
Figure predicted(Working& w, At at) {
  return prediction_at(w, at).*Field;
}

const Kind new_x(
    {.name = "newX", .named = Named::by_term, .rounded = Rounded::as_typed, .implied = {.row = 1}},
    [](Working& w, At at) -> Figure {
      const Figure fit = prediction_at(w, at).fit;
      const std::optional<Point> point = w.study.new_rows()[at.row - 1].point;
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

const Kind new_count({"newCount"},
                     [](Working& w, At) -> Figure { return Wide(w.study.margins().mean_of); });

const Kind mean_std_error({"meanStdError", Named::by_new_row},
                          predicted<&Prediction::mean_std_error>, [](Working& w, At at) {
                            return w(sigma) * root(w(new_leverage, {at.row}));
                          });

const Kind new_std_error({"newStdError", Named::by_new_row}, predicted<&Prediction::new_std_error>,
                         [](Working& w, At at) {
                           Expression own = constant(1);
                           if (w.study.margins().mean_of > 1) own = std::move(own) / w(new_count);
                           if (w.model.design.has_precisions())
                             own = std::move(own) / w(new_weight, {at.row});
                           return w(sigma) * root(std::move(own) + w(new_leverage, {at.row}));
                         });

const Kind interval_count({"intervalCount"},
                          [](Working& w, At) -> Figure { return Wide(w.study.joint_count()); });

// The multiplier of the standard error in simultaneous intervals. The index `other` is 0 for
// Working-Hotelling (mean responses), 1 for Scheffé (new observations), and 2 for Bonferroni
// (either).
const Kind joint_multiplier(
    {.name = "jointMultiplier",
     .named = Named::plainly,
     .spellings = "workingHotelling scheffe bonferroni",
     .spelt_apart = true},
    [](Working& w, At at) -> Figure {
      if (w.model.df_residual() == 0) throw Absent();
      const Joint joint = at.other == 2 ? Joint::bonferroni : Joint::working_hotelling;
      const Margins margins = joint_margins(w.model, w.report.level, joint, w.study.joint_count());
      return one_of(at.other,
                    {Wide(margins.for_mean), Wide(margins.for_new), Wide(margins.for_new)});
    },
    [](Working& w, At at) {
      if (at.other == 2) return w.bonferroni(w(interval_count), w(df_residual));
      if (at.other == 0 && w.model.basis.rank() == 0) return constant(0);
      const Expression count = w(at.other == 0 ? rank : interval_count);
      return root(count * Expression{Operation::f_quantile, {w(level), count, w(df_residual)}});
    });

template <bool Upper, bool ForNew>
Expression derive_limit(Working& w, At at) {
  at = {at.row};
  const std::optional<Joint> joint = w.study.request().joint;
  const std::size_t which = joint == Joint::bonferroni ? 2 : std::size_t{ForNew};
  Expression margin = (joint ? w(joint_multiplier, {.other = which}) : w(critical)) *
                      w(ForNew ? new_std_error : mean_std_error, at);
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

// A prediction back-transformed from a logged response, which estimates the median of y. The index
// `other` is 0 for the median, and 1 and 2 for the lower and upper prediction limits.
const Kind median(
    {"median"},
    [](Working& w, At at) {
      const Prediction row = prediction_at(w, at);
      return one_of(at.other, {row.median, row.median_lower, row.median_upper});
    },
    [](Working& w, At at) {
      const std::optional<Logarithm> logged = w.model.design.frame->logarithm(0);
      if (!logged) throw Absent();
      std::array logs{&prediction, &new_lower, &new_upper};
      if (logged->falls()) std::swap(logs[1], logs[2]);
      return w.unlogged(w(*logs[at.other], {at.row}));
    });

}  // namespace
}  // namespace sumsq::kind
