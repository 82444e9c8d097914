#include "core/workspace.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>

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

TableInfo Workspace::read(ReadRequest request) {
  run_.reset();
  study_.reset();
  model_ = auxiliary_ = {};
  table_.reset();
  table_ = std::make_unique<Table>(
      read_table(std::move(request.data.text), request.options.value_or(ReadOptions{})));
  TableInfo info{table_->rows(), table_->reading, table_->notices,
                 !table_->model.call.empty() || table_->model.unread_line};
  for (const Column& column : table_->columns) {
    info.columns.push_back({column.name, label_of(column.name), column.kind, column.unit});
  }
  constexpr std::size_t most_lines_shown = 100;
  info.left_out.assign_range(table_->left_out | std::views::take(most_lines_shown));
  info.is_accepted = table_->is_accepted;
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
  // A column with a new name in the same position counts as renamed only if the new table is an
  // edit of the old one. If the user has pasted different data, the formula is not rewritten.
  if (carried.formula && !is_edited_form(before, table())) carried.formula.reset();
  return carried;
}

Outline Workspace::outline(const FitRequest& request) const {
  return outline_of(formula_of(request, table()), table());
}

std::shared_ptr<const Model> Workspace::CachedModel::fitted(const Table& from, Formula formula,
                                                            const FrameOptions& wanted) {
  // The number of notices (messages such as "the response was guessed") is part of the cache key.
  // An automatically chosen formula has notices that the same formula lacks when the user types it.
  if (!model || formula.text != text || formula.notices.size() != notices || wanted != options) {
    *this = {nullptr, formula.text, formula.notices.size(), wanted};
    model = std::make_shared<Model>(from, std::move(formula), options);
  }
  return model;
}

Report Workspace::fit(const FitRequest& request) {
  run_.reset();
  study_.reset();
  study_ = std::make_unique<Study>(
      model_.fitted(table(), formula_of(request, table()), frame_options_of(request)), request);
  return study_->report();
}

template <class Work>
auto Workspace::with_study(const std::optional<AuxiliaryModel>& other, Work work) const {
  if (!other) return work(study());
  FrameOptions options = frame_options_of(other->described ? *other->described : study().request());
  if (other->described) {
    options = options_to_describe(options);
  } else if (const Frame& own = *model().design.frame; own.dropped().count > 0) {
    for (std::uint32_t row = 0; row < table().rows(); ++row) {
      if (!std::ranges::binary_search(own.kept(), row)) options.excluded.push_back(row + 1);
    }
  }
  Study other_study(auxiliary_.fitted(table(), formula_of({other->formula}, table()), options), {});
  return work(other_study);
}

AuxiliaryFit Workspace::auxiliary(const AuxiliaryModel& other) const {
  return with_study(other, [](Study& studied) {
    return AuxiliaryFit{studied.report(), plan_for(studied.model())};
  });
}

Curves Workspace::bands() const {
  try {
    return make_curves(model(), study().margins(), study().new_rows());
  } catch (const Refusal&) {
    // The bands can still be drawn if the new rows are invalid. `predictions` reports that error.
    return make_curves(model(), margins_at(model(), study().report().level));
  }
}

std::optional<Description> Workspace::describe(const FitRequest& request) const {
  try {
    return sumsq::describe(table(), options_to_describe(frame_options_of(request)));
  } catch (const Refusal&) {
    if (request.strict == true) throw;
    return std::nullopt;
  }
}

std::vector<std::vector<PairCloud>> Workspace::pairs(const PairsRequest& request) const {
  const FrameOptions options = options_to_describe(frame_options_of(request.described));
  std::vector<std::vector<PairCloud>> clouds(request.columns.size());
  for (std::size_t j = 0; j < clouds.size(); ++j) {
    for (std::size_t k = 0; k < j; ++k)
      clouds[j].push_back(cloud_of_pair(table(), options, request.columns[k], request.columns[j]));
  }
  return clouds;
}

std::vector<SpreadTest> Workspace::spreads() const {
  std::vector<SpreadTest> tests;
  for (int kind = 0; kind <= std::to_underlying(SpreadKind::spearman); ++kind)
    tests.push_back(study().spread(static_cast<SpreadKind>(kind)));
  return tests;
}

Histogram Workspace::residual_histogram() const {
  return histogram_of(Ordered(model().design, weighted_residuals(model())));
}

DfbetasWindow Workspace::dfbetas(const Window& window) const {
  const InfluenceWindow rows = influence(window);
  const std::size_t first = std::min(window.first, model().rows());
  const std::vector<std::size_t> columns = model().design.regressors();
  std::vector values(columns.size(), std::vector<double>(rows.row.size(), NAN));
  const auto keep = [&](std::size_t i, std::span<const double> row) {
    for (std::size_t j = 0; j < row.size(); ++j)
      values[model().basis.columns()[j] - columns[0]][i - first] = row[j];
  };
  Dfbetas(model(), study().influence().rows).each_row(first, first + rows.row.size(), keep);
  return {std::move(values), rows.row, rows.reasons};
}

