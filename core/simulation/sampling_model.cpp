#include "core/simulation/sampling_model.hpp"

#include <algorithm>
#include <cmath>

#include "core/exercise/problem_data.hpp"
#include "core/fit/orthonormal.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/breakdown.hpp"
#include "core/limits.hpp"

namespace sumsq {
namespace {

using Eigen::Index;
/// A triangular matrix. Row k holds the weights that make orthonormal basis vector k out of the
/// first k + 1 columns of the design matrix.
using Triangle = std::vector<std::vector<Wide>>;

constexpr double fan_ratio = 9;

void require(bool holds, SimulationFault fault, std::size_t count = 0) {
  if (!holds) throw Refusal(issue::NotSimulated{fault, count});
}

void check_method(const Model& model, const Drawing& drawing) {
  using enum SimulationFault;
  const auto& [method, seed, population] = drawing;
  const std::size_t rank = model.basis.rank();
  require(!has_lags(model), lagged);
  require(rank > 0, no_predictor);
  require(model.n() == model.rows() || model.n() <= limits::expanded_design / rank, too_frequent,
          limits::expanded_design / rank);
  require(population.size.value_or(model.n()) <= limits::stored_design / rank, too_large,
          limits::stored_design);
  if (method == Simulating::shuffle) {
    require(model.has_intercept(), no_intercept);
    require(model.df_model() > 0, no_predictor);
    require(!model.design.has_precisions(), precisions);
  }
  const Wide scatter = method == Simulating::shuffle ? model.ss_total() : model.ss_residual();
  require(model.df_residual() > 0 && (population.sigma || !scatter.is_zero()), no_scatter);
  require(!population.truth || population.truth->size() == rank, truth, rank);
  require((!population.size && !population.spread) || allows_generated_x(model), own_design);
  require(population.size.value_or(rank + 1) > rank, no_scatter);
}

void take_rows(const Model& model, SamplingModel& sampling) {
  const Design& design = model.design;
  const Eigen::MatrixXd columns = orthonormal_columns(model).value_or(Eigen::MatrixXd());
  require(columns.size() > 0, SimulationFault::too_large, limits::stored_design);
  const std::vector<double> residuals = weighted_residuals(model);
  const std::vector<double> x =
      design.response() == 2 ? column_values(model, 1, 0, model.rows()) : std::vector<double>{};
  const auto size = static_cast<Index>(model.n());
  sampling.axes.resize(size, columns.cols());
  sampling.residuals.resize(size);
  sampling.root_precisions.resize(size);
  for (std::size_t row = 0; row < model.rows(); ++row) {
    for (auto copies = static_cast<std::size_t>(design.count(row)); copies > 0; --copies) {
      const auto i = static_cast<Index>(sampling.rows.size());
      sampling.axes.row(i) = columns.row(static_cast<Index>(row)) / std::sqrt(design.count(row));
      sampling.residuals[i] = residuals[row] / sampling.unit;
      sampling.root_precisions[i] = std::sqrt(design.precision(row).hi);
      sampling.rows.push_back(row);
      if (!x.empty()) sampling.x.push_back(x[row]);
    }
  }
}

// Replaces the observed x with values that have the population's sample size and standard
// deviation. They are evenly spaced quantiles of the observed x, shifted to its mean and rescaled.
// Returns the orthonormal basis of the new design.
Triangle generate_x(const Model& model, const Population& population, SamplingModel& sampling) {
  std::vector<double> old = sampling.x;
  std::ranges::sort(old);
  const auto size = static_cast<Index>(population.size.value_or(old.size()));
  const double mean = model.mean(1).to_double();
  Eigen::VectorXd deviations(size);
  for (Index i = 0; i < size; ++i) {
    const double place = static_cast<double>(i) * static_cast<double>(old.size() - 1) /
                         static_cast<double>(size - 1);
    const auto below = std::min(static_cast<std::size_t>(place), old.size() - 2);
    deviations[i] =
        std::lerp(old[below], old[below + 1], place - static_cast<double>(below)) - mean;
  }
  deviations.array() -= deviations.mean();
  const Wide spread =
      population.spread ? *population.spread : sqrt(model.centred_sum(1, 1) / (model.n() - 1));
  const Wide length = spread * sqrt(Wide(size - 1));
  sampling.axes.resize(size, 2);
  sampling.axes.col(0).setConstant(1 / std::sqrt(static_cast<double>(size)));
  sampling.axes.col(1) = deviations / deviations.stableNorm();
  sampling.residuals = Eigen::VectorXd::Zero(size);
  sampling.root_precisions = Eigen::VectorXd::Ones(size);
  sampling.rows.clear();
  sampling.x.clear();
  for (const double along : sampling.axes.col(1))
    sampling.x.push_back(mean + along * length.to_double());
  return {{1 / sqrt(Wide(size))}, {-Wide(mean) / length, 1 / length}};
}

// Stores the regression coefficients in `sampling`, and converts them by back substitution to
// coefficients on the orthonormal columns that `axes` defines.
void take_coefficients(const Triangle& axes, const std::vector<Wide>& coefficients,
                       SamplingModel& sampling) {
  const auto rank = static_cast<Index>(axes.size());
  sampling.coefficients.resize(rank);
  sampling.coordinates.resize(rank);
  sampling.to_coefficients = Eigen::MatrixXd::Zero(rank, rank);
  std::vector<Wide> left = coefficients;
  for (Index k = rank; k-- > 0;) {
    const Wide coordinate = left[k] / axes[k][k];
    for (Index j = 0; j <= k; ++j) {
      left[j] -= coordinate * axes[k][j];
      sampling.to_coefficients(j, k) = (axes[k][j] * sampling.unit).to_double();
    }
    sampling.coefficients[k] = coefficients[k].to_double();
    const bool is_offset = k == 0 && sampling.intercept;
    sampling.coordinates[k] = is_offset ? 0 : (coordinate / sampling.unit).to_double();
    if (is_offset) sampling.offset = (coordinate * axes[0][0]).to_double();
  }
}

// Returns each observation's error standard deviation, scaled so that their root mean square is σ.
Eigen::VectorXd error_sizes_in(const SamplingModel& sampling, ErrorShape shape) {
  Eigen::VectorXd along = sampling.unscaled(sampling.axes * sampling.coordinates);
  if (!sampling.x.empty())
    along = Eigen::Map<const Eigen::VectorXd>(sampling.x.data(), along.size());
  const double least = along.minCoeff();
  const double width = along.maxCoeff() - least;
  for (double& size : along)
    size =
        shape == ErrorShape::fanning && width > 0 ? std::pow(fan_ratio, (size - least) / width) : 1;
  return along * (sampling.sigma * std::sqrt(static_cast<double>(along.size())) / along.norm());
}

}  // namespace

Eigen::VectorXd SamplingModel::unscaled(const Eigen::VectorXd& values) const {
  return (offset + unit * values.array() / root_precisions.array()).matrix();
}

bool allows_generated_x(const Model& model) {
  const Design& design = model.design;
  return model.has_intercept() && design.response() == 2 && model.basis.rank() == 2 &&
         design.frame->categories().empty() && !design.has_precisions();
}

Drawing suited_to(const Model& model, Drawing drawing) {
  Population& population = drawing.population;
  if (drawing.method != Simulating::population) population = {};
  if (population.truth && population.truth->size() != model.basis.rank()) population.truth.reset();
  if (!allows_generated_x(model)) {
    population.size.reset();
    population.spread.reset();
  }
  return drawing;
}

SamplingModel sampling_model_of(const Model& model, const Drawing& drawing) {
  check_method(model, drawing);
  const Population& population = drawing.population;
  SamplingModel sampling{.intercept = model.has_intercept()};
  const Wide sigma =
      population.sigma ? *population.sigma : sqrt(model.ss_residual() / model.df_residual());
  sampling.unit =
      (drawing.method == Simulating::shuffle ? sqrt(model.ss_total()) : sigma).to_double();
  sampling.sigma = (sigma / sampling.unit).to_double();
  take_rows(model, sampling);
  const Triangle axes = population.size || population.spread
                            ? generate_x(model, population, sampling)
                            : model.basis.orthonormal();
  std::vector<Wide> coefficients = model.fit.coefficients;
  if (population.truth) coefficients.assign(population.truth->begin(), population.truth->end());
  take_coefficients(axes, coefficients, sampling);
  if (drawing.method == Simulating::population)
    sampling.error_sizes = error_sizes_in(sampling, population.errors.value_or(ErrorShape::normal));
  return sampling;
}

}  // namespace sumsq
