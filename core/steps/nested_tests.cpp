// Worked steps for partial F tests of a reduced model against a full model. The index `other`
// selects the test: 1 to 3 are the Type I to III tests of the formula's term `term`, 4 is the
// lack-of-fit test, and 5 is the comparison with the user's second model.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

constexpr std::size_t lack_of_fit = 4;
constexpr std::size_t comparison = 5;

const NestedTest& test_at(Working& w, At at) {
  if (at.other == lack_of_fit) return w.study.lack_of_fit().test;
  if (at.other == comparison) {
    if (const std::optional<Comparison>& found = w.study.comparison()) return found->test;
  } else if (at.other >= 1 && at.other <= 3 &&
             at.term < w.model.design.frame->formula.terms.size()) {
    constexpr std::array types{&Anova::type_i, &Anova::type_ii, &Anova::type_iii};
    return (w.study.anova().*types[at.other - 1])[at.term];
  }
  throw Absent();
}

template <auto NestedTest::* Field>
Figure tested(Working& w, At at) {
  if constexpr (std::is_same_v<decltype(Field), Figure NestedTest::*>) {
    return test_at(w, at).*Field;
  } else {
    return Wide(test_at(w, at).*Field);
  }
}

// Returns the three names that a step's sentence mentions: the tested term, the reduced model's
// formula and the full model's formula. A name that does not apply to the test is empty.
std::vector<std::string> names(Working& w, At at) {
  if (at.other == comparison) {
    const std::optional<Comparison>& found = w.study.comparison();
    if (!found) return {};
    if (found->other_is_smaller) return {"", found->other.formula, found->current.formula};
    return {"", found->current.formula, found->other.formula};
  }
  const NestedTest& test = test_at(w, at);
  const Formula& formula = w.model.design.frame->formula;
  std::string smaller = formula.label({0}) + (formula.intercept ? " ~ 1" : " ~ 0");
  for (const std::size_t term : test.given) smaller += " + " + formula.label(formula.terms[term]);
  if (at.other == lack_of_fit) return {"", formula.text, ""};
  return {test.name, smaller, smaller + " + " + test.term};
}

// Returns the naming and rounding of a statistic that all partial F tests share, such as `testF`.
// When a user types that name, it means the test that compares the model with their second model.
constexpr Traits of_comparison(std::string_view name, Rounded rounded = Rounded::significant) {
  return {
      .name = name, .named = Named::plainly, .rounded = rounded, .implied = {.other = comparison}};
}

const Kind group_mean({"groupMean"}, [](Working& w, At at) -> Figure {
  const std::vector<DoubleDouble>& means = w.study.lack_of_fit().group_means;
  if (means.empty()) throw Absent();
  return Wide(means[w.index_of(at.row)]) * w.model.design.columns.back().scale.unit;
});

const Kind smaller_ss(
    of_comparison("smallerSs"), tested<&NestedTest::smaller_ss>,
    [](Working& w, At at) {
      return at.other == lack_of_fit ? w(ss_residual) : Expression{Operation::ellipsis};
    },
    names);

const Kind larger_ss(
    {"largerSs"}, tested<&NestedTest::larger_ss>,
    [](Working& w, At at) {
      if (at.other != lack_of_fit) return Expression{Operation::ellipsis};
      return w.over_rows({}, [](Working& v, At i) { return square(v(y, i) - v(group_mean, i)); });
    },
    names);

const Kind test_ss(
    of_comparison("testSs"), tested<&NestedTest::ss>,
    [](Working& w, At at) { return w(smaller_ss, at) - w(larger_ss, at); }, names);

const Kind test_df(of_comparison("testDf"), tested<&NestedTest::df>, nullptr, names);

const Kind error_df({"errorDf"}, tested<&NestedTest::error_df>, nullptr, names);

Expression df_of_error(Working& w, At at) {
  return at.other < lack_of_fit ? w(df_residual) : w(error_df, at);
}

const Kind test_f(
    of_comparison("testF"), tested<&NestedTest::f>,
    [](Working& w, At at) {
      Expression error = at.other < lack_of_fit ? w(ss_residual) : w(larger_ss, at);
      return (w(test_ss, at) / w(test_df, at)) / (std::move(error) / df_of_error(w, at));
    },
    names);

const Kind test_critical(
    of_comparison("testCritical"),
    [](Working& w, At at) {
      const NestedTest& test = test_at(w, at);
      if (!test.f.defined()) return test.f;
      return decided({Law::f, test.f, test.df, test.error_df}, w.report.level).critical;
    },
    [](Working& w, At at) {
      return Expression{Operation::f_quantile, {w(level), w(test_df, at), df_of_error(w, at)}};
    });

const Kind test_p(
    of_comparison("testP", Rounded::probability), tested<&NestedTest::p>,
    [](Working& w, At at) {
      return Expression{Operation::f_tail, {w(test_f, at), w(test_df, at), df_of_error(w, at)}};
    },
    names);

}  // namespace
}  // namespace sumsq::kind