std::vector<double> Workspace::row_values(const RowValuesRequest& request) const {
  const auto [name, index, window] = request;
  const std::size_t first = std::min(window.first, model().rows());
  const std::size_t count = std::min(window.count, model().rows() - first);
  if (name == PerRow::predictors) return column_values(model(), index + 1, first, count);
  if (name < PerRow::leverage) {
    constexpr std::array fields{&Rows::observed,       &Rows::weight,       &Rows::fitted,
                                &Rows::residual,       &Rows::total_square, &Rows::model_square,
                                &Rows::residual_square};
    return split_sums(model(), first, count).*fields.at(std::to_underlying(name));
  }
  if (name < PerRow::row) {
    constexpr std::array fields{&Influence::leverage, &Influence::standardized,
                                &Influence::studentized, &Influence::cooks_distance,
                                &Influence::dffits};
    const std::span all = study().influence().rows.*fields.at(std::to_underlying(name) -
                                                              std::to_underlying(PerRow::leverage));
    return std::ranges::to<std::vector>(all.subspan(first, count));
  }
  std::vector<double> values(count, NAN);
  if (name == PerRow::row) {
    for (std::size_t i = 0; i < count; ++i)
      values[i] = static_cast<double>(model().design.row_number(first + i));
  } else if (const auto position =
                 model().basis.position_of(model().design.regressors().at(index))) {
    Dfbetas(model(), study().influence().rows, position)
        .each_row(first, first + count,
                  [&](std::size_t i, std::span<const double> row) { values[i - first] = row[0]; });
  }
  return values;
}

JointIntervals Workspace::joint_intervals(const JointRequest& request) const {
  return join_intervals(study().report(), request);
}

std::optional<Calibration> Workspace::calibration() const {
  if (!can_calibrate(model())) return std::nullopt;
  return calibrate(model(), study().report().level, {}, {});
}

std::optional<Families> Workspace::families() const {
  std::optional<Families> found = fit_families(model(), frame_options_of(study().request()));
  if (!found && study().request().strict == true)
    throw Refusal(issue::Unsuited{Need::numeric_pair});
  return found;
}

const Run& Workspace::run_for(const SimulationRequest& request) const {
  const Drawing drawing = request.strict ? request.drawing : suited_to(model(), request.drawing);
  if (!run_ || run_->drawing != drawing) {
    run_.reset();
    run_ = std::make_shared<Run>(model(), drawing);
  }
  run_->reach(request.replicates);
  return *run_;
}

Simulation Workspace::simulate(const SimulationRequest& request) const {
  const Run& run = run_for(request);
  return summarize_run(run, study().report(), chosen_statistic(run, request));
}

SimulationPicture Workspace::simulation_picture(const PictureRequest& request) const {
  return picture_of(run_for(request.simulation), study().report(), request);
}

DrawnSample Workspace::sample(const SampleRequest& request) const {
  return draw_sample(run_for(request.simulation), request);
}

ProblemData Workspace::sample_as_data(const SampleRequest& request) const {
  return sample_problem_data(run_for(request.simulation), study(), request.replicate.value_or(0));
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
  return make_plot(model(), study().influence().rows, study().serial_order(), request);
}

Predictions Workspace::predictions(const std::optional<Window>& window) const {
  const Margins margins = study().margins();
  Predictions result{.count = study().new_rows().size(),
                     .joint = study().request().joint,
                     .joint_count = study().joint_count(),
                     .mean_of = margins.mean_of};
  const auto [first, most] = window.value_or(Window{0, result.count});
  for (std::size_t row = first; row < result.count && row - first < most; ++row)
    result.rows.push_back(study().prediction(row));
  for (const Column* column : model().design.frame->predictor_columns())
    result.columns.push_back(column->name);
  for (const Column* column : model().design.frame->columns_only_of_weights())
    result.weight_columns.push_back(column->name);
  if (const std::optional<Logarithm> logged = model().design.frame->logarithm(0))
    result.median_of = logged->undone_name();
  if (model().df_residual() > 0) {
    result.mean_multiplier = Wide(margins.for_mean);
    result.new_multiplier = Wide(margins.for_new);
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
  return with_study(request.auxiliary, [&](Study& studied) {
    Working working(studied, request.method, request.most_terms.value_or(most_rows_in_full));
    return sumsq::explain(working, request);
  });
}

Surface Workspace::surface() const { return surface_of(model()); }

Trial Workspace::trial(const Line& line) const { return try_line(model(), line); }

TrialRows Workspace::trial_rows(const TrialWindow& asked) const {
  return rows_of_line(model(), asked.line, std::min(asked.window.first, model().rows()),
                      asked.window.count);
}

Trial Workspace::turned(const Turn& turn) const { return turn_from_flat(model(), turn); }

std::vector<Profile> Workspace::profiles() const {
  return make_profiles(model(), study().report().level);
}

Reproduction Workspace::reproduction() const {
  const FitRequest& request = study().request();
  Reproduction result = reproduce(model(), study().other_frame().get(),
                                  request.order_by ? table().find(*request.order_by) : nullptr);
  result.ends = request.ends;
  if (const SerialOrder& order = study().serial_order(); !std::ranges::is_sorted(order.rows)) {
    for (const std::size_t i : order.rows)
      result.serial_order.push_back(model().design.row_number(i));
  }
  return result;
}

std::vector<DataColumn> Workspace::columns() const {
  std::vector<DataColumn> copies;
  for (const Column& column : table().columns) copies.push_back(copy_for_people(table(), column));
  return copies;
}

QuantityId Workspace::find(const std::string& name) const {
  return find_quantity(name, study_ ? &model() : nullptr);
}

std::vector<Piece> Workspace::printout(const PrintRequest& request) const {
  return print_fit(study(), request);
}

Verdict Workspace::check(const CheckRequest& request) const {
  return with_study(request.auxiliary,
                    [&](Study& studied) { return check_answer(studied, request); });
}

std::string Workspace::edit(const RowEdit& change) const { return edited_text(table(), change); }

}  // namespace sumsq
