// The Breusch-Pagan and White tests for heteroscedasticity. Each fits an auxiliary regression of
// the squared residuals.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/diagnostics/spread_tests.hpp"
#include "core/fit/row_values.hpp"

namespace sumsq {
namespace {

// The most squares and cross-products that White's test may add. With 16 predictors it adds 136,
// and by then the test has little power.
constexpr std::size_t most_products = 150;

// Builds two columns for an auxiliary regression: `value(...)` of each row, such as its residual,
// and the square of that. The rounding errors of the unsquared values are proportional to
// `error_scale`.
template <class Value>
std::pair<DesignColumn, DesignColumn> with_square(const Model& model, double error_scale,
                                                  Value value) {
  std::vector<DoubleDouble> values;
  std::vector<DoubleDouble> squares;
  values.reserve(model.rows());
  squares.reserve(model.rows());
  double largest = 0;
  double looseness = 1;
  RowEvaluator evaluator(model);
  evaluator.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    const DoubleDouble each = values.emplace_back(value(evaluator, row, i));
    squares.push_back(each * each);
    largest = std::max(largest, std::abs(each.hi));
    if (each.hi != 0) looseness = std::max(looseness, error_scale / std::abs(each.hi));
  });
  const auto column = [&](std::vector<DoubleDouble> from, double magnitude) {
    const SeriesPointer series = Series::of_values(std::move(from), magnitude, looseness);
    return DesignColumn{.factors = {series}, .scale = series->scale};
  };
  return {column(std::move(values), error_scale),
          column(std::move(squares), largest * error_scale)};
}

// Appends the squares and pairwise products of the predictors to `columns`, for White's test.
// Returns false if there would be more than `most_products`.
bool add_products(const Model& model, std::vector<DesignColumn>& columns) {
  const std::size_t most = columns.size() + most_products;
  for (const std::size_t j : model.basis.columns()) {
    for (const std::size_t k : model.basis.columns()) {
      const DesignColumn& a = model.design.columns[j];
      const DesignColumn& b = model.design.columns[k];
      // Products within one category are skipped: a dummy variable's square is itself, and the
      // product of two different dummy variables is zero.
      if (j == Design::ones || k < j || (a.is_indicator && a.term == b.term)) continue;
      if (columns.size() == most) return false;
      columns.push_back(product_of(a, b));
    }
  }
  return true;
}

}  // namespace

SpreadTest regress_squares(const Model& model, SpreadKind kind) {
  const auto undefined = [&](Reason reason) {
    return SpreadTest{kind, {Law::chi_squared, reason}, reason, reason};
  };
  const Wide error_scale = model.fit.bound.radius() / relative_error;
  Design design = model.design;
  design.intercept = true;
  if (design.has_precisions()) design.weights = nullptr;
  design.columns.pop_back();
  if (kind == SpreadKind::white && !add_products(model, design.columns))
    return undefined(Reason::too_large);
  if (kind == SpreadKind::white_special) {
    auto [fitted, squared] = with_square(
        model, (error_scale / model.design.columns.back().scale.unit).to_double(),
        [](const RowEvaluator&, const RowValues& row, std::size_t) { return row.explained; });
    design.columns = {design.columns[Design::ones], std::move(fitted), std::move(squared)};
  }
  design.columns.push_back(with_square(model, (error_scale / sqrt(model.ss_residual())).to_double(),
                                       [](const RowEvaluator& evaluator, const RowValues& row,
                                          std::size_t i) { return evaluator.share_of(row, i); })
                               .second);

  std::optional<Model> fitted;
  try {
    fitted.emplace(std::move(design));
  } catch (const Refusal&) {
    return undefined(Reason::beyond_precision);
  }
  const Model& auxiliary = *fitted;
  if (auxiliary.df_model() == 0) return undefined(Reason::no_predictors);
  if (auxiliary.df_residual() == 0) return undefined(Reason::too_few_rows);
  if (auxiliary.ss_total().is_zero()) return undefined(Reason::equal_residuals);
  // The auxiliary response was e² / SSE, so its regression sum of squares is multiplied by SSE²
  // below to restore the units. R² needs no correction.
  const Wide r_squared = auxiliary.ss_model() / auxiliary.ss_total();
  return {kind,
          {Law::chi_squared, r_squared * model.n(), auxiliary.df_model()},
          r_squared,
          auxiliary.ss_model() * square(model.ss_residual())};
}

SpreadTest original_form(const Model& model, SpreadTest test, double level) {
  test.kind = SpreadKind::breusch_pagan_original;
  if (!test.r_squared.defined()) return test;
  const Wide statistic = test.ss_model.value() / 2 / square(model.ss_residual() / model.n());
  test.decision = decided({Law::chi_squared, statistic, test.decision.df}, level);
  return test;
}

}  // namespace sumsq
