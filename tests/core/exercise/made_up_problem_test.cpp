#include "core/exercise/made_up_problem.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

std::string table_of(const MadeUpProblem& data) {
  std::string text = "x,y\n";
  for (std::size_t i = 0; i < data.x.size(); ++i)
    text += std::to_string(data.x[i]) + "," + std::to_string(data.y[i]) + "\n";
  return text;
}

void expect_lesson(Pattern pattern, const std::string& table) {
  const Report report = fit(table, "y ~ x");
  const double slope = value(report.coefficients[1].estimate);
  const double r_squared = value(report.summary.r_squared);
  const double sse = value(report.summary.ss_residual);
  const double largest = std::max(-value(report.residuals.min), value(report.residuals.max));
  for (const double figure : {slope, value(report.coefficients[0].estimate), sse, largest})
    CHECK(figure == std::round(figure));
  const bool shows =
      std::array{r_squared >= 0.9, r_squared <= 0.4, slope<0, largest * largest> sse / 2,
                 value(fit(table, "y ~ x + I(x^2)").summary.ss_residual) <
                     sse / 4}[std::to_underlying(pattern)];
  CHECK(shows);
}

TEST_CASE("a practice problem has whole figures and shows its lesson, at every size") {
  for (std::uint32_t seed = 0; seed < 130; ++seed) {
    const MadeUpRequest request{seed, 5 + seed % 26, static_cast<Pattern>(seed % 5)};
    const MadeUpProblem data = make_up_problem(request);
    INFO(table_of(data));
    REQUIRE(data.x.size() == request.size);
    expect_lesson(request.pattern, table_of(data));
  }
}

// The stored format of a problem is its request. These pin it, and must never be edited.
TEST_CASE("a request gives the problem that it always gave") {
  const MadeUpProblem data = make_up_problem({7, 8, Pattern::outlier});
  CHECK(data.story == Story::cars);
  CHECK(data.x == std::vector{1, 2, 2, 4, 7, 7, 8, 9});
  CHECK(data.y == std::vector{179, 173, 171, 162, 138, 82, 130, 117});
  std::uint32_t digest = 0;
  for (std::uint32_t seed = 0; seed < 130; ++seed) {
    for (const char c :
         table_of(make_up_problem({seed, 5 + seed % 26, static_cast<Pattern>(seed % 5)})))
      digest = 31 * digest + c;
  }
  CHECK(digest == 828'528'466);
}

}  // namespace
}  // namespace sumsq::test
