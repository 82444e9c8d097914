#include <format>

#include "tests/core/table/dump.hpp"

namespace sumsq::test {
namespace {

constexpr const char* clean = "x: 1 2 3 4 | y: 2 4 5 9";

TEST_CASE("summary rows are left out wherever their label and values agree") {
  const std::string rows = "n,x,y\nA,1,2\nB,2,4\nC,3,5\nD,4,9\n";
  for (const char* foot :
       {"Total,10,20\nMean,2.5,5\nStd Dev,1.29,2.94", "Mean,2.5,5\nMin,1,2\nMax,4,9",
        "Class average,2.5,5", "TOTAL (all),10,20", "Overall,10,20", "Ср. знач.,2.5,5", ",10.05,20",
        "Source: Census,,"}) {
    expect_reading(rows + foot, clean);
  }
  expect_all(
      {"x\ty\n1\t2\n2\t4\n3\t5\n4\t9\n10\t20\n2.5\t5",
       "n,x,y\nTotal,10,20\nA,1,2\nB,2,4\nC,3,5\nD,4,9",
       "n,x,y\nA,1,2\nB,2,4\nSubtotal,3,6\nC,3,5\nD,4,9\nSubtotal,7,14\nTotal,10,20",
       "n,x,y\nCA,1,2\nND,2,4\nMax,3,5\nSD,4,9", "x,y\n1,2\n2,4\n3,5\n4,9\nSource: Census, 2020"},
      clean);
}

TEST_CASE("a category that is named like a summary is kept") {
  expect_reading("smoker,t\nY,36.6\nN,36.7\nY,36.8\nN,36.7\nY,36.6\nN,36.7",
                 "t: 36.6 36.7 36.8 36.7 36.6 36.7");
  expect_reading("side,t\nE,36.6\nW,36.8\nS,36.7\nN,36.7", "t: 36.6 36.8 36.7 36.7");
  for (const std::string_view level : {"Average", "среднее", "平均", "Total", "All"}) {
    expect_reading(std::format("g,y\na,4\na,6\n{0},5\n{0},8", level), "y: 4 6 5 8");
    expect_reading(std::format("g,y\n{0},4\na,6\na,5\n{0},5", level), "y: 4 6 5 5");
  }
  expect_reading("g,x,y\na,1,2\na,2,4\nb,3,5\nAverage,4,9", clean);
}

TEST_CASE("summaries under a column of categories are still left out") {
  const std::string rows = "g,x,y\na,1,2\na,2,4\nb,3,5\nb,4,9\n";
  for (const char* foot : {"Average,2.5,5", "Average,3,5", "Total,10,20\nMean,2.5,5",
                           "Mean,2.5,5\nSD,1.29,2.94\nMin,1,2\nN,4,4"}) {
    expect_reading(rows + foot, clean);
  }
}

TEST_CASE("names go with their values in every shape of list") {
  expect_all(
      {"x = [1 2 3 4];\ny = [2 4 5 9];",
       "df = pd.DataFrame([[1,2],[2,4],[3,5],[4,9]], columns=['x','y'])",
       "x: 1, 2, 3, and 4\ny: 2, 4, 5, and 9", "x: 1,2,3,4; y: 2,4,5,9",
       "> x\n[1] 1 2 3 4\n> y\n[1] 2 4\n[3] 5 9",
       R"([{"x":1,"y":2},{"x":2,"y":4},{"x":3,"y":5},{"x":4,"y":9}])",
       "Table 1\n1 2\n2 4\n3 5\n4 9",
       "x = np.array([1,2,3,4]).reshape(-1,1)\ny = np.array([2,4,5,9])",
       "Month,Jan,Feb,Mar,Apr\nx,1,2,3,4\ny,2,4,5,9",
       R"(structure(list(x = 1:4, y = c(2, 4, 5, 9)), class = c("tbl", "df"), row.names = c(NA, -4L)))"},
      clean);
  expect_reading("y x\n(2,1)\n(4,2)\n(9,3)", "y: 2 4 9 | x: 1 2 3");
  expect_reading("                    t y\n1 2021-03-14 06:00:00 2\n2 2021-03-14 12:00:00 4",
                 "t: 18700.25 18700.5 | y: 2 4");
  expect_reading("            x  y\ndate            \n2021-03-14  1  2\n2021-03-15  2  4",
                 "date: 18700 18701 | x: 1 2 | y: 2 4");
  expect_reading("d,y\nMar-21,2\nApr-21,4", "d: 18687 18718 | y: 2 4");
}

TEST_CASE("what could be read in two ways is refused") {
  for (const char* text :
       {"area, price\n850, 120,000\n900, 135,500\n1200, 180,250",
        "hours,score\n1,52,5\n2,61,0\n3,68,5", "Ann 1 2\nFiat 128 2 4\nDi 3 7\nEd 4 9",
        "1 2\n2,4\n3,5\n4,9\n5,11", "(1, 2), (2, 4), (3, 5, (4, 9), (5, 1)"}) {
    refusal_of<issue::RaggedRow>(text);
  }
  refusal_of<issue::RowsLeftOut>("       x y\n  1:   1 1\n  2:   2 4\n ---    \n200: 200 9");
  refusal_of<issue::UnreadCode>(
      "df = pd.DataFrame({'x':[1,2,3],'y':[2,4,5]})\ndf['y'] = np.log(df['y'])");
  refusal_of<issue::UnreadCode>("df <- data.frame(x=c(1,2,3), y=c(2,4,5))\ndf <- df[-1,]");
  expect_reading("x,y\n<1,<2\n2,4\n3,5", "x: ! 2 3 | y: ! 4 5");
  expect_reading("d;y\n11.2020;2,5\n12.2020;4,1\n01.2021;5", "d? | y: 2.5 4.1 5");
  expect_reading("d,y\n24-01-15,2\n24-01-16,4\n24-01-17,5", "d? | y: 2 4 5");
}

}  // namespace
}  // namespace sumsq::test
