#include <doctest/doctest.h>

#include "core/exercise/marking.hpp"

namespace sumsq {
namespace {

// The slope is 19 / 10, and the intercept 7 − 1.9 × 3.
Paper paper_asking(std::vector<std::string> names) {
  return {{"x,y\n1,3\n2,5\n3,8\n4,8\n5,11"}, std::move(names), Method::deviations, 1};
}

TEST_CASE("an answer counts within its tolerance, or if it follows from a wrong one") {
  const Paper paper = paper_asking({"slope", "intercept"});
  CHECK(mark_answer({paper, {"1.9", "1.301"}}).counts);
  CHECK_FALSE(mark_answer({paper, {"1.9", "1"}}).counts);
  CHECK(mark_answer({paper, {"2", "1"}}).follows == std::vector<std::size_t>{1});
  CHECK_FALSE(mark_answer({paper, {"7", "7"}}).counts);
}

TEST_CASE("every question on offer can be posed in each kind of variant") {
  std::vector<std::string> names;
  for (const Offered& each : offer_questions(paper_asking({}).problem_data).questions)
    names.push_back(each.topic.name);
  for (const Vary vary : {Vary::rows, Vary::errors}) {
    const Variant variant = pose_variant({paper_asking(names), vary, 4});
    CHECK(variant.questions.size() == names.size());
    CHECK(variant.questions[0].answer == (vary == Vary::rows ? 4 : 5));
  }
}

TEST_CASE("a malformed question is refused") {
  for (const char* name : {"", ")", "(", "()", "](", "prediction()", "prediction(,)", "residual(=)",
                           "decision[", "t[](1)", "x[0]", "slope(1)"})
    CHECK_THROWS_AS(pose_variant({paper_asking({name}), Vary::none}), Refusal);
}

}  // namespace
}  // namespace sumsq
