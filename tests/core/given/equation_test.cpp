#include "core/given/equation.hpp"

#include <stdexcept>

#include "core/steps/evaluate.hpp"
#include "core/steps/names.hpp"
#include "core/text/text.hpp"
#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

TEST_CASE("an equation is read with the usual precedence") {
  const Equation equation = parse_equation("f = -(n - 1)^2 / 2 + sqrt(n * 4)");
  const auto nine = [](const QuantityId&) { return std::optional<Wide>(9); };
  CHECK(evaluate_with(equation.right, nine).value_or(0).to_double() == -26);
}

TEST_CASE("an equation with anything unknown in it is rejected") {
  for (const char* text : {"f = n^3", "f = n^n", "f = exp(n)", "f = sqrt(n, 2)", "f = tTail(n)",
                           "f = log(x = n)", "f = +n", "f = n:n", "f = m", "m = n", "f = .", "f"}) {
    INFO(std::string(text));
    CHECK_THROWS_AS(parse_equation(text), std::invalid_argument);
  }
}

TEST_CASE("every name that the code may test for belongs to a kind") {
  for (const std::string_view name : words_of(testable_kinds))
    CHECK_MESSAGE(Kind::called(name) != nullptr, std::string(name));
}

TEST_CASE("a name is matched to its kind with or without an index") {
  CHECK(is_name_of("estimate[2]", "t estimate"));
  CHECK(is_name_of("p", "pOfF"));
  CHECK(is_name_of("p[1]", "p"));
  CHECK_FALSE(is_name_of("p", "p"));
  CHECK_FALSE(is_name_of("", "n"));
}

TEST_CASE("every name that we write is read back as the same quantity") {
  for (const Kind* kind : Kind::all()) {
    if (kind->named == Named::never) continue;
    const std::string name(kind->spellings.empty() ? kind->name : words_of(kind->spellings)[0]);
    const QuantityId id = id_named(kind->named == Named::plainly ? name : name + "[2]");
    INFO(name);
    CHECK(id.kind == kind);
    CHECK(id_named(name_of(id)) == id);
  }
}

}  // namespace
}  // namespace sumsq::test
