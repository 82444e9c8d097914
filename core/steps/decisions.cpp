// Worked steps for tests by the critical-value approach, and for Bonferroni intervals. The index
// `other` selects the test: 0 is a coefficient's t test, 1 the test of ρ, 2 the overall F test, 3
// the user's own hypothesis, and 4 onwards the tests for heteroscedasticity.
#include <array>

#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

constexpr std::size_t of_correlation = 1;
constexpr std::size_t of_model = 2;
constexpr std::size_t of_hypothesis = 3;

const Decision& decision_at(Working& w, At at) {
  if (at.other > of_hypothesis) return w.spread_test(at).decision;
  const TableTests& tests = w.study.table_tests();
  if (at.other == of_model) return tests.model;
  if (at.other == 0) return tests.coefficients[&w.coefficient(at) - w.report.coefficients.data()];
  if (at.other == of_correlation && tests.correlation) return *tests.correlation;
  if (at.other == of_correlation) throw Absent();
  const std::optional<Hypothesis>& hypothesis = w.study.hypothesis();
  if (!hypothesis) throw Absent();
  return hypothesis->decision;
}

const Kind correlation_t(
    {"correlationT", Named::plainly},
    [](Working& w, At) { return decision_at(w, {.other = of_correlation}).statistic; },
    [](Working& w, At) { return w(r) * root(w(df_residual)) / root(constant(1) - square(w(r))); });

// Returns a call of a distribution function, such as a quantile or a tail area. Its operands are
// `first` followed by the degrees of freedom of the test that `at` selects.
Expression with_degrees_of_freedom(Working& w, At at, Operation operation, Expression first) {
  const bool is_f = decision_at(w, at).law == Law::f;
  Expression result{operation, {std::move(first)}};
  const bool is_spread = at.other > of_hypothesis;
  if (is_spread) {
    result.operands.push_back(w(spread_df, {0, 0, at.other}));
  } else if (is_f) {
    result.operands.push_back(w(at.other == of_model ? df_model : restrictions));
  }
  if (!is_spread || is_f)
    result.operands.push_back(is_spread ? w(spread_df, {0, 1, at.other}) : w(df_residual));
  return result;
}

Expression derive_critical(Working& w, At at) {
  const Decision& test = decision_at(w, at);
  if (test.law != Law::t)
    return with_degrees_of_freedom(
        w, at, test.law == Law::f ? Operation::f_quantile : Operation::chi_quantile, w(level));
  if (test.alternative == Alternative::two_sided)
    return with_degrees_of_freedom(w, at, Operation::t_critical, w(level));
  return with_degrees_of_freedom(
      w, at, Operation::t_quantile,
      test.alternative == Alternative::less ? constant(1) - w(level) : w(level));
}

Expression derive_p(Working& w, At at) {
  const Decision& test = decision_at(w, at);
  constexpr std::array tails{Operation::t_tail, Operation::t_above, Operation::t_below};
  const std::array laws{tails.at(std::to_underlying(test.alternative)), Operation::f_tail,
                        Operation::chi_tail};
  Expression statistic;
  if (at.other == 0) {
    statistic = w(t, {0, at.term});
  } else if (at.other == of_hypothesis) {
    statistic = test.law == Law::t ? w(contrast_t, {1}) : w(hypothesis_f);
  } else if (at.other < of_hypothesis) {
    statistic = w(at.other == of_model ? f : correlation_t);
  } else {
    statistic = w(spread_statistic, {.other = at.other});
  }
  return with_degrees_of_freedom(w, at, laws.at(std::to_underlying(test.law)),
                                 std::move(statistic));
}

Figure p_of(Working& w, At at) { return decision_at(w, at).p; }

const Kind decision_critical(
    {.name = "decisionCritical",
     .named = Named::plainly,
     .implied = {.term = 1},
     .spellings =
         "sidedCritical correlationCritical criticalF hypothesisCritical "
         "breuschPaganCritical breuschPaganOriginalCritical whiteCritical "
         "whiteSpecialCritical goldfeldQuandtCritical brownForsytheCritical spearmanCritical",
     .spelt_apart = true},
    [](Working& w, At at) { return decision_at(w, at).critical; }, derive_critical);

const Kind decision_p(
    {.name = "decisionP",
     .named = Named::plainly,
     .rounded = Rounded::probability,
     .implied = {.other = of_correlation},
     .spellings = "correlationP modelP decisionP breuschPaganP breuschPaganOriginalP whiteP "
                  "whiteSpecialP goldfeldQuandtP brownForsytheP spearmanP",
     .spelt_apart = true},
    p_of, derive_p);

const Kind hypothesis_p(
    {"hypothesisP", Named::plainly, Rounded::probability},
    [](Working& w, At) { return p_of(w, {.other = of_hypothesis}); },
    [](Working& w, At) { return derive_p(w, {.other = of_hypothesis}); });

const Kind sided_p(
    {"sidedP", Named::by_term, Rounded::probability},
    [](Working& w, At at) { return p_of(w, {0, at.term}); },
    [](Working& w, At at) { return derive_p(w, {0, at.term}); });

// The critical value of the correlation coefficient, t / √(t² + df). The index `other` is 0 for the
// two-sided test, and 1 for the alternative hypothesis that the user chose.
const Kind critical_r(
    {.name = "criticalR",
     .named = Named::plainly,
     .rounded = Rounded::proportion,
     .spellings = "criticalR sidedCriticalR",
     .spelt_apart = true},
    [](Working& w, At at) {
      return at.other == 0 ? w.study.measures().critical_r
                           : one_of(at.other - 1, {w.study.table_tests().critical_r});
    },
    [](Working& w, At at) {
      const Expression value =
          at.other == 0 ? w(critical) : w(decision_critical, {.other = of_correlation});
      return value / root(square(value) + w(df_residual));
    });

// The Bonferroni critical value. Here and in the two joint limits below, the index `other` is the
// number of simultaneous intervals, and 0 means one interval for every coefficient.
const Kind joint_critical(
    {"jointCritical", Named::plainly},
    [](Working& w, At at) { return join_intervals(w.report, {at.other}).critical; },
    [](Working& w, At at) {
      return w.bonferroni(at.other > 0 ? constant(static_cast<double>(at.other)) : w(rank),
                          w(df_residual));
    });

template <Figure JointInterval::* End>
Figure joint_end(Working& w, At at) {
  const auto index = static_cast<std::size_t>(&w.coefficient(at) - w.report.coefficients.data());
  return join_intervals(w.report, {at.other}).coefficients[index].*End;
}

Expression joint_margin(Working& w, At at) {
  return w(joint_critical, {.other = at.other}) * w(std_error, {0, at.term});
}

const Kind joint_lower({"jointLower", Named::by_term, Rounded::beside_error},
                       joint_end<&JointInterval::lower>, [](Working& w, At at) {
                         return w(estimate, {0, at.term}) - joint_margin(w, at);
                       });

const Kind joint_upper({"jointUpper", Named::by_term, Rounded::beside_error},
                       joint_end<&JointInterval::upper>, [](Working& w, At at) {
                         return w(estimate, {0, at.term}) + joint_margin(w, at);
                       });

}  // namespace
}  // namespace sumsq::kind
