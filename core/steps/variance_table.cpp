// Worked steps for the ANOVA table and for the measures of fit that follow from it, such as R², the
// residual standard error and AIC.
#include <numbers>

#include "core/diagnostics/scatter_shape.hpp"
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

template <auto Summary::* Field>
Figure reported(Working& w, At /*unused*/) {
  if constexpr (std::is_same_v<decltype(Field), Figure Summary::*>) {
    return w.report.summary.*Field;
  } else {
    return Wide(w.report.summary.*Field);
  }
}

const Kind predictors({"predictors"}, reported<&Summary::df_model>);

const Kind ms_model({.name = "msModel", .named = Named::plainly, .sum = Sum::model},
                    reported<&Summary::ms_model>,
                    [](Working& w, At) { return w(ss_model) / w(df_model); });

const Kind r_squared({.name = "rSquared",
                      .named = Named::plainly,
                      .rounded = Rounded::proportion,
                      .spellings = "rSquared R2 R²"},
                     reported<&Summary::r_squared>,
                     [](Working& w, At) { return w(ss_model) / w(ss_total); });

const Kind r_squared_from_residual({.name = "rSquaredFromResidual", .rounded = Rounded::proportion},
                                   reported<&Summary::r_squared>, [](Working& w, At) {
                                     return constant(1) - w(ss_residual) / w(ss_total);
                                   });

const Kind r_squared_from_r(
    {.name = "rSquaredFromR", .rounded = Rounded::proportion},
    [](Working& w, At) {
      if (w.plan.shape != Shape::line) throw Absent();
      return w.report.summary.r_squared;
    },
    [](Working& w, At) { return square(w(r)); });

const Kind curvature({.name = "curvature", .rounded = Rounded::proportion}, [](Working& w, At) {
  if (w.plan.shape != Shape::line) throw Absent();
  return clear_curvature(w.model);
});

const Kind isolated_row({.name = "decidingRow", .rounded = Rounded::as_typed}, [](Working& w, At) {
  if (w.plan.shape != Shape::line) throw Absent();
  return deciding_row(w.model);
});

const Kind adj_r_squared({"adjRSquared", Named::plainly, Rounded::proportion},
                         reported<&Summary::adj_r_squared>, [](Working& w, At) {
                           return constant(1) -
                                  (w(ss_residual) / w(df_residual)) / (w(ss_total) / w(df_total));
                         });

const Kind slope_from_r(
    {.name = "slopeFromR", .rounded = Rounded::beside_error},
    [](Working& w, At at) {
      if (w.plan.shape != Shape::line) throw Absent();
      return w.report.summary.r.defined() ? w.coefficient(w.slope()).estimate : r.look_up(w, at);
    },
    [](Working& w, At) {
      // The slope is r × sy / sx. Under precision weights the formula uses √(Syy / Sxx) instead,
      // because r and the slope are weighted but the standard deviations are not.
      return w(r) * (w.model.design.has_precisions() ? root(w(syy) / w(sxx)) : w(sd_y) / w(sd_x));
    });

const Kind t_squared(
    {"tSquared"},
    [](Working& w, At) {
      if (w.model.df_model() != 1 || w.report.robust) throw Absent();
      return w.report.summary.f;
    },
    [](Working& w, At) { return square(w(t, w.slope())); });

const Kind p_of_f({.name = "pOfF",
                   .named = Named::plainly,
                   .rounded = Rounded::probability,
                   .spellings = "p pOfF"},
                  reported<&Summary::p>, [](Working& w, At) {
                    return Expression{Operation::f_tail, {w(f), w(df_model), w(df_residual)}};
                  });

const Kind aic({"aic", Named::plainly}, reported<&Summary::aic>, [](Working& w, At) {
  return constant(2) * (w(rank) + constant(1)) - constant(2) * w(log_lik);
});

const Kind bic({"bic", Named::plainly}, reported<&Summary::bic>, [](Working& w, At) {
  return logarithm(w(n)) * (w(rank) + constant(1)) - constant(2) * w(log_lik);
});

}  // namespace

const Kind df_total({"dfTotal", Named::plainly}, reported<&Summary::df_total>, [](Working& w, At) {
  return w.model.has_intercept() ? w(n) - constant(1) : w(n);
});

const Kind log_lik({"logLik", Named::plainly}, reported<&Summary::log_lik>, [](Working& w, At) {
  Expression plain =
      constant(-0.5) * w(n) *
      (logarithm(constant(2) * constant(std::numbers::pi) * w(ss_residual) / w(n)) + constant(1));
  if (!w.model.design.has_precisions()) return plain;
  return std::move(plain) + constant(0.5) * w.over_plain_rows({}, [](Working& v, At i) {
    return logarithm(v(weight, i));
  });
});

const Kind sigma({.name = "sigma", .named = Named::plainly, .spellings = "sigma s"},
                 reported<&Summary::sigma>, [](Working& w, At) { return root(w(ms_residual)); });

const Kind rank(
    {"rank"}, [](Working& w, At) -> Figure { return Wide(w.model.basis.rank()); },
    [](Working& w, At) {
      return w.model.has_intercept() ? w(predictors) + constant(1) : w(predictors);
    });

const Kind df_residual({"dfResidual", Named::plainly}, reported<&Summary::df_residual>,
                       [](Working& w, At) {
                         if (w.plan.shape == Shape::line) return w(n) - constant(2);
                         return w.model.has_intercept() ? w(n) - w(predictors) - constant(1)
                                                        : w(n) - w(predictors);
                       });

const Kind ms_residual({.name = "msResidual", .named = Named::plainly, .sum = Sum::residual},
                       reported<&Summary::ms_residual>,
                       [](Working& w, At) { return w(ss_residual) / w(df_residual); });

const Kind df_model({"dfModel", Named::plainly}, reported<&Summary::df_model>,
                    [](Working& w, At) { return w(predictors); });

const Kind r({"r", Named::plainly, Rounded::proportion}, reported<&Summary::r>, [](Working& w, At) {
  if (w.uses_means())
    return w.covariance_by_means() / root(w.x_variance_by_means() * w.y_variance_by_means());
  return w.plan.shape == Shape::line ? w(sxy) / root(w(sxx) * w(syy)) : root(w(r_squared));
});

const Kind f({"f", Named::plainly}, reported<&Summary::f>,
             [](Working& w, At) { return w(ms_model) / w(ms_residual); });

}  // namespace sumsq::kind
