#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

TEST_CASE("a perfect fit has exact zeros and no tests, also through transforms") {
  const std::string powers = "x,y\n1,0.3\n2,1.2\n3,2.7\n5,7.5\n7,14.7\n";
  for (const char* formula : {"y ~ x + I(x^2)", "log(y) ~ log(x)", "sqrt(y) ~ 0 + x",
                              "I(1/y) ~ I(x^-2)", "y ~ I((x + 1000000.1)^2 - 2000000.2 * x)"}) {
    INFO(formula);
    const Report report = fit(powers, formula);
    CHECK(value(report.summary.ss_residual) == 0);
    CHECK(value(report.residuals.max) == 0);
    CHECK(report.summary.f.reason() == Reason::perfect_fit);
  }
  const Report report = fit(powers, "y ~ x + I(x^2)");
  CHECK(value(report.coefficients[0].estimate) == 0);
  CHECK(value(report.coefficients[1].estimate) == 0);
  CHECK(value(report.coefficients[2].estimate) == 0.3);
}

TEST_CASE("a nearly perfect fit is not taken for a perfect one") {
  // Moving the middle of three equally spaced points by d leaves 2d²/3.
  const Report report = fit("x,y\n1,1\n2,2.000000000000003\n3,3\n");
  CHECK(close(value(report.summary.ss_residual), 6e-30));
  CHECK(close(value(fit("x,y\n1,1\n2,2.000000000000000000003\n3,3\n").summary.ss_residual), 6e-42,
              1e-9));
}

TEST_CASE("a zero slope is zero, with p = 1") {
  const Report report = fit("x,y\n0.1,0.7\n0.2,0.3\n0.3,0.3\n0.4,0.7\n");
  CHECK(value(report.coefficients[1].estimate) == 0);
  CHECK(value(report.coefficients[1].p) == 1);
  CHECK(value(report.summary.ss_model) == 0);
  CHECK(value(report.summary.r) == 0);
}

TEST_CASE("a constant response, a constant predictor and n = p each give their reason") {
  const Report flat = fit("x,y\n1,7.3\n2,7.3\n4,7.3\n");
  CHECK(flat.summary.r_squared.reason() == Reason::constant_response);
  CHECK(flat.coefficients[1].t.reason() == Reason::constant_response);

  const Report upright = fit("x,y\n0.1,3\n0.1,5\n0.1,4\n");
  CHECK(upright.coefficients[1].estimate.reason() == Reason::aliased);
  CHECK(upright.summary.f.reason() == Reason::no_predictors);
  CHECK(notices<notice::ConstantPredictor>(upright.notices).at(0).value == 0.1);

  const Report saturated = fit("a,b,y\n1,5,2\n2,3,7\n");
  CHECK(value(saturated.coefficients[1].estimate) == 5);
  CHECK(saturated.summary.sigma.reason() == Reason::no_residual_df);
  CHECK(notices<notice::TooFewRows>(saturated.notices).at(0).terms.at(0) == "b");
}

TEST_CASE("a collinear column's dependency is named") {
  const Report report =
      fit("c,w,f,y\n10,3,50,1\n12.5,1,54.5,4\n20,4,68,2\n31,1,87.8,9\n5,9,41,3\n");
  const auto collinear = notices<notice::Collinear>(report.notices).at(0);
  CHECK(collinear.term == "f");
  CHECK(collinear.constant == 32);
  REQUIRE(collinear.others.size() == 1);
  CHECK(collinear.others[0].term == "c");
  CHECK(collinear.others[0].times == 1.8);
}

TEST_CASE("a column that a computer rounded is collinear, but a typed near-copy is not") {
  const Report thirds =
      fit("a,b,y\n1,0.333333333333333,2\n2,0.666666666666667,1\n4,1.33333333333333,5\n"
          "8,2.66666666666667,4\n");
  CHECK(thirds.summary.df_model == 1);
  CHECK(fit("a,b,y\n1,1,2\n2,2.0000000000003,1\n4,4,5\n8,8,4\n").summary.df_model == 2);
}

TEST_CASE("a figure too large for a double says so, and the rest stand") {
  const Report report = fit("x,y\n1,1e200\n2,3e200\n3,2e200\n");
  CHECK(report.summary.ss_total.reason() == Reason::out_of_range);
  CHECK(value(report.summary.r_squared) == 0.25);
}

TEST_CASE("a fit at the limit of the precision says so") {
  std::string text = "t,y\n";
  for (int i = 0; i < 8; ++i) {
    text +=
        std::to_string(1'750'000'000'000 + i * 20'000LL) + "," + std::to_string(i * i % 7) + "\n";
  }
  CHECK(notices<notice::LimitedPrecision>(fit(text).notices).empty());
  CHECK(notices<notice::LimitedPrecision>(fit(text, "y ~ t + I(t^2) + I(t^3)").notices).size() ==
        1);
}

}  // namespace
}  // namespace sumsq::test
