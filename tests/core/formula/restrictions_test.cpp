#include "core/formula/restrictions.hpp"

#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

HypothesisContext one_slope() { return {{"(Intercept)", "hours"}}; }
HypothesisContext two_slopes() { return {{"(Intercept)", "a", "b"}}; }

// Each restriction as its multiples, the alternative's sign and twice its value.
std::string restated(const std::string& text, const HypothesisContext& context = one_slope()) {
  const auto whole = [](const Wide& value) {
    return std::to_string(std::lround(value.to_double()));
  };
  std::string result;
  for (const Restriction& one : read_restrictions(text, context)) {
    for (const Wide& multiple : one.multiples) result += whole(multiple) + " ";
    result += "=><"[static_cast<int>(one.alternative.value_or(Alternative::two_sided))] +
              whole(one.value * 2) + "/2;";
  }
  return result;
}

void check_unreadable(const std::string& text, const HypothesisContext& context = one_slope()) {
  INFO(text);
  refusal<issue::BadHypothesis>([&] { read_restrictions(text, context); });
}

TEST_CASE("a coefficient may go by its symbol") {
  for (const std::string name : {"b1", "β₁", "beta1", "Beta_1", "β̂1", "slope", "H0: b1", "H₀ : β1"})
    CHECK_MESSAGE(restated(name + " = 2") == "0 1 =4/2;", name);
  for (const std::string name : {"b0", "β₀", "intercept", "Intercept", "_cons"})
    CHECK_MESSAGE(restated(name + " = 2") == "1 0 =4/2;", name);
  CHECK(restated("2b1 = b2 + b", two_slopes()) == "0 2 -2 =0/2;");
  CHECK(restated("b1 = slope + 1", {{"x"}}) == "0 =2/2;");
  CHECK(restated("b1 = 1", {{"(Intercept)", "x", "b1"}}) == "0 0 1 =2/2;");
}

TEST_CASE("a symbol that could mean another coefficient is refused") {
  check_unreadable("slope = 0", two_slopes());
  check_unreadable("b2 = 0");
  check_unreadable("b12 = 0");
  check_unreadable("b0 = 0", {{"x"}});
  check_unreadable("b1 = 0", {{"(Intercept)", "b2", "b3"}});
  Workspace workspace = load(hours_score);
  workspace.fit({.formula = "score = b1 + b2*hours", .hypothesis = "b1 = 0"});
  refusal<issue::BadHypothesis>([&] { workspace.hypothesis(); });
  workspace.fit({.formula = "score = b0 + b1*hours", .hypothesis = "b1 = 0"});
  CHECK(workspace.hypothesis().value_or(Hypothesis{}).df == 1);
}

TEST_CASE("the alternative lies opposite the null hypothesis") {
  for (const std::string text :
       {"H0: b1 ≤ 1", "H1: b1 > 1", "H0: b1 = 1, Ha: b1 > 1", "H0: b1 <= 1 vs. H1: hours > 1"})
    CHECK_MESSAGE(restated(text) == "0 1 >2/2;", text);
  CHECK(restated("H0: b1 >= 1") == "0 1 <2/2;");
  for (const char* text : {"H0: b1 > 1", "H1: b1 = 1", "H0: b1 = 0; H1: b1 > 1"})
    check_unreadable(text);
  CHECK(restated("H1:x = 1", {{"H1", "H1:x"}}) == "0 1 =2/2;");
}

TEST_CASE("a comma in a hypothesis is a decimal mark, a separator, or a question") {
  HypothesisContext russian = two_slopes();
  russian.usual_mark = DecimalMark::comma;
  CHECK(restated("hours = 0,5") == "0 1 =1/2;");
  CHECK(restated("a = 0,5, b = 1,5", two_slopes()) == "0 1 0 =1/2;0 0 1 =3/2;");
  CHECK(restated("a=1,2*b=3", two_slopes()) == "0 1 0 =2/2;0 0 2 =6/2;");
  CHECK(restated("a=1, 2*b=3", russian) == "0 1 0 =2/2;0 0 2 =6/2;");
  CHECK(restated("a = 1,500", russian) == "0 1 0 =3/2;");
  CHECK(restated("poly(x, 2)1 = 1", {{"poly(x, 2)1"}}) == "1 =2/2;");
  refusal<issue::AmbiguousComma>([&] { restated("a=1,2*b=3", russian); });
  CHECK(restated("hours = 1,500") == restated("hours = 1500"));
  CHECK(restated("hours = 1,250,000.5") == restated("hours = 1250000.5"));
  CHECK(refusal<issue::AmbiguousComma>([] { restated("hours = 1,500a"); }).text == "1,500");
}

}  // namespace
}  // namespace sumsq::test
