// Worked steps for the variance inflation factors, the Durbin-Watson and Shapiro-Wilk tests, and
// the Box-Cox transformation.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

// Returns the variance inflation factor of one term. Here `at.term` indexes the terms of the model
// formula, and not the columns of the design matrix.
const Inflation& inflation_at(Working& w, At at) {
  const std::vector<Inflation>& all = w.study.checks().vif;
  if (at.term >= all.size()) throw Absent();
  return all[at.term];
}

std::vector<std::string> term_name(Working& w, At at) { return {inflation_at(w, at).name}; }

// Returns the design matrix column of the formula's term `at.term`. Returns nothing if the term
// does not have exactly one column, as with a category of three levels.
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

// Returns the row that precedes `at.row` in the order that the Durbin-Watson test uses. Throws
// `Absent` for the first row.
At row_before(Working& w, At at) {
  const std::vector<std::size_t>& order = w.study.serial_order().rows;
  const auto place = std::ranges::find(order, w.index_of(at.row));
  if (place == order.begin() || place == order.end()) throw Absent();
  return {w.model.design.row_number(*(place - 1))};
}

// Returns the formula Σ `term` / SSE, such as the Durbin-Watson statistic Σ(eᵢ − eᵢ₋₁)² / SSE.
// `term` builds one row's summand. The sum runs over every row but the first, in that test's order.
Expression over_neighbours(Working& w, Kind::Derivation term) {
  const std::span<const std::size_t> order = w.study.serial_order().rows;
  if (order.size() < 2) return Expression{Operation::ellipsis};
  return w.over_listed_rows(order.subspan(1), term) / w(ss_residual);
}

// The weighted residual eᵢ₋₁ of the preceding row, in the Durbin-Watson formula. It is defined
// apart from the ordinary residual so that it can have its own symbol inside a Σ.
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

// The residual sum of squares for one Box-Cox power λ. The index `other` is the position of that
// power among those tried.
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
