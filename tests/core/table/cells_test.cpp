#include "tests/core/table/dump.hpp"

namespace sumsq::test {
namespace {

void expect_column(std::initializer_list<const char*> cells, const std::string& wanted,
                   const ReadOptions& options = {}) {
  std::string text = "who\tv\n";
  for (const char* cell : cells) text.append("a\t").append(cell).append("\n");
  expect_reading(text, "v" + wanted, options);
}

TEST_CASE("numbers in their usual dress") {
  expect_column({"1,234,567.5", "1 234.5", "1\u202F234", "1'234", "12,34,567"},
                ": 1234567.5 1234.5 1234 1234 1234567");
  expect_column({"1.234,5", "2,25", "1.000.000", "1\u00A0234,5"}, ": 1234.5 2.25 1000000 1234.5");
  expect_column({"$1,200.50 ", "-$3", "$-4", "($5)", "$ (6)", "$ -", "7"},
                ": 1200.5 -3 -4 -5 -6 0 7");
  expect_column({"12%", "9.70 %", "(3%)", "0"}, ": 12 9.7 -3 0");
  expect_column({"5,5 €", "−2 €", "3 EUR"}, ": 5.5 -2 3");
  expect_column({"−1", "–2", "3-", "+4", "１２．５", "'007", "=\"8\""}, ": -1 -2 -3 4 12.5 7 8");
  expect_column({"1.5e3", "2E-2", "3×10^2", "2.5 × 10⁻³", "4 x 10^-1", "5×10²"},
                ": 1500 0.02 300 0.0025 0.4 500");
  expect_column({"1,5E+03", "2,5"}, ": 1500 2.5");
}

TEST_CASE("missing values are missing, and anything else is a bad cell") {
  expect_column({"1", "", "NA", "n/a", "NaN", "?", ".", "#DIV/0!", "#N/A", "#ЗНАЧ!", "Err:502"},
                ": 1 NA NA NA NA NA NA NA NA NA NA");
  expect_column({"1", "2", "3", "4", "5", "6", "7", "8", "8l", "Inf", "-", "--5", "1 23", "<5",
                 "1,23.4", "####"},
                ": 1 2 3 4 5 6 7 8 ! ! ! ! ! ! ! !");
}

TEST_CASE("the decimal mark is settled for a column, from the whole table") {
  expect_column({"1,250", "2,5"}, ": 1.25 2.5");
  expect_column({"1,250", "1,250,000"}, ": 1250 1250000");
  expect_column({"1.5", "2.5", "3,5"}, ": 1.5 2.5 !");
  expect_reading("a;b\n1,250;0.5\n2,500;1", "a: 1250 2500 | b: 0.5 1");
  expect_reading("a;b\n1.250;0,5\n2.500;1", "a: 1250 2500 | b: 0.5 1");
  expect_reading("a,b\n\"1,250\",3\n\"2,500\",1", "a: 1250 2500 | b: 3 1");
  expect_reading("a,b\n\"1,5\",3\n\"2,250\",1", "a: 1.5 2.25 | b: 3 1");
  expect_column({"2.931", "3.682"}, ": 2.931 3.682");
}

TEST_CASE("evidence in the last of many rows still counts") {
  std::string text = "a;b\n";
  for (int i = 0; i < 2000; ++i) text += "1,250;7\n";
  CHECK(read_table(text + "0,5;7").columns[0].numbers.values()[0] == 1.25);
  CHECK(read_table(text + "1;0.5").columns[0].numbers.values()[0] == 1250);
}

TEST_CASE("what nothing settles is asked, but only of a column in the model") {
  expect_column({"1,250", "2,375"}, "?");
  expect_column({"1.250", "875", "2.375"}, "?");
  expect_column({"03/04/2021", "05/06/2021"}, "?");
  expect_column({"12%", "0.15"}, "?");
  expect_column({"$5", "€6"}, "?");
  expect_column({"1,250", "2,375"}, ": 1250 2375", {.decimal_mark = DecimalMark::point});
  expect_column({"03/04/2021"}, ": 18720", {.date_order = DateOrder::day_first});

  const std::string text = "x\ty\tz\n1\t2\t1,250\n2\t5\t8l\n3\t4\t2,375\n";
  CHECK(fit(text, "y ~ x").summary.n == 3);
  CHECK(refusal<issue::AmbiguousNumber>([] { fit("x\ty\n1\t1,250\n2\t2,375\n"); }).text == "1,250");
}

// In R, as.numeric(as.Date("2021-03-14")) is 18700.
TEST_CASE("dates count as days since 1970") {
  for (const char* date :
       {"2021-03-14", "2021/3/14", "14/03/2021", "3/14/21", "14.03.2021", "14-Mar-21",
        "March 14, 2021", "Sun, 14th March 2021", "14 марта 2021 г.", "2021年3月14日",
        "2021-03-14T03:00:00+03:00", "3/14/2021 12:00 AM"}) {
    expect_column({date}, ": 18700");
  }
  expect_column({"2021-03-14 18:00", "1969-12-31 12:00:00", "2021-03", "Mar 2021"},
                ": 18700.75 -0.5 18687 18687");
  expect_column({"03/04/2021", "14/03/2021"}, ": 18720 18700");
  expect_column({"03/04/2021", "03/14/2021"}, ": 18690 18700");
  expect_column({"2021-03-14", "2021-03-14", "2021-02-30", "17"}, ": 18700 18700 ! !");
}

TEST_CASE("times of day reach the fit exactly") {
  const Report report =
      fit("t,y\n2021-03-14 10:00:01,1\n2021-03-14 10:00:02,2\n2021-03-14 10:00:04,4\n");
  CHECK(close(value(report.coefficients[1].estimate), 86'400));
  CHECK(value(report.summary.ss_residual) == 0);
}

TEST_CASE("a column keeps its earlier decimals when a later cell leaves their grid") {
  const Table table = read_table("a,b\n0.1,1\n1e30,2\n");
  // 0.1 − double(0.1), in rational arithmetic.
  CHECK(close(table.columns[0].numbers.precise(0).lo, -5.551115123125783e-18));
}

TEST_CASE("an edit is written as its column is written") {
  const auto edited = [](const char* text, const char* typed, bool is_value) {
    return load(text).edit({1, {{"b", typed, is_value}}});
  };
  CHECK(edited("a;b\n1; 2,5\n3;4", "7.25", true) == "a;b\n1; 7,25\n3;4");
  CHECK(edited("a,b\n1,5%\n3,4%", "7", true) == "a,b\n1,7%\n3,4%");
  CHECK(edited("a,b\n1,2021-01-01", "18700.75", true) == "a,b\n1,2021-03-14T18:00:00");
  CHECK(edited("a b\n1 2\n3 4", "", false) == "a b\n1 NA\n3 4");
  CHECK(edited("a,b\n1,\"u\"\n3,v", "x,\"y\"", false) == "a,b\n1,\"x,\"\"y\"\"\"\n3,v");
  CHECK(edited("a = c(1, 3)\nb = c(2, 4)", "9", true) == "a\tb\n1\t9\n3\t4\n");
}

}  // namespace
}  // namespace sumsq::test
