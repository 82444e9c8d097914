#include "core/workspace.hpp"

#include <algorithm>
#include <utility>

#include "core/design/default_model.hpp"
#include "core/design/lookup.hpp"
#include "core/formula/label.hpp"
#include "core/issue.hpp"
#include "core/table/correspondence.hpp"
#include "core/table/read.hpp"

namespace sumsq {

const Table& Workspace::table() const {
  if (!table_) throw Refusal(issue::NoData{});
  return *table_;
}

Study& Workspace::study() const {
  if (!study_) throw Refusal(issue::NoData{});
  return *study_;
}

Formula Workspace::formula_of(const FitRequest& request) const {
  if (request.formula) return read_formula(*request.formula, formula_names(table()));
  const DefaultModel usual = default_model(table(), request.weights ? request.weights->by : "");
  Formula formula = read_formula(usual.formula, formula_names(table()));
  if (usual.passed_over) formula.notices.emplace_back(*usual.passed_over);
  return formula;
}

TableInfo Workspace::read(ReadRequest request) {
  study_.reset();
  model_.reset();
  table_.reset();
  table_ = std::make_unique<Table>(
      read_table(std::move(request.data.text), request.options.value_or(ReadOptions{})));
  TableInfo info{table_->rows(), table_->reading, table_->notices,
                 !table_->model.call.empty() || table_->model.unread_line};
  for (const Column& column : table_->columns) {
    info.columns.push_back({column.name, label_of(column.name), column.kind, column.unit});
  }
  return info;
}

std::vector<std::vector<GridCell>> Workspace::cells(const GridWindow& window) const {
  return grid_cells(table(), window);
}

Carried Workspace::carry(CarryRequest request) const {
  const Table before = read_table(std::move(request.before.data.text),
                                  request.before.options.value_or(ReadOptions{}));
  Carried carried{follow_renaming(request.formula, before, table()),
                  follow_rows(request.rows, before, table())};
  // The columns of other data are other columns, whatever their places.
  if (carried.formula && !is_edited_form(before, table())) carried.formula.reset();
  return carried;
}

Outline Workspace::outline(const FitRequest& request) const {
  return outline_of(formula_of(request), table());
}

Report Workspace::fit(const FitRequest& request) {
  study_.reset();
  Formula formula = formula_of(request);
  const FrameOptions options = frame_options_of(request);
  // The default model has notices that the same formula, when typed, does not.
  const std::string key = (request.formula ? "" : "default ") + formula.text;
  if (!model_ || key != fitted_formula_ || options != fitted_options_) {
    model_.reset();
    fitted_formula_ = key;
    fitted_options_ = options;
    model_ = std::make_shared<Model>(table(), std::move(formula), options);
  }
  study_ = std::make_unique<Study>(model_, request);
  return study_->report();
}

Curves Workspace::curves() const {
  std::span<const NewRow> new_rows;
  try {
    new_rows = study().new_rows();
  } catch (const Refusal&) {
    // The curves stand without new rows, and `predictions` gives the refusal.
    new_rows = {};
  }
  return make_curves(model(), study().report().level, new_rows);
}

Anova Workspace::anova() const { return study().anova(); }

NestedTest Workspace::lack_of_fit() const { return study().lack_of_fit().test; }

Checks Workspace::checks() const { return study().checks(); }

InfluenceWindow Workspace::influence(const Window& window) const {
  const Influence& all = study().influence().rows;
  const std::size_t first = std::min(window.first, model().rows());
  const auto part = [&](std::span<const double> values) {
    const std::span<const double> chosen =
        values.subspan(first, std::min(window.count, values.size() - first));
    return std::vector(chosen.begin(), chosen.end());
  };
  InfluenceWindow result{{part(all.leverage), part(all.standardized), part(all.studentized),
                          part(all.cooks_distance), part(all.dffits)}};
  for (const double leverage : result.rows.leverage) {
    result.row.push_back(model().design.row_number(first + result.row.size()));
    result.reasons.push_back(influence_reason(model(), leverage));
  }
  return result;
}

DiagnosticPlot Workspace::plot(const PlotRequest& request) const {
  return make_plot(model(), study().influence().rows, request);
}

Predictions Workspace::predictions() const {
  Predictions result{.rows = study().predictions()};
  for (const Column* column : model().design.frame->predictor_columns())
    result.columns.push_back(column->name);
  if (const std::optional<Logarithm> logged = model().design.frame->logarithm(0)) {
    result.median_of = logged->of_column ? logged->of_column->column->name
                                         : label_of(*logged->argument, Spelling::reader);
  }
  return result;
}

std::optional<Hypothesis> Workspace::hypothesis() const { return study().hypothesis(); }

std::optional<Comparison> Workspace::comparison() const { return study().comparison(); }

Rows Workspace::rows(const Window& window) const {
  return break_down(model(), window.first, window.count);
}

RowTotals Workspace::totals() const { return total_rows(model()); }

Scatter Workspace::scatter() const { return make_scatter(model()); }

Plan Workspace::plan() const { return plan_for(model()); }

Explanation Workspace::explain(const ExplainRequest& request) const {
  Working working(study(), request.method, request.most_terms.value_or(most_rows_in_full));
  return sumsq::explain(working, request);
}

Surface Workspace::surface() const { return surface_of(model()); }

Trial Workspace::trial(const Line& line) const { return try_line(model(), line); }

Trial Workspace::turned(const Turn& turn) const { return turn_from_flat(model(), turn); }

std::vector<Profile> Workspace::profiles() const {
  return make_profiles(model(), study().report().level);
}

Reproduction Workspace::reproduction() const {
  return reproduce(model(), study().other_frame().get());
}

std::vector<DataColumn> Workspace::columns() const {
  std::vector<DataColumn> copies;
  for (const Column& column : table().columns) copies.push_back(copy_for_people(table(), column));
  return copies;
}

QuantityId Workspace::find(const std::string& name) const {
  return find_quantity(name, study_ ? &model() : nullptr);
}

Verdict Workspace::check(const CheckRequest& request) const {
  return check_answer(study(), request);
}

std::string Workspace::edit(const RowEdit& change) const { return edited_text(table(), change); }

}  // namespace sumsq
