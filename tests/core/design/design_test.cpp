#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

constexpr const char* gaps = "x,z,y,name\n1,NA,2,a\n2,1,,b\n3,2,5,c\n4,-1,9,d\n5,0,8,e\n";

TEST_CASE("a row is dropped only for a value that the model uses") {
  const Report report = fit(gaps, "y ~ . - z - name");
  CHECK(report.summary.n == 4);
  const auto dropped = notices<notice::RowsDropped>(report.notices).at(0);
  CHECK(dropped.rows == std::vector<std::size_t>{2});
  CHECK(dropped.columns == std::vector<std::string>{"y"});
  CHECK(fit(gaps, "y ~ x + z").summary.dropped == 2);
}

TEST_CASE("the default response is y, or else the last numeric column") {
  CHECK(fit("y,a,b\n1,2,3\n").formula == "y ~ a + b");
  CHECK(fit("a,my b,note\n1,2,u\n").formula == "`my b` ~ a");
  refusal<issue::TooFewNumericColumns>([] { fit("a,note\n1,u\n"); });
}

TEST_CASE("a term without a value is refused with its row") {
  const auto undefined = [](const char* formula) {
    return refusal<issue::UndefinedValue>([&] { fit(gaps, formula); });
  };
  const auto logarithm = undefined("y ~ log(z)");
  CHECK(logarithm.row == 4);
  CHECK(logarithm.line == 5);
  CHECK(logarithm.operand == -1);
  CHECK(undefined("sqrt(z) ~ x").cause == Undefined::root_of_negative);
  CHECK(undefined("y ~ I(x / z)").cause == Undefined::division_by_zero);
  CHECK(undefined("y ~ exp(1000 * x)").cause == Undefined::out_of_range);
  CHECK(undefined("y ~ I((x * 1e-200)^2)").cause == Undefined::out_of_range);
  // 0.1 + 0.2 − 0.3 is 0 here, as it is on paper.
  CHECK(undefined("y ~ log(0.1 + 0.2 - 0.3)").operand == 0);
}

TEST_CASE("unknown names and text cells are named") {
  const auto unknown = refusal<issue::UnknownColumn>([] { fit(hours_score, "score ~ huors"); });
  CHECK(unknown.nearest == "hours");
  CHECK(refusal<issue::UnknownFunction>([] { fit(gaps, "y ~ tanh(x)"); }).name == "tanh");
  CHECK(refusal<issue::WrongArguments>([] { fit(gaps, "y ~ sqrt(x, 3)"); }).name == "sqrt");
  const auto typo = refusal<issue::NotANumber>([] { fit("x,y\n1,7\n2,8l\n3,9\n"); });
  CHECK(typo.text == "8l");
  CHECK(typo.row == 2);
}

TEST_CASE("arithmetic has R's precedence") {
  // −2² + 2^3^2 / 4 − 1 = −4 + 128 − 1
  const Report report = fit("x,y\n2,1\n", "I(-x^2 + x^3^2 / 4 - y) ~ 1");
  CHECK(value(report.coefficients[0].estimate) == 123);
}

TEST_CASE("an excluded row is neither fitted nor counted as dropped") {
  const Report report = load("x,y\n1,2\n2,oops\n3,6\n4,8\n").fit({.excluded = {{2}}});
  CHECK(report.summary.dropped == 0);
  CHECK(value(report.coefficients[1].estimate) == 2);
}

}  // namespace
}  // namespace sumsq::test
