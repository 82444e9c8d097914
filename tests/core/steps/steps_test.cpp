#include <set>

#include "core/numeric/distributions.hpp"
#include "core/steps/fraction.hpp"
#include "core/table/read.hpp"
#include "core/text/text.hpp"
#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

// With the size that the value would have without cancellation, which scales the tolerance.
struct Evaluation {
  Wide value;
  Wide size;
};

Evaluation evaluate(const Expression& expression) {
  std::vector<Evaluation> parts;
  parts.reserve(expression.operands.size());
  for (const Expression& operand : expression.operands) parts.push_back(evaluate(operand));
  const auto number = [&](std::size_t i) { return parts[i].value.to_double(); };
  const auto plain = [](const Wide& result) { return Evaluation{result, abs(result)}; };
  Evaluation total;
  switch (expression.operation) {
    case Operation::quantity: {
      const Figure figure = expression.quantity.value_or(Quantity{}).value;
      REQUIRE(figure.defined());
      return plain(figure.value());
    }
    case Operation::constant:
      return plain(expression.constant);
    case Operation::add:
    case Operation::sum:
      for (const Evaluation& part : parts)
        total = {total.value + part.value, total.size + part.size};
      return total;
    case Operation::subtract:
      return {parts[0].value - parts[1].value, parts[0].size + parts[1].size};
    case Operation::negate:
      return {-parts[0].value, parts[0].size};
    case Operation::multiply:
      return {parts[0].value * parts[1].value, parts[0].size * parts[1].size};
    case Operation::divide:
      return {parts[0].value / parts[1].value, parts[0].size / abs(parts[1].value)};
    case Operation::square:
      return {square(parts[0].value), square(parts[0].size)};
    case Operation::root:
      return {sqrt(parts[0].value), sqrt(parts[0].size)};
    case Operation::t_tail:
      return plain(f_upper_tail(square(parts[0].value), 1, number(1)));
    case Operation::f_tail:
      return plain(f_upper_tail(parts[0].value, number(1), number(2)));
    case Operation::t_critical:
      return plain(t_critical(number(0), number(1)));
    case Operation::t_above:
    case Operation::t_below: {
      const Wide half = f_upper_tail(square(parts[0].value), 1, number(1)) / 2;
      return plain((number(0) > 0) == (expression.operation == Operation::t_above) ? half
                                                                                   : 1 - half);
    }
    case Operation::chi_tail:
      return plain(chi_squared_upper_tail(number(0), number(1)));
    case Operation::absolute:
      return {abs(parts[0].value), parts[0].size};
    case Operation::t_quantile:
      return plain(t_beyond((1 - parts[0].value).to_double(), number(1)));
    case Operation::f_quantile:
      return plain(f_beyond((1 - parts[0].value).to_double(), number(1), number(2)));
    case Operation::chi_quantile:
      return plain(chi_squared_beyond((1 - parts[0].value).to_double(), number(1)));
    case Operation::logarithm:
      return plain(log(parts[0].value));
    case Operation::power:
      return plain(std::pow(number(0), number(1)));
    case Operation::ellipsis:
      FAIL("nothing is elided in this test");
  }
  return total;
}

std::string random_table(Random& random) {
  std::string text = "a,b,y,w\n";
  for (auto rows = random.between(2, 11); rows > 0; --rows) {
    text += std::to_string(random.between(1, 9)) + "," + std::to_string(random.between(-99, 99)) +
            "e-1," + std::to_string(random.between(1, 500)) + "e-2," +
            std::to_string(random.between(1, 4)) + "\n";
  }
  return text + "3,NA,4,1\n";
}

// Every step that the model has, for one row and any two terms.
std::vector<QuantityId> some_ids(Random& random, const Model& model) {
  std::vector<QuantityId> ids;
  const auto last_term = static_cast<std::int64_t>(model.design.response() - 1);
  for (const Kind* kind : Kind::all()) {
    for (std::size_t other = 0; other <= 10; ++other) {
      ids.push_back({kind, static_cast<std::size_t>(random.between(1, 2)),
                     static_cast<std::size_t>(random.between(0, last_term)), other});
    }
  }
  return ids;
}

void expect_holds(const Step& step, const FitRequest& questions) {
  // These involve a logarithm, a quantile, a constant or a measure that is kept for each row as a
  // double.
  const bool in_doubles =
      is_among(
          step.result.id.kind->name,
          "logLik bic press leverage standardized studentized "
          "cooksDistance dffits dfbetas durbinWatson autocorrelation median outlierP "
          "decisionCritical jointCritical jointMultiplier cutoff meanReading detectionLimit "
          "elasticity ownConstant ownExponent ownGrowth ownY ownFitted unloggedCrossing stepF") ||
      questions.robust >= Robust::hc2;
  const double tolerance = in_doubles ? 1e-11 : 1e-24;
  const Evaluation got = evaluate(step.formula.value_or(Expression{}));
  CHECK((abs(got.value - step.result.value.value()) <= tolerance * got.size));
}

