#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

// In both tables y is the first predictor, plus 1000 times any other.
constexpr const char* one_predictor = "hours;y\n1;1\n20;20\n300;300\n";
constexpr const char* two_predictors =
    "floor area;distance;y\n1;0;1\n2;1;1002\n4;1;1004\n3;2;2003\n";

using Fits = std::vector<double>;

Fits predicted(const std::string& data, const std::string& text,
               DecimalMark usual = DecimalMark::point, std::optional<std::string> formula = {}) {
  INFO(text);
  Workspace workspace;
  workspace.read({{data}, ReadOptions{.usual_mark = usual}});
  workspace.fit({.formula = std::move(formula), .new_data = text});
  Fits fits;
  for (const Prediction& row : workspace.predictions({}).rows) fits.push_back(value(row.fit));
  return fits;
}

TEST_CASE("new values may be given by name") {
  for (const std::string text : {"hours = 3", "Hours=3", "x = 3", "hours: 3",
                                 "new <- data.frame(hours = 3)", "`hours` ＝ 3;"})
    CHECK_MESSAGE(predicted(one_predictor, text) == Fits{3}, text);
  for (const std::string text : {"hours = 3\nhours = 4", "hours = 3, 4", "hours = c(3,4)"})
    CHECK_MESSAGE((predicted(one_predictor, text) == Fits{3, 4}), text);
  for (const std::string text :
       {"floor area=50, distance=5", "distance=5,floor area=50", "floor area = 50\ndistance = 5",
        "floor area = 50 and distance = 5", "floor area=50，distance=5"})
    CHECK_MESSAGE(predicted(two_predictors, text) == Fits{5050}, text);
  CHECK(predicted(two_predictors, "floor area=1; distance=2\ndistance=4 floor area=3") ==
        Fits{2001, 4003});
  CHECK(predicted("g,y\n>=5,1\n>=5,3\nlow one,6\nlow one,8", "g = >=5\ng = 'low one'",
                  DecimalMark::point, "y ~ g") == Fits{2, 7});
  refusal<issue::MissingPredictors>([] { predicted(two_predictors, "distance = 5"); });
  refusal<issue::MissingPredictors>([] { predicted(one_predictor, "huors = 5"); });
  refusal<issue::UnequalLists>(
      [] { predicted(two_predictors, "distance = 5, 6, floor area = 1"); });
}

TEST_CASE("in English a comma parts values, unless the data have decimal commas") {
  CHECK(predicted(one_predictor, "3,4") == Fits{3, 4});
  CHECK(predicted(one_predictor, "1.5,2,3, 4") == Fits{1.5, 2, 3, 4});
  CHECK(predicted(one_predictor, "hours = 0,5") == Fits{0.5});
  CHECK(predicted(one_predictor, "2,5; 3,5") == Fits{2.5, 3.5});
  CHECK(predicted(one_predictor, "1,500\n250,000") == Fits{1500, 250000});
  CHECK(predicted(two_predictors, "3,4") == Fits{4003});
  CHECK(predicted(two_predictors, "3,4\n5,6") == Fits{4003, 6005});
  CHECK(predicted("hours;y\n1,5;1,5\n2;2\n4;4", "3,5") == Fits{3.5});
  for (const char* text : {"hours = 3,5", "3,5\n4,5", "100,200"})
    refusal<issue::AmbiguousComma>([&] { predicted(one_predictor, text); });
}

TEST_CASE("in Russian a comma between digits is a decimal mark") {
  const auto russian = [](const char* data, const char* text) {
    return predicted(data, text, DecimalMark::comma);
  };
  CHECK(russian(one_predictor, "3,5") == Fits{3.5});
  CHECK(russian(one_predictor, "hours = 3,5, 1,500") == Fits{3.5, 1.5});
  CHECK(russian(one_predictor, "3,4,5") == Fits{3, 4, 5});
  CHECK(russian(one_predictor, "1 500\n100 200") == Fits{1500, 100, 200});
  CHECK(russian(two_predictors, "floor area=2,5, distance=0,5") == Fits{502.5});
  CHECK(russian(two_predictors, "2,5; 0,5") == Fits{502.5});
  CHECK(russian(two_predictors, "2,5 0,5") == Fits{502.5});
  refusal<issue::AmbiguousComma>([&] { russian("hours,y\n1.5,1.5\n2,2\n4,4", "1,500"); });
}

}  // namespace
}  // namespace sumsq::test
