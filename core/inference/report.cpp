#include "core/inference/report.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/inference/significance.hpp"

namespace sumsq {
namespace {

// The user is warned if the bound on rounding error guarantees fewer correct significant digits
// than this in the results. The bound is pessimistic by two or three digits, so no warning is
// needed otherwise.
constexpr int fewest_digits_without_notice = 10;

Notice explain(const Model& model, const Alias& alias) {
  const std::vector<DesignColumn>& columns = model.design.columns;
  notice::Collinear collinear{
      .term = columns[alias.column].name, .constant = 0, .exactly = alias.is_exact};
  for (std::size_t j = 0; j < alias.multiples.size(); ++j) {
    const std::size_t column = model.basis.columns()[j];
    const double times = alias.multiples[j].to_double();
    if (column == Design::ones) {
      collinear.constant = times;
    } else if (times != 0) {
      collinear.others.push_back({columns[column].name, times});
    }
  }
  const Frame& frame = *model.design.frame;
  const Term& term = frame.formula.terms[columns[alias.column].term.value_or(0)];
  const bool of_categories = std::ranges::all_of(
      term, [&](std::size_t index) { return frame.categories().contains(index); });
  if (of_categories && model.products(alias.column, alias.column).is_zero())
    return notice::EmptyCell{collinear.term};
  if (collinear.others.empty())
    return notice::ConstantPredictor{collinear.term, collinear.constant};
  return collinear;
}

notice::DroppedByR dropped_by_r(const Model& model) {
  const std::vector<std::size_t>& ours = model.basis.columns();
  std::size_t first = 0;
  while (first < ours.size() && model.basis.independence(first) >= r_tolerance) ++first;
  if (first == ours.size()) return {};
  // After R drops a column, it compares each later column with fewer earlier ones. So the
  // factorisation is repeated with R's tolerance to find exactly which columns R drops.
  const Basis theirs(model.design, model.products, ours, Tolerance::r);
  notice::DroppedByR dropped;
  for (const std::size_t column : ours) {
    if (!theirs.position_of(column)) dropped.terms.push_back(model.design.columns[column].name);
  }
  return dropped;
}

std::vector<Notice> notices_of(const Model& model) {
  std::vector<Notice> notices = model.design.frame->table.notices;
  std::ranges::copy(model.design.frame->formula.notices, std::back_inserter(notices));
  if (const Frame& frame = *model.design.frame; !frame.subset().empty())
    notices.emplace_back(notice::RowsChosen{frame.subset(), frame.filtered().size()});
  const notice::RowsDropped& dropped = model.design.frame->dropped();
  if (const Frame& frame = *model.design.frame;
      frame.uses_lags() && !frame.time_order().rows.empty())
    notices.emplace_back(notice::LagOrder{name_if_any(frame.time_order().time),
                                          name_if_any(frame.time_order().panel)});
  if (dropped.count > 0) notices.emplace_back(dropped);
  if (const auto& weights = model.design.weights; weights && weights->zeros > 0)
    notices.emplace_back(notice::ZeroWeights{weights->zeros});
  if (!model.has_intercept()) notices.emplace_back(notice::NoIntercept{});

  // Once the rank equals the number of rows, every further column is aliased whatever its values.
  // Such columns are reported as a lack of rows, and not as collinearity.
  notice::TooFewRows surplus;
  for (const Alias& alias : model.basis.aliases()) {
    if (alias.multiples.size() == model.rows()) {
      surplus.terms.push_back(model.design.columns[alias.column].name);
    } else {
      notices.push_back(explain(model, alias));
    }
  }
  if (!surplus.terms.empty()) notices.emplace_back(surplus);
  if (const notice::DroppedByR kept = dropped_by_r(model); !kept.terms.empty())
    notices.emplace_back(kept);

  if (model.df_residual() == 0) {
    notices.emplace_back(notice::NoResidualDf{});
  } else if (model.ss_total().is_zero()) {
    notices.emplace_back(notice::ConstantResponse{model.design.columns.back().name});
  } else if (model.ss_residual().is_zero()) {
    notices.emplace_back(notice::PerfectFit{});
  }
  if (model.fit.bound.digits() < fewest_digits_without_notice) {
    notices.emplace_back(notice::LimitedPrecision{model.fit.bound.digits()});
  }
  return notices;
}

Levels levels_of(const Design& design, const Category& category, std::size_t index) {
  const Syntax& syntax = design.frame->formula.variables[index];
  Levels result{category.label(), category.levels(), label_of(syntax, Spelling::reader)};
  if (const Column* column = category.column()) result.column = column->name;
  if (syntax.kind == Syntax::Kind::call) result.transform = syntax.text;
  result.has_baseline = std::ranges::contains(design.contrasted, index);
  return result;
}

int digits_cancelled(const Model& model) {
  if (model.ss_total().is_zero()) return 0;
  Wide largest = model.ss_total();
  for (std::size_t j = 0; j < model.basis.rank(); ++j) {
    const std::size_t column = model.basis.columns()[j];
    largest = std::max(largest, square(model.fit.coefficients[j]) * model.products(column, column));
  }
  return static_cast<int>(std::ceil(log(largest / model.ss_total()) / (2 * std::numbers::ln10)));
}

}  // namespace

Report make_report(const Model& model, double level, std::optional<Robust> robust) {
  check_level(level);
  Report report{
      .formula = model.design.frame->formula.text,
      .response = model.design.columns.back().name,
      .response_name = model.design.columns.back().title,
      .intercept = model.has_intercept(),
      .level = level,
      .rows_used = model.rows(),
      .robust = robust,
      .digits_cancelled = digits_cancelled(model),
      .coefficients = test_coefficients(model, level, robust),
      .summary = summarize(model),
      .residuals = summarize_residuals(model),
      .meanings = meanings_of(model),
      .notices = notices_of(model),
  };
  if (const auto& weights = model.design.weights)
    report.weights = {weights->label, weights->frequencies,
                      label_of(weights->syntax, Spelling::reader)};
  for (const auto& [index, category] : model.design.frame->categories())
    report.categories.push_back(levels_of(model.design, *category, index));
  if (robust)
    report.notices.emplace_back(
        notice::RobustErrors{"HC" + std::to_string(std::to_underlying(*robust))});
  return report;
}

}  // namespace sumsq
