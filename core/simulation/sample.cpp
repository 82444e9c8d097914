#include "core/simulation/sample.hpp"

#include <algorithm>
#include <cmath>

#include "core/formula/label.hpp"
#include "core/table/cells/cell.hpp"
#include "core/text/numerals.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_points = 400;

Eigen::VectorXd means_of(const SamplingModel& sampling) {
  return sampling.axes * sampling.coordinates;
}

// Formats simulated values as a table column. Each is rounded to about 10⁻⁵ × `spread`, where
// `spread` is the scale of their variation, so that fitting the table reproduces the simulated
// results. With `is_in_full`, each gets 13 significant digits.
ShownColumn drawn_column(const std::string& name, std::span<const double> values, double spread,
                         bool is_in_full) {
  ShownColumn column{name, ColumnType::number};
  for (const double value : values) {
    const double beyond = value == 0 ? 0 : std::ceil(std::log10(std::abs(value) / spread));
    const int digits = is_in_full ? 13 : static_cast<int>(std::clamp(5 + beyond, 1.0, 15.0));
    column.cells.push_back(
        numeral_of(std::abs(value) < 1e-13 * spread ? 0 : value, "g" + std::to_string(digits)));
  }
  return column;
}

ShownTable rows_of(ShownTable table, std::span<const std::size_t> rows) {
  for (ShownColumn& column : table) {
    std::vector<std::string> cells;
    for (const std::size_t row : rows) cells.push_back(column.cells[row]);
    column.cells = std::move(cells);
  }
  return table;
}

void move_points(const Run& run, const Sampler& sampler, std::span<SamplePoint> points) {
  const Simulating method = run.drawing.method;
  if (method == Simulating::bootstrap) {
    for (const std::size_t pick : sampler.picks) ++points[pick].count;
  } else if (method == Simulating::shuffle) {
    for (std::size_t i = 0; i < points.size(); ++i) points[sampler.picks[i]].x = points[i].from_x;
  } else {
    const Eigen::VectorXd drawn = run.sampling.unscaled(means_of(run.sampling) + sampler.errors);
    for (std::size_t i = 0; i < points.size(); ++i)
      points[i].y = drawn[static_cast<Eigen::Index>(i)];
  }
}

}  // namespace

DrawnSample draw_sample(const Run& run, const SampleRequest& request) {
  const SamplingModel& sampling = run.sampling;
  const Simulating method = run.drawing.method;
  const Eigen::VectorXd means = means_of(sampling);
  const Eigen::VectorXd fitted = sampling.unscaled(means);
  const Eigen::VectorXd start =
      method == Simulating::population ? fitted : sampling.unscaled(means + sampling.residuals);
  DrawnSample sample{.has_term = !sampling.x.empty()};
  if (sample.has_term) sample.centre = line_of(run, run.centre());
  std::vector<SamplePoint> points;
  for (Eigen::Index i = 0; i < start.size(); ++i) {
    const double x = sample.has_term ? sampling.x[i] : fitted[i];
    points.push_back(
        {x, start[i], x, start[i], method == Simulating::bootstrap && request.replicate ? 0U : 1U});
  }
  if (request.replicate && *request.replicate < run.size()) {
    Sampler sampler = run.sampler();
    const Replicate replicate = run.at(*request.replicate);
    if (sampler.draw(*request.replicate) && sample.has_term) sample.line = line_of(run, replicate);
    const double value = run.value(chosen_statistic(run, request.simulation), replicate);
    if (std::isfinite(value)) sample.value = value;
    move_points(run, sampler, points);
  }
  for (std::size_t i = 0; i < points.size(); i += 1 + (points.size() - 1) / most_points)
    sample.points.push_back(points[i]);
  return sample;
}

ProblemData sample_problem_data(const Run& run, const Study& study, std::size_t replicate) {
  const SamplingModel& sampling = run.sampling;
  const Design& design = run.model.design;
  const Simulating method = run.drawing.method;
  Sampler sampler = run.sampler();
  sampler.draw(replicate);
  std::vector<std::size_t> rows = sampling.rows;
  for (std::size_t i = 0; method == Simulating::bootstrap && i < rows.size(); ++i)
    rows[i] = sampling.rows[sampler.picks[i]];
  ShownTable table = rows_of(shown_table(study), rows);
  std::string formula = without_other_columns(design.frame->formula);
  if (method != Simulating::bootstrap) {
    // If the response is transformed, its simulated values go in a column named after the
    // transform, such as "log(y)". Generated x values likewise go in a column named after the
    // predictor's term.
    const std::string& name = design.columns.back().title;
    std::string terms =
        formula.substr(formula.find(" ~ ", design.frame->formula.label({0}).size()));
    if (rows.empty()) {
      table = {drawn_column(design.columns[1].title, sampling.x,
                            std::ranges::max(sampling.x) - std::ranges::min(sampling.x), true)};
      terms = " ~ " + label_of(table[0].name);
      const Column* source = design.columns[1].plain_source();
      if (source != nullptr && source->kind == ColumnKind::date)
        std::ranges::transform(sampling.x, table[0].cells.begin(), iso_date);
    }
    const bool is_needed =
        design.has_precisions() ||
        std::ranges::contains(design.frame->predictor_columns(), design.frame->sources()[0]);
    std::erase_if(table, [&](const ShownColumn& column) {
      return column.name == name || (column.is_response && !is_needed);
    });
    const Eigen::VectorXd values = sampling.unscaled(means_of(sampling) + sampler.errors);
    table.push_back(drawn_column(name, {values.data(), sampling.size()}, sampling.unit,
                                 method == Simulating::shuffle));
    formula = label_of(name) + terms;
  }
  ProblemData problem_data = problem_data_on(study, table);
  // Frequency weights are dropped, because the sample has a separate row for each observation.
  problem_data.model = {
      .formula = formula,
      .weights = design.has_precisions() ? problem_data.model.weights : std::nullopt,
      .baselines = problem_data.model.baselines,
      .robust = problem_data.model.robust};
  return problem_data;
}

}  // namespace sumsq
