// Worked steps for partial correlations, elasticities and the mean absolute percentage error, and
// for a fit that is back-transformed to the response's original units.
#include <algorithm>
#include <numbers>

#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

template <Figure TermMeasures::* Field>
Figure of_term(Working& w, At at) {
  return w.study.measures().coefficients[&w.coefficient(at) - w.report.coefficients.data()].*Field;
}

// Returns `value` × ln(base). The factor is left out when the base is e, because it equals 1.
Expression times_log_of(double base, Expression value) {
  return base == std::numbers::e ? value : std::move(value) * logarithm(constant(base));
}

Expression over_log_of(double base, Expression value) {
  return base == std::numbers::e ? value : std::move(value) / logarithm(constant(base));
}

const Kind partial_r({"partialR", Named::by_term, Rounded::proportion},
                     of_term<&TermMeasures::partial_r>, [](Working& w, At at) {
                       at = {0, at.term};
                       if (!w.report.robust && w.coefficient(at).t.defined())
                         return w(t, at) / root(square(w(t, at)) + w(df_residual));
                       return w(estimate, at) /
                              root(square(w(estimate, at)) +
                                   w(inverse, {0, at.term, at.term}) * w(ss_residual));
                     });

const Kind partial_r_squared({"partialRSquared", Named::by_term, Rounded::proportion},
                             of_term<&TermMeasures::partial_r_squared>,
                             [](Working& w, At at) { return square(w(partial_r, {0, at.term})); });

const Kind elasticity({"elasticity", Named::by_term}, of_term<&TermMeasures::elasticity>,
                      [](Working& w, At at) {
                        at = {0, at.term};
                        const ElasticityForm form =
                            elasticity_form(w.model, at.term).value_or(ElasticityForm{});
                        Expression value = form.base_of_x
                                               ? over_log_of(*form.base_of_x, w(estimate, at))
                                               : w(estimate, at) * w(mean_x, at);
                        return form.base_of_y ? times_log_of(*form.base_of_y, std::move(value))
                                              : std::move(value) / w(mean_y);
                      });

// Returns the formula (100 / n) Σ `share`, a mean in percent. The sum uses frequency weights but
// ignores precision weights.
Expression mean_percent(Working& w, Kind::Derivation share) {
  Expression sum =
      w.model.design.has_precisions() ? w.over_plain_rows({}, share) : w.over_rows({}, share);
  return constant(100) / w(n) * std::move(sum);
}

// One row's absolute percentage error, 100 |e / y|. It is a column of the hand-calculation table
// when an unweighted line is solved from the means of xy, x² and y² (`Method::means`).
const Kind percent_error(
    {"percentError"},
    [](Working& w, At at) -> Figure {
      const Wide observed = w.value(y, {at.row});
      if (observed.is_zero()) return Reason::zero_response;
      return 100 * abs(w.value(residual, {at.row}) / observed);
    },
    [](Working& w, At at) {
      return constant(100) * absolute(w(residual, {at.row}) / w(y, {at.row}));
    });

const Kind sum_percent_error(
    {"sumPercentError"},
    [](Working& w, At) -> Figure {
      if (w.model.design.weights) throw Absent();
      const Figure& mean = w.study.measures().mean_approximation_error;
      return mean.defined() ? mean.value() * w.model.n() : mean;
    },
    [](Working& w, At) {
      return w.over_rows({}, [](Working& v, At i) { return v(percent_error, i); });
    });

const Kind approximation_error(
    {"meanApproximationError", Named::plainly},
    [](Working& w, At) { return w.study.measures().mean_approximation_error; },
    [](Working& w, At) {
      return mean_percent(w, [](Working& v, At i) { return absolute(v(residual, i) / v(y, i)); });
    });

template <Figure OwnUnits::* Field>
Figure own(Working& w, At /*unused*/) {
  return w.study.own_units().*Field;
}

std::vector<std::string> own_name(Working& w, At /*unused*/) {
  return {w.study.own_units().response};
}

Logarithm response_log(Working& w) {
  std::optional<Logarithm> logged = w.model.design.frame->logarithm(0);
  if (!logged) throw Absent();
  return std::move(*logged);
}

const Factor& factor_at(Working& w, At at) {
  const std::vector<Factor>& factors = w.study.own_units().factors;
  const auto found = std::ranges::find(factors, at.term, &Factor::term);
  if (found == factors.end()) throw Absent();
  return *found;
}

const Kind own_constant({"ownConstant", Named::plainly}, own<&OwnUnits::constant>,
                        [](Working& w, At) {
                          return power(constant(response_log(w).base), w(estimate));
                        });

