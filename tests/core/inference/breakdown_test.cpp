#include <numeric>

#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

double sum(const std::vector<double>& values) { return std::reduce(values.begin(), values.end()); }

TEST_CASE("the rows of hours-score add up to 316 = 3630/13 + 478/13") {
  Workspace workspace = load(hours_score);
  workspace.fit({});
  const Rows rows = workspace.rows({0, 100});
  CHECK(sum(rows.total_square) == 316);
  CHECK(close(sum(rows.model_square), 3630.0 / 13));
  CHECK(close(sum(rows.residual_square), 478.0 / 13));
  CHECK(rows.total_square[2] == 0);
  CHECK(value(workspace.totals().residual) == 0);
  CHECK(workspace.rows({4, 100}).row == std::vector<std::size_t>{5, 6});
}

TEST_CASE("without an intercept, deviations are from zero and residuals need not cancel") {
  Workspace workspace = load("x,y\n1,3\n2,1\n");
  workspace.fit({"y ~ 0 + x"});
  CHECK(workspace.rows({0, 2}).total_square == std::vector<double>{9, 1});
  CHECK(value(workspace.totals().residual) == 1);
}

TEST_CASE("a large scatter plot is thinned but keeps its outlier") {
  std::string text = "x,y\n";
  for (int i = 0; i < 5000; ++i) text += std::to_string(i % 50) + (i == 4321 ? ",900\n" : ",1\n");
  Workspace workspace = load(text);
  workspace.fit({});
  const Scatter scatter = workspace.scatter();
  CHECK(scatter.row.size() == 51);
  CHECK(scatter.row.back() == 4322);
}

}  // namespace
}  // namespace sumsq::test
