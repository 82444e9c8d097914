#include "core/numeric/distributions.hpp"

#include <array>

#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

TEST_CASE("the F tail keeps its digits, also far below the smallest double") {
  struct Case {
    double f;
    double df1;
    double df2;
    double log_p;
  };
  // R 4.2.2: pf(f, df1, df2, lower.tail = FALSE, log.p = TRUE)
  constexpr auto cases = std::to_array<Case>({
      {30, 1, 4, -5.2197873966832837},
      {1e-20, 3, 7, -1.5241708647340382e-30},
      {1e+40, 1, 10, -450.40613585192688},
      {2000, 8, 18000, -5700.6359942253548},
      {100000, 10, 1e+06, -346527.05144101568},
      {1e+300, 1, 3, -1035.3724212277161},
      {3000, 1, 1000, -696.68359090825209},
  });
  for (const Case& c : cases) {
    const double got = log(f_upper_tail(c.f, c.df1, c.df2));
    CHECK(std::abs(got - c.log_p) <= 1e-13 * (1 - c.log_p));
  }
  CHECK(f_upper_tail(0, 1, 4).to_double() == 1);
}

TEST_CASE("critical values of t match the closed forms for one and two degrees of freedom") {
  CHECK(close(t_critical(0.5, 1), 1, 1e-14));
  CHECK(close(t_critical(0.95, 2), 0.95 * std::sqrt(2 / (1 - 0.95 * 0.95)), 1e-14));
  CHECK(close(t_beyond(1e-12, 1), 1e12 / pi.hi, 1e-14));
  CHECK(close(t_beyond(0.75, 1), -1, 1e-14));
  CHECK(t_beyond(0.5, 7) == 0);
  CHECK(close(chi_squared_beyond(1e-9, 2), -2 * std::log(1e-9), 1e-14));
  CHECK(std::isnan(f_beyond(0.05, 0, 4)));
}

}  // namespace
}  // namespace sumsq::test
