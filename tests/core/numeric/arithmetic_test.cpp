#include "core/numeric/decimal.hpp"
#include "core/numeric/double_double.hpp"
#include "core/numeric/multiprecision.hpp"
#include "core/numeric/wide.hpp"
#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

using Reference = boost::multiprecision::cpp_bin_float_50;

Reference widen(DoubleDouble a) { return Reference(a.hi) + a.lo; }

double error_of(DoubleDouble got, const Reference& wanted, const Reference& scale) {
  return static_cast<double>(abs(widen(got) - wanted) / scale);
}

TEST_CASE("exp, log and sqrt keep their stated accuracy against 50-digit arithmetic") {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const double range = i % 2 == 0 ? 600e-9 : 1e-9;
    const auto numerator = static_cast<double>(random.between(-1'000'000'000, 1'000'000'000));
    const DoubleDouble x = DoubleDouble{numerator} * DoubleDouble{range};
    const Reference power = exp(widen(x));
    CHECK(error_of(exp(x), power, power * (1 + std::abs(x.hi))) <= 0x1p-102);
    const DoubleDouble y = exp(x);
    CHECK(error_of(log(y), log(widen(y)), 1 + std::abs(x.hi)) <= 0x1p-102);
    CHECK(error_of(sqrt(y), sqrt(widen(y)), sqrt(widen(y))) <= 0x1p-102);
  }
}

TEST_CASE("a wide number rounds to the nearest double, ties to even") {
  Random random(2);
  for (int i = 0; i < 2000; ++i) {
    const double a = std::ldexp(static_cast<double>(random.between(-999'999'999, 999'999'999)) / 7,
                                static_cast<int>(random.between(-1090, 980)));
    const auto b = static_cast<double>(random.between(1, 999'999)) / 3;
    const double half_step = (std::nextafter(a, 2 * a) - a) / 2;
    CHECK(Wide(a).to_double() == a);
    CHECK((Wide(a) + half_step).to_double() == a + half_step);
    CHECK((Wide(a) * b).to_double() == a * b);
    CHECK((Wide(a) / b).to_double() == a / b);
    CHECK(sqrt(abs(Wide(a))).to_double() == std::sqrt(std::abs(a)));
  }
}

TEST_CASE("a decimal keeps 31 digits of what was typed") {
  for (const char* text : {"0.1", "-6.860120914", "1.0000000000000000000000001", "7.3e-200",
                           "123456789012345678901234567890123", "1.5e299", "-9.87654321e-280",
                           "0.000000000000000000000123456789012345678901234"}) {
    INFO(text);
    const Reference wanted(text);
    const DoubleDouble got = parse_decimal(text).value_or(Decimal{}).precise();
    CHECK(error_of(got, wanted, abs(wanted)) <= 1e-31);
  }
}

TEST_CASE("a decimal's double is the one that strtod gives") {
  Random random(7);
  for (int i = 0; i < 5000; ++i) {
    std::string text = std::to_string(random.between(1, 999'999'999));
    for (auto parts = random.between(0, 3); parts > 0; --parts)
      text += std::to_string(random.between(0, 9'999'999));
    text += "e" + std::to_string(i % 2 == 0 ? random.between(-30, 5) : random.between(-320, 270));
    CHECK_MESSAGE(
        parse_decimal(text).value_or(Decimal{}).value == std::strtod(text.c_str(), nullptr), text);
  }
}

TEST_CASE("only finite decimals are numbers") {
  for (const char* text : {"", "-", "inf", "nan", "1e999", "1e-999", "0x10", "1e", "1.2.3", "8l"}) {
    CHECK_MESSAGE(!parse_decimal(text), text);
  }
}

}  // namespace
}  // namespace sumsq::test
