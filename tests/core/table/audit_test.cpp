#include "core/design/default_model.hpp"
#include "core/text/text.hpp"
#include "tests/core/table/dump.hpp"

namespace sumsq::test {
namespace {

constexpr const char* five = "hours: 2 3 5 7 9 | score: 55 61 64 72 79";
constexpr const char* five_rows = "hours,score\n2,55\n3,61\n5,64\n7,72\n9,79\n";
constexpr const char* five_named =
    "who,hours,score\nAnn,2,55\nBob,3,61\nCy,5,64\nDi,7,72\nEd,9,79\n";

template <class Kind>
Kind question_about(const std::string& text) {
  INFO(text);
  return refusal<Kind>([&] { fit(text); });
}

std::string model_for(const std::string& text, const ReadOptions& options = {}) {
  return default_model(read_table(text, options)).formula;
}

TEST_CASE("prose with numbers has no effect on how the block is read") {
  for (const std::string table :
       {"hours score hours score\n2 55 7 72\n3 61 9 79\n5 64\n",
        "hours 2 3 5 7 9\nscore 55 61 64 72 79\n",
        "hours\t2\t3\t5\t7\nscore\t55\t61\t64\t72\nhours (cont.)\t9\nscore (cont.)\t79\n",
        "hours-2,3,5,7,9\nscore-55,61,64,72,79\n", "hours 2 3 5 7 9 score 55 61 64 72 79\n"}) {
    for (const char* above : {"", "Marks of 5 pupils in 2019\n",
                              "We asked 5 of the 30 pupils in\nclass 4 last May.\n"}) {
      for (const char* below : {"", "1. Find r.\n2. Test at 5%.\n",
                                "\nPredict at 4, 6 and 8 hours\n17\n", "\n10-2 Regression 489\n"})
        expect_reading(above + table + below, five);
    }
  }
}

TEST_CASE("a sentence among the rows is left out, wherever it stands") {
  for (const char* gap : {" ", "   ", "\t", ",", ";", " | "}) {
    for (const char* sentence :
         {"The table continues on the next page.", "Note: 2 of the 6 were absent.",
          "In 2019, 3 more pupils, aged 15, took the test."}) {
      // Straight under the names, a sentence that splits into cells could be names itself.
      const bool splits = std::string_view(sentence).contains(gap) || trimmed(gap).empty();
      for (std::size_t lines = splits ? 2 : 1; lines < 6; ++lines) {
        std::string text = respelt(five_rows, std::to_array<Respelling>({{",", gap}}));
        text.insert(after_lines(text, lines), sentence + std::string("\n"));
        expect_reading(text, five);
      }
    }
  }
}

TEST_CASE("summary rows are known by their values, under any label or none") {
  for (const char* foot : {"\n5.2,66.2\n2.86,9.42", "26,331\n5.2,66.2"})
    expect_reading(std::string(five_rows) + foot, five);
  for (const char* foot : {"\nMin,2,55\nMax,9,79\nMean,5.2,66.2\nSD,2.86,9.42",
                           "Ortalama,5.20,66.20", "Toplam,26,331", "Total,1260,9331"})
    expect_reading(std::string(five_named) + foot, five);
  CHECK(question_about<issue::AmbiguousTotal>(
            "hours\t2\t3\t5\t7\t9\t26\nscore\t55\t61\t64\t72\t79\t331")
            .row == 6);
}

TEST_CASE("words alone never remove a row or a column") {
  CHECK(fit("χώρα,x,y\nΓαλλία,44,82\nΙταλία,35,83\nΣερβία,9,75\nΣλοβενία,29,81").summary.n == 4);
  CHECK(model_for("heat,damp,daily hatchlings\n21,55,4\n24,61,9\n26,48,8\n29,70,15") ==
        "`daily hatchlings` ~ heat + damp");
  const std::string cereals = "cereal,x,y\nChex,3,61\nKix,5,64\nLife,7,72\nTotal,9,79";
  CHECK(question_about<issue::AmbiguousTotal>(cereals).summary == RowSummary::label);
  CHECK(read_table(cereals, {.totals = true}).rows() == 3);
  CHECK(!read_table(cereals, {.take = {{5}}}).possible_total);
}

TEST_CASE("observations that repeat, or differ only in their last digits, are no summaries") {
  std::string text = "g,y\n";
  for (int row = 0; row < 40; ++row)
    text += std::to_string(row % 3) + ",1000000000000." + "343"[row % 3] + "\n";
  CHECK(fit(text).summary.n == 40);
  CHECK(fit("x,y\n1,1\n2,3\n3,3\n5,5\n5,5\n5,5\n3,3\n1,1").summary.n == 8);
}

TEST_CASE(
    "a column that follows from others is left out if its name agrees, and asked about if not") {
  const std::string rows = "\n2,55,110\n3,61,183\n5,64,320\n7,72,504\n9,79,711";
  CHECK(model_for("hours,score,Product" + rows) == "score ~ hours");
  CHECK(model_for("hours,score,h*s" + rows) == "score ~ hours");
  CHECK(question_about<issue::UnclearColumn>("hours,score,effort" + rows).operands ==
        std::vector<std::string>{"hours", "score"});
  CHECK(model_for("hours,score,effort" + rows, {.types = {{{"effort", ColumnType::unused}}}}) ==
        "score ~ hours");
  CHECK(model_for("hours,score,effort" + rows, {.types = {{{"effort", ColumnType::number}}}}) ==
        "effort ~ hours + score");
  CHECK(model_for("a,b,y" + rows) == "y ~ a + b");
}

TEST_CASE("a column of 1, 2, 3 is row numbers if its name agrees, and is asked about if not") {
  const std::string rows = ",area,price\n1,50,200\n2,73,240\n3,80,350\n5,121,390\n6,132,490";
  CHECK(model_for("Patient" + rows) == "price ~ area");
  CHECK(question_about<issue::UnclearColumn>("bedrooms" + rows).column == "bedrooms");
  CHECK(model_for("年份,年份代号,产量\n2015,1,2.2\n2016,2,2.9\n2017,3,3.8\n2018,4,3.9") ==
        "产量 ~ 年份代号");
}

TEST_CASE("the pieces of a number are asked about, and joined on request") {
  for (const char* text : {"Years Annual salary\n1 41 500\n3 45 200\n5 152 750",
                           "Year Salary\n\n1991 41, 500\n\n1993 45, 200\n\n1995 152, 750"}) {
    CHECK(question_about<issue::NumberInPieces>(text).text.ends_with(" 500"));
    CHECK(dump(read_table(text, {.thousands = true})).ends_with(": 41500 45200 152750"));
  }
  CHECK(fit("age height weight\n31 68 160\n45 71 185\n27 64 132\n52 69 171").summary.n == 4);
}

// 29 January 2021 is day 18656.
TEST_CASE("numbers that are all dates are dates if their name agrees, and are asked about if not") {
  const std::string rows = ",y\n20210129,9\n20210131,12\n20210201,15";
  expect_reading("Date" + rows, "Date: 18656 18658 18659 | y: 9 12 15");
  CHECK(question_about<issue::CompactDate>("batch" + rows).text == "20210129");
}

TEST_CASE("lines that look like data are never left out without a question") {
  const std::string text =
      std::string(five_rows) + "A second class gave these values.\n4 60 6 70 8 71\n";
  CHECK(question_about<issue::NumbersLeftOut>(text).count == 1);
  CHECK(!read_table(text, {.notes = true}).doubt);
}

TEST_CASE("two tables under titles of their own are stacked only on request") {
  const std::string text = "Class 1\nx y\n1 2\n2 4\n3 5\nClass 2\nx y\n1 9\n2 7\n3 4";
  CHECK(question_about<issue::SeveralTables>(text).text == "Class 2");
  CHECK(!read_table(text, {.notes = true}).doubt);
}

TEST_CASE("pairs may stand inside a sentence") {
  expect_reading(
      "Given the points (1, 2), (2, 3.5), (3, 6), find the line. Then predict y at x = 5.",
      "x: 1 2 3 | y: 2 3.5 6");
  expect_reading("Fit (1, 2), (2, 3.5), (3, 6). Does the point (7, 9) lie on the line?",
                 "x: 1 2 3 | y: 2 3.5 6");
}

TEST_CASE("the user can leave out a line, or take one") {
  expect_reading(std::string(five_rows) + "1,2,3\n", five, {.leave = {{7}}});
  expect_reading("x,y\n1,2\n2,4\n3,5\n4,9\n10,20", "x: 1 2 3 4 10 | y: 2 4 5 9 20",
                 {.take = {{6}}});
  CHECK(load(std::string(five_rows) + "Source: our own survey.")
            .edit({1, {{"score", "56"}}})
            .ends_with("survey."));
}

TEST_CASE("the response follows the evidence, or is assumed with a notice, or is asked about") {
  const std::string rows = "\n56,38,14\n36,25,22\n76,58,24\n78,56,27\n32,11,4\n";
  CHECK(model_for("Yt,X1t,X2t" + rows) == "Yt ~ X1t + X2t");
  CHECK(model_for("sales,x1,x2" + rows) == "sales ~ x1 + x2");
  for (const char* task :
       {"(a) Use sales as the dependent variable.", "Regress sales on the others.",
        "Find the equation for predicting sales from ads and rain."})
    CHECK(model_for("sales,ads,rain" + rows + task) == "sales ~ ads + rain");
  CHECK(model_for("sales,ads,rain" + rows + "Find the regression of sales on rain.") ==
        "sales ~ rain");
  CHECK(notices<notice::ResponseAssumed>(fit("sales,ads,rain" + rows).notices).at(0).response ==
        "rain");
  const auto why = [](const std::string& text) {
    return question_about<issue::UnknownResponse>(text).why;
  };
  CHECK(why("sales,ads,rain" + rows + "Then predict the sales next week.") == ResponseDoubt::text);
  CHECK(why("sales,ads,rain" + rows + "Use rain as a predictor.") ==
        ResponseDoubt::called_predictor);
  CHECK(why("x,y\n1,2\n2,5\n4,6\nFind the regression line of x on y.") == ResponseDoubt::text);
  CHECK(why("rent,area,balcony\n56,38,0\n45,25,1\n76,58,0\n41,11,1\n64,49,0") ==
        ResponseDoubt::two_values);
  CHECK(why("a,b,a" + rows) == ResponseDoubt::repeated_names);
  CHECK(why("Results for spring\n56 38 14\n36 25 22\n76 58 24\n78 56 27") ==
        ResponseDoubt::sentence);
  CHECK(why("a,b,c\n5,2,9\n4,8,1\n7,3,3") == ResponseDoubt::few_rows);
}

constexpr const char* two_columns = "\n58 2\n64 3\n63 5\n71 6\n";

TEST_CASE("of two columns, the first is the response if the text gives it that role") {
  for (const char* task :
       {"Regress Score on Hours.", "Let x = hours and y = score.",
        "How does the score depend on hours?", "Use hours as the independent variable.",
        "The explanatory variable is hours.",
        "Take hours as the independent variable, score as the dependent variable.",
        "Take score as the dependent variable, hours as the independent variable.",
        "Plot the dependent variable, score, and fit a line.", "Relate hours (x) to scores (y)."}) {
    INFO(task);
    CHECK(model_for("Score Hours" + (two_columns + std::string(task))) == "Score ~ Hours");
  }
  for (const char* task :
       {"Изучите зависимость прибыли от затрат.", "Факторный признак — затраты."})
    CHECK(model_for("Прибыль Затраты" + (two_columns + std::string(task))) == "Прибыль ~ Затраты");
  for (const char* task : {"求消费关于收入的回归方程。", "以收入为自变量，消费为因变量。",
                           "收入作自变量，消费作因变量。"})
    CHECK(model_for("消费 收入" + (two_columns + std::string(task))) == "消费 ~ 收入");
}

TEST_CASE("of two columns, the first is asked about if the text seems to predict it") {
  for (const char* task : {"Estimate the equation GPA = b0 + b1 ACT.", "Find the predicted GPA.",
                           "求GPA对ACT的回归方程。"})
    CHECK(question_about<issue::UnknownResponse>("GPA ACT" + (two_columns + std::string(task)))
              .column == "GPA");
  CHECK(model_for(std::string("ACT GPA") + two_columns + "分析ACT对GPA的影响，建立回归方程。") ==
        "GPA ~ ACT");
}

TEST_CASE("sentences that only resemble a statement of the roles change nothing") {
  for (const char* task :
       {"Describe the effect of dose on yield.", "Is yield independent of dose?",
        "Assume that each yield is independent.", "Compare it with y = dose + 3.",
        "Draw the line, dose on the horizontal axis."}) {
    INFO(task);
    CHECK(model_for("dose yield" + (two_columns + std::string(task))) == "yield ~ dose");
  }
  for (const char* task : {"Fit y = a x + b.", "Find the lines of y on x and of x on y.",
                           "Here x is the independent variable, y is the dependent variable."})
    CHECK(model_for("x y" + (two_columns + std::string(task))) == "y ~ x");
}

TEST_CASE("a title with a word for each column is not taken for their names") {
  CHECK(model_for(std::string("Exam results\nStudy hours Exam score") + two_columns) ==
        "`Exam score` ~ `Study hours`");
  CHECK(model_for(std::string("Score Hours\n(out of 100) (per week)") + two_columns) ==
        "Hours ~ Score");
}

TEST_CASE("the row that numbers the columns is no observation when it comes again") {
  CHECK(fit("№\tx\ty\n1\t2\t3\n1\t2\t58\n2\t3\t64\nПродолжение таблицы "
            "1\n1\t2\t3\n3\t5\t63\n4\t6\t71")
            .summary.n == 4);
}

TEST_CASE("a row that was joined to a sentence is asked about") {
  for (const char* text :
       {"x y\n2 58\n3 64\n5 63\n6 71 a. Draw a scatter plot of the data.",
        "These are the results of the 8 pupils. Hours Score 2 58\n3 64\n5 63\n6 71\n8 77"})
    CHECK(question_about<issue::NumbersLeftOut>(text).count == 1);
  CHECK(question_about<issue::UnknownResponse>(
            "These are the results. x y 2 58\n3 64\n5 63\n6 71\n8 77")
            .why == ResponseDoubt::sentence);
}

TEST_CASE("a row that is too long names the values that may be one number") {
  CHECK(
      question_about<issue::RaggedRow>("Year Population\n2011 245 100\n2012 312 400\n2013 279 300")
          .pieces == "245 100");
}

TEST_CASE("a lesson's table opens as its author saw it") {
  const ReadOptions lesson{.accepted = true};
  CHECK(model_for("rent,area,balcony\n56,38,0\n45,25,1\n76,58,0\n41,11,1", lesson) ==
        "balcony ~ rent + area");
  CHECK(read_table("cereal,x,y\nChex,3,61\nKix,5,64\nLife,7,72\nTotal,9,79", lesson).rows() == 3);
  CHECK(model_for("bedrooms,area,price\n1,50,200\n2,73,240\n3,80,350\n4,121,390", lesson) ==
        "price ~ area");
}

}  // namespace
}  // namespace sumsq::test