FitRequest questions_for(int round) {
  FitRequest questions{.level = 0.9, .new_data = "a,b,w\n3,1.5,2\n20,-4,1", .compare = "y ~ 1"};
  questions.hypothesis = round % 2 == 0 ? "2 * b - Intercept > 1" : "a = b, a = 1";
  if (round % 3 > 0) questions.weights = {"w", round % 3 == 2};
  questions.readings = "1.5 2.25";
  questions.alternative = static_cast<Alternative>(round % 3);
  questions.select = static_cast<Selecting>(round % 4);
  questions.mean_of = 1 + round % 2;
  if (round % 5 > 2) questions.joint = static_cast<Joint>(round % 2);
  if (round >= 3) questions.robust = static_cast<Robust>(round % 4);
  return questions;
}

TEST_CASE("every kind of step evaluates to its result, to 24 digits, on random models") {
  Random random(3);
  std::set<const Kind*> checked;
  for (int round = 0; round < 18; ++round) {
    const Table table = read_table(random_table(random));
    for (const char* text : {"y ~ a", "y ~ 0 + b", "y ~ 1", "y ~ a + b", "log(y) ~ 0 + a * b",
                             "y ~ I(0 * a) + b", "y ~ a + I(2 * a) + sqrt(a)", "y ~ 0 + I(0 * a)",
                             "log10(y) ~ log(a)", "log(y + 1) ~ b", "y ~ b"}) {
      const FitRequest questions = questions_for(round);
      const FrameOptions options = frame_options_of(questions);
      Study study(std::make_shared<Model>(table, read_formula(text, {}), options), questions);
      const Model& model = study.model();
      Working working(study, static_cast<Method>((round + round / 3) % 3), 100);
      for (const Step& step : explain(working, {.steps = some_ids(random, model)}).steps) {
        if (!step.result.value.defined()) continue;
        checked.insert(step.result.id.kind);
        if (!step.formula) continue;
        INFO(std::string(text), ": ", std::string(step.result.id.kind->name));
        expect_holds(step, questions);
      }
    }
  }
  for (const Kind* kind : Kind::all())
    CHECK_MESSAGE((checked.contains(kind) || kind->look_up == nullptr), std::string(kind->name));
}

TEST_CASE("short fractions are found, and nothing else passes for one") {
  const auto fraction = [](const Wide& number) {
    return short_fraction(number).value_or(Fraction{});
  };
  CHECK(fraction(Wide(3630) / 13).numerator == 3630);
  CHECK(fraction(Wide(-66) / 13).numerator == -66);
  CHECK(fraction(Wide(1) / 99'991).denominator == 99'991);
  CHECK(!short_fraction(Wide(5) / 4));
  CHECK(!short_fraction(316));
  CHECK(!short_fraction(sqrt(Wide(2))));
  CHECK(!short_fraction(1.0 / 3));
}

TEST_CASE("a trial line's sums are those of its own residuals") {
  Workspace workspace = load(hours_score);
  workspace.fit({});
  // 70 + 4x leaves −6, −1, 3, 0, 2, 0, and lies −7, −3, −3, 1, 5, 9 from the mean.
  const Trial trial = workspace.trial({70, 4});
  CHECK(value(trial.ss_residual) == 50);
  CHECK(value(trial.ss_model) == 174);
  CHECK(value(trial.cross) == 316 - 224);
  const Surface surface = workspace.surface();
  CHECK(value(workspace.trial(surface.best).cross) == 0);
  const Contour& ring = surface.contours.at(2);
  const Line on_ring{ring.heights[7] - ring.slopes[7] * 17 / 6, ring.slopes[7]};
  CHECK(close(value(workspace.trial(on_ring).ss_residual), ring.ss_residual, 1e-13));
}

TEST_CASE("an edit rewrites one row and leaves the rest as typed") {
  const Workspace workspace = load("x,note,y\n1.0,\"a, b\",2\n3,c,4\n\n");
  CHECK(workspace.edit({1, {{"y", "7"}}}) == "x,note,y\n1.0,\"a, b\",7\n3,c,4\n\n");
  CHECK(workspace.edit({3, {{"x", "5"}, {"y", "6"}}}) ==
        "x,note,y\n1.0,\"a, b\",2\n3,c,4\n5,NA,6\n\n");
}

}  // namespace
}  // namespace sumsq::test
