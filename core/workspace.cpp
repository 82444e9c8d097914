#include "core/workspace.hpp"

#include <algorithm>
#include <utility>

#include "core/design/lookup.hpp"
#include "core/formula/label.hpp"
#include "core/issue.hpp"
#include "core/table/read.hpp"

namespace sumsq {
namespace {

constexpr double default_level = 0.95;

std::vector<std::string> columns_in(const Formula& formula, const Term& term) {
  std::vector<std::string> names;
  for (const std::size_t index : term) collect_names(formula.variables[index], names);
  for (std::string& name : names) name = label_of(name);
  return names;
}

}  // namespace

const Table& Workspace::table() const {
  if (!table_) throw Refusal(issue::NoData{});
  return *table_;
}

const Model& Workspace::model() const {
  if (!model_) throw Refusal(issue::NoData{});
  return *model_;
}

Formula Workspace::formula_of(const FitRequest& request) const {
  return read_formula(request.formula ? *request.formula : default_formula(table()),
                      formula_names(table()));
}

TableInfo Workspace::read(ReadRequest request) {
  model_.reset();
  table_.reset();
  table_ = std::make_unique<Table>(
      read_table(std::move(request.data.text), request.options.value_or(ReadOptions{})));
  TableInfo info{table_->rows(), table_->reading};
  for (const Column& column : table_->columns) {
    info.columns.push_back({column.name, label_of(column.name), column.kind});
  }
  return info;
}

std::vector<std::vector<GridCell>> Workspace::cells(const GridWindow& window) const {
  return grid_cells(table(), window);
}

Outline Workspace::outline(const FitRequest& request) const {
  const Formula formula = formula_of(request);
  std::vector<std::string> names;
  for (const Syntax& variable : formula.variables) collect_names(variable, names);
  Outline outline{
      .formula = formula.text,
      .response = formula.label({0}),
      .response_columns = columns_in(formula, {0}),
      .intercept = formula.intercept,
      .columns_exist = std::ranges::all_of(
          names, [&](const std::string& name) { return name == "pi" || table().find(name); }),
  };
  for (const Term& term : formula.terms) {
    outline.terms.push_back(formula.label(term));
    outline.term_columns.push_back(columns_in(formula, term));
  }
  return outline;
}

Report Workspace::fit(const FitRequest& request) {
  model_.reset();
  auto fitted = std::make_unique<Model>(table(), formula_of(request),
                                        request.excluded.value_or(std::vector<std::size_t>{}));
  report_ = make_report(*fitted, request.level.value_or(default_level));
  model_ = std::move(fitted);
  return report_;
}

Rows Workspace::rows(const Window& window) const {
  return break_down(model(), window.first, window.count);
}

RowTotals Workspace::totals() const { return total_rows(model()); }

Scatter Workspace::scatter() const { return make_scatter(model()); }

Plan Workspace::plan() const { return plan_for(model()); }

Explanation Workspace::explain(const ExplainRequest& request) const {
  Working working(model(), report_, request.method);
  return sumsq::explain(working, table(), request);
}

Surface Workspace::surface() const { return surface_of(model()); }

Trial Workspace::trial(const Line& line) const { return try_line(model(), line); }

Reproduction Workspace::reproduction() const { return reproduce(model()); }

std::string Workspace::edit(const RowEdit& change) const { return edited_text(table(), change); }

}  // namespace sumsq
