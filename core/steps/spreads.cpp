// Worked steps for the tests for heteroscedasticity. The index `other` selects the test. The index
// `term` is 0 for the low group of rows and 1 for the high group. In `spread_df` it is 0 for the
// first (numerator) degrees of freedom and 1 for the second.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

constexpr std::size_t of_spearman =
    first_spread_test + static_cast<std::size_t>(SpreadKind::spearman);

template <Figure SpreadTest::* Field>
Figure of_test(Working& w, At at) {
  return w.spread_test(at).*Field;
}

const Half& half_at(Working& w, At at) {
  const SpreadTest& test = w.spread_test(at);
  if (at.term > 1 || test.low.n == 0) throw Absent();
  return at.term == 0 ? test.low : test.high;
}

std::vector<std::string> order_name(Working& w, At at) {
  return {w.spread_test(at).ordered_by.value_or("")};
}

const Kind auxiliary_r_squared({"auxiliaryRSquared"}, of_test<&SpreadTest::r_squared>);
const Kind auxiliary_ss({"auxiliarySs"}, of_test<&SpreadTest::ss_model>);
const Kind pooled_sd({"pooledSd"}, of_test<&SpreadTest::pooled_sd>);
const Kind rank_squares({.name = "rankSquares", .rounded = Rounded::as_typed},
                        of_test<&SpreadTest::rank_squares>, nullptr, order_name);
const Kind half_size(
    {"halfSize"}, [](Working& w, At at) -> Figure { return Wide(half_at(w, at).n); }, nullptr,
    order_name);
const Kind half_spread(
    {"halfSpread"}, [](Working& w, At at) { return half_at(w, at).spread; }, nullptr, order_name);

const Kind rank_correlation(
    {.name = "rankCorrelation",
     .named = Named::plainly,
     .rounded = Rounded::proportion,
     .implied = {.other = of_spearman},
     .spellings = "spearmanR"},
    of_test<&SpreadTest::r>,
    [](Working& w, At at) {
      if (!w.spread_test(at).rank_squares.defined()) return Expression{Operation::ellipsis};
      return constant(1) - constant(6) * w(rank_squares, {.other = at.other}) /
                               (w(n) * (square(w(n)) - constant(1)));
    },
    order_name);

Expression derive_statistic(Working& w, At at) {
  const At low{0, 0, at.other};
  const At high{0, 1, at.other};
  switch (w.spread_test(at).kind) {
    case SpreadKind::breusch_pagan_original:
      return (w(auxiliary_ss, low) / constant(2)) / square(w(ss_residual) / w(n));
    case SpreadKind::goldfeld_quandt:
      return (w(half_spread, high) / w(spread_df, low)) /
             (w(half_spread, low) / w(spread_df, high));
    case SpreadKind::brown_forsythe:
      return (w(half_spread, low) - w(half_spread, high)) /
             (w(pooled_sd, low) *
              root(constant(1) / w(half_size, low) + constant(1) / w(half_size, high)));
    case SpreadKind::spearman:
      return w(rank_correlation, low) * root(w(spread_df, low)) /
             root(constant(1) - square(w(rank_correlation, low)));
    default:
      return w(n) * w(auxiliary_r_squared, low);
  }
}

}  // namespace

const Kind spread_df({"spreadDf"}, [](Working& w, At at) -> Figure {
  const Decision& test = w.spread_test(at).decision;
  if (test.df == 0) return test.statistic;
  return one_of(at.term,
                {Wide(test.df), test.law == Law::f ? Figure(Wide(test.df2)) : Reason::absent});
});

const Kind spread_statistic(
    {.name = "spreadStatistic",
     .named = Named::plainly,
     .implied = {.other = first_spread_test},
     .spellings = "breuschPagan breuschPaganOriginal white whiteSpecial goldfeldQuandt "
                  "brownForsythe spearmanT",
     .spelt_apart = true},
    [](Working& w, At at) { return w.spread_test(at).decision.statistic; }, derive_statistic);

}  // namespace sumsq::kind