const Kind own_exponent(
    {"ownExponent", Named::by_term}, [](Working& w, At at) { return factor_at(w, at).exponent; },
    [](Working& w, At at) {
      const Frame& frame = *w.model.design.frame;
      const Term& term = frame.formula.terms[w.model.design.columns[at.term].term.value_or(0)];
      const std::optional<Logarithm> logged =
          factor_at(w, at).is_power ? frame.logarithm(term[0]) : std::nullopt;
      const double base = response_log(w).base;
      if (logged && logged->base == base) return w(estimate, {0, at.term});
      Expression rate = times_log_of(base, w(estimate, {0, at.term}));
      return logged ? over_log_of(logged->base, std::move(rate)) : rate;
    });

const Kind own_growth(
    {"ownGrowth", Named::by_term}, [](Working& w, At at) { return factor_at(w, at).growth; },
    [](Working& w, At at) {
      return power(constant(response_log(w).base), w(estimate, {0, at.term}));
    });

template <const Kind* Logged>
Figure back_transformed(Working& w, At at) {
  return response_log(w).undo(Logged->look_up(w, {at.row}));
}

template <const Kind* Logged>
Expression derive_back_transformed(Working& w, At at) {
  return w.unlogged(w(*Logged, {at.row}));
}

const Kind own_y({.name = "ownY", .rounded = Rounded::as_typed}, back_transformed<&y>,
                 derive_back_transformed<&y>, own_name);
const Kind own_fitted({"ownFitted", Named::by_row}, back_transformed<&fitted>,
                      derive_back_transformed<&fitted>, own_name);

bool is_logged(Working& w) { return w.report.meanings.logged.has_value(); }
Expression observed_in_own_units(Working& w, At row) { return w(is_logged(w) ? own_y : y, row); }
Expression residual_in_own_units(Working& w, At row) {
  return observed_in_own_units(w, row) - w(is_logged(w) ? own_fitted : fitted, row);
}

const Kind own_mean(
    {"ownMean"}, own<&OwnUnits::mean>,
    [](Working& w, At) { return w.over_rows({}, observed_in_own_units) / w.size(); }, own_name);

const Kind own_ss_total(
    {.name = "ownSsTotal", .named = Named::plainly, .sum = Sum::total}, own<&OwnUnits::ss_total>,
    [](Working& w, At) {
      return w.over_rows(
          {}, [](Working& v, At i) { return square(observed_in_own_units(v, i) - v(own_mean)); });
    },
    own_name);

const Kind own_ss_residual(
    {.name = "ownSsResidual", .named = Named::plainly, .sum = Sum::residual},
    own<&OwnUnits::ss_residual>,
    [](Working& w, At) {
      return w.over_rows({}, [](Working& v, At i) { return square(residual_in_own_units(v, i)); });
    },
    own_name);

const Kind own_r_squared(
    {"ownRSquared", Named::plainly, Rounded::proportion}, own<&OwnUnits::r_squared>,
    [](Working& w, At) { return constant(1) - w(own_ss_residual) / w(own_ss_total); }, own_name);

const Kind correlation_index({"correlationIndex", Named::plainly, Rounded::proportion},
                             own<&OwnUnits::correlation_index>,
                             [](Working& w, At) { return root(w(own_r_squared)); });

const Kind own_f({"ownF", Named::plainly}, own<&OwnUnits::f>, [](Working& w, At) {
  return w(own_r_squared) / (constant(1) - w(own_r_squared)) * (w(df_residual) / w(df_model));
});

const Kind own_error(
    {"ownApproximationError", Named::plainly}, own<&OwnUnits::mean_approximation_error>,
    [](Working& w, At) {
      return mean_percent(w, [](Working& v, At i) {
        return absolute(residual_in_own_units(v, i) / observed_in_own_units(v, i));
      });
    },
    own_name);

// The parts of a curve's elasticity at the mean of x. The index `other` is 0 for x̄, 1 for the
// curve's height at x̄, and 2 for its slope there.
const Kind at_mean({"atMean"}, [](Working& w, At at) {
  const OwnUnits& found = w.study.own_units();
  return one_of(at.other, {found.mean_x, found.height, found.slope});
});

const Kind curve_elasticity({"curveElasticity", Named::plainly}, own<&OwnUnits::elasticity>,
                            [](Working& w, At) {
                              return w(at_mean, {.other = 2}) * w(at_mean) /
                                     w(at_mean, {.other = 1});
                            });

}  // namespace
}  // namespace sumsq::kind
