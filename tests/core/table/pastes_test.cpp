#include "tests/core/table/pastes.hpp"

#include "core/design/default_model.hpp"
#include "core/formula/label.hpp"
#include "core/table/read.hpp"
#include "tests/core/support.hpp"

namespace sumsq::test {
namespace {

// docs/data.md gives the result of a longer run.
constexpr int pastes_tried = 2000;

// The values of the default model's predictors and response, or nothing if there is a question.
std::optional<std::vector<std::vector<double>>> variables_fitted(const Paste& paste) {
  try {
    const DecimalMark mark = paste.has_decimal_commas ? DecimalMark::comma : DecimalMark::point;
    const Table table = read_table(paste.text, {.usual_mark = mark});
    if (table.doubt || table.possible_total) return std::nullopt;
    const std::string formula = default_model(table).formula + " ";
    std::vector<std::vector<double>> fitted;
    for (const std::string sign : {"~ ", "+ ", ""}) {
      for (const Column& column : table.columns) {
        const std::string term = sign + label_of(column.name) + " ";
        if (sign.empty() ? !formula.starts_with(term) : !formula.contains(term)) continue;
        if (column.doubt || !column.text_rows.empty()) return std::nullopt;
        fitted.emplace_back(column.numbers.values().begin(), column.numbers.values().end());
      }
    }
    return fitted;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

TEST_CASE("an awkward paste gets the fit that was meant, or a question") {
  int questions = 0;
  for (int seed = 1; seed <= pastes_tried; ++seed) {
    const Paste paste(seed, Paste::Kind::awkward);
    INFO("seed ", seed, "\n", paste.text);
    const auto fitted = variables_fitted(paste);
    questions += fitted ? 0 : 1;
    if (fitted) CHECK(*fitted == paste.variables);
  }
  CHECK(questions <= pastes_tried / 5);
}

TEST_CASE("a plain table never gets a question, even under a title") {
  for (int seed = 1; seed <= pastes_tried; ++seed) {
    const Paste paste(seed, seed % 2 == 0 ? Paste::Kind::plain : Paste::Kind::titled);
    INFO("seed ", seed, "\n", paste.text);
    CHECK(variables_fitted(paste) == paste.variables);
  }
}

}  // namespace
}  // namespace sumsq::test
