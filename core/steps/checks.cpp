// Collinearity, and the tests of the assumptions.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

// `term` is one of the formula's.
const Inflation& inflation_at(Working& w, At at) {
  const std::vector<Inflation>& all = w.study.checks().vif;
  if (at.term >= all.size()) throw Absent();
  return all[at.term];
}

std::vector<std::string> term_name(Working& w, At at) { return {inflation_at(w, at).name}; }

// The design column of a term that has only one.
std::optional<std::size_t> only_column(Working& w, At at) {
  for (const std::size_t column : w.plan.terms) {
    if (w.model.design.columns[column].term == at.term && inflation_at(w, at).df == 1)
      return column;
  }
  return std::nullopt;
}

const Kind term_spread(
    {"termSpread"}, [](Working& w, At at) { return inflation_at(w, at).spread; }, nullptr,
    term_name);

const Kind term_inverse(
    {"termInverse"}, [](Working& w, At at) { return inflation_at(w, at).inverse; }, nullptr,
    term_name);

const Kind gvif(
    {"gvif"}, [](Working& w, At at) { return inflation_at(w, at).gvif; },
    [](Working& w, At at) {
      const std::optional<std::size_t> j = only_column(w, at);
      if (!j || w.model.spans_constant() != w.model.has_intercept())
        return w(term_spread, at) * w(term_inverse, at);
      return w(w.model.has_intercept() ? spread_x : sum_xx, {0, *j, *j}) * w(inverse, {0, *j, *j});
    },
    term_name);

// The row that comes before this one in the order of the Durbin-Watson test.
At row_before(Working& w, At at) {
  const std::vector<std::size_t>& order = w.study.serial_order().rows;
  const auto place = std::ranges::find(order, w.index_of(at.row));
  if (place == order.begin() || place == order.end()) throw Absent();
  return {w.model.design.row_number(*(place - 1))};
}

// The sum of a term over every row but the first, in that order, divided by SSE.
Expression over_neighbours(Working& w, Kind::Derivation term) {
  const std::span<const std::size_t> order = w.study.serial_order().rows;
  if (order.size() < 2) return Expression{Operation::ellipsis};
  return w.over_listed_rows(order.subspan(1), term) / w(ss_residual);
}

// The weighted residual of the row before has a symbol of its own inside a Σ.
const Kind previous_residual(
    {"previousResidual"},
    [](Working& w, At at) -> Figure {
      const At before = row_before(w, at);
      return w.value(residual, before) *
             sqrt(Wide(w.model.design.precision(w.index_of(before.row))));
    },
    [](Working& w, At at) { return w.scaled_residual(row_before(w, at)); });

const Kind durbin_watson(
    {"durbinWatson", Named::plainly},
    [](Working& w, At) { return w.study.checks().durbin_watson.statistic; },
    [](Working& w, At) {
      const auto step = [](Working& v, At i) {
        return square(v.scaled_residual(i) - v(previous_residual, i));
      };
      return over_neighbours(w, step);
    });

const Kind autocorrelation(
    {"autocorrelation", Named::plainly, Rounded::proportion},
    [](Working& w, At) { return w.study.checks().durbin_watson.autocorrelation; },
    [](Working& w, At) {
      const auto product = [](Working& v, At i) {
        return v.scaled_residual(i) * v(previous_residual, i);
      };
      return over_neighbours(w, product);
    });

const Kind durbin_watson_p({"durbinWatsonP", Named::plainly, Rounded::probability},
                           [](Working& w, At) { return w.study.checks().durbin_watson.p; });

const Kind durbin_watson_bound({.name = "durbinWatsonBound",
                                .named = Named::plainly,
                                .spellings = "dL dU",
                                .spelt_apart = true},
                               [](Working& w, At at) {
                                 const DurbinWatson& test = w.study.checks().durbin_watson;
                                 return one_of(at.other, {test.lower, test.upper});
                               });

const Kind box_cox({.name = "boxCox",
                    .named = Named::plainly,
                    .spellings = "lambda lambdaLower lambdaUpper",
                    .spelt_apart = true},
                   [](Working& w, At at) {
                     const BoxCox& found = w.study.box_cox();
                     return one_of(at.other, {found.lambda, found.lower, found.upper});
                   });

// `other` counts the powers that were tried.
const Kind box_cox_ss({"boxCoxSs"}, [](Working& w, At at) {
  const std::vector<PowerTried>& powers = w.study.box_cox().powers;
  if (at.other >= powers.size()) throw Absent();
  return powers[at.other].ss_residual;
});

const Kind normal_correlation({"normalCorrelation"}, [](Working& w, At) {
  return w.study.checks().shapiro_wilk.correlation;
});

const Kind shapiro_wilk(
    {"shapiroWilk", Named::plainly},
    [](Working& w, At) { return w.study.checks().shapiro_wilk.statistic; },
    [](Working& w, At) { return square(w(normal_correlation)); });

const Kind shapiro_wilk_p({"shapiroWilkP", Named::plainly, Rounded::probability},
                          [](Working& w, At) { return w.study.checks().shapiro_wilk.p; });

}  // namespace
}  // namespace sumsq::kind
