#include "core/workspace.hpp"

#include <algorithm>
#include <utility>

#include "core/design/columns.hpp"
#include "core/formula/label.hpp"
#include "core/issue.hpp"

namespace sumsq {
namespace {

constexpr double default_level = 0.95;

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
                      table().names());
}

TableInfo Workspace::read(ReadRequest request) {
  model_.reset();
  table_.reset();
  table_ = std::make_unique<Table>(read_table(std::move(request.data.text)));
  TableInfo info{table_->rows(), table_->delimiter, table_->has_header};
  for (const Column& column : table_->columns) {
    info.columns.push_back({column.name, label_of(column.name), column.kind()});
  }
  return info;
}

Outline Workspace::outline(const FitRequest& request) const {
  const Formula formula = formula_of(request);
  std::vector<std::string> names;
  for (const Syntax& variable : formula.variables) collect_names(variable, names);
  Outline outline{
      .formula = formula.text,
      .response = formula.label({0}),
      .intercept = formula.intercept,
      .columns_exist = std::ranges::all_of(
          names, [&](const std::string& name) { return name == "pi" || table().find(name); }),
  };
  for (const Term& term : formula.terms) outline.terms.push_back(formula.label(term));
  return outline;
}

Report Workspace::fit(const FitRequest& request) {
  model_.reset();
  model_ = std::make_unique<Model>(table(), formula_of(request),
                                   request.excluded.value_or(std::vector<std::size_t>{}));
  return make_report(*model_, request.level.value_or(default_level));
}

Rows Workspace::rows(const Window& window) const {
  return break_down(model(), window.first, window.count);
}

RowTotals Workspace::totals() const { return total_rows(model()); }

Scatter Workspace::scatter() const { return make_scatter(model()); }

}  // namespace sumsq
