#include "core/simulation/simulation.hpp"

#include <algorithm>
#include <cmath>

#include "core/check/check.hpp"
#include "core/numeric/distributions.hpp"
#include "core/steps/names.hpp"

namespace sumsq {
namespace {

// Shuffles are compared with the data by r or by the multiple R. Two values that differ by less
// than this count as a tie, because the difference is only rounding error.
constexpr double tie = 1e-12;

template <class Test>
std::size_t count_where(const Run& run, Test test) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < run.size(); ++i) count += test(run.at(i)) ? 1 : 0;
  return count;
}

Figure share_of(std::size_t count, std::size_t total) {
  return total > 0 ? Figure(Wide(count) / total) : Reason::absent;
}

double signed_r(const Replicate& replicate) {
  return std::copysign(std::sqrt(replicate.ss_model), replicate.coefficients.back());
}

SimulatedCoefficient moments_of(std::span<const double> sorted, double level) {
  SimulatedCoefficient found{{}, Reason::absent, Reason::absent, Reason::absent, Reason::absent};
  if (sorted.empty()) return found;
  const auto count = static_cast<double>(sorted.size());
  const double middle = sorted[sorted.size() / 2];
  // Values that differ only by rounding error are treated as equal, so their standard deviation is
  // 0.
  const double range = sorted.back() - sorted.front();
  const double width = range > 1e-14 * std::abs(middle) ? range : 0;
  double sum = 0;
  double squares = 0;
  for (const double value : sorted) {
    const double deviation = width > 0 ? (value - middle) / width : 0;
    sum += deviation;
    squares += deviation * deviation;
  }
  const double mean = middle + width * sum / count;
  // Over all permutations a slope's mean is exactly 0, so a mean within rounding error is set to 0.
  found.mean = Wide(std::abs(mean) < tie * width ? 0 : mean);
  if (sorted.size() == 1) return found;
  found.std_error =
      Wide(width * std::sqrt(std::max(0.0, squares - sum * sum / count) / (count - 1)));
  found.lower = Wide(percentile(sorted, (1 - level) / 2));
  found.upper = Wide(percentile(sorted, (1 + level) / 2));
  return found;
}

std::size_t count_covering(const Run& run, std::size_t place, double level) {
  const MarginOfError margin(run, place, level);
  return count_where(run, [&](const Replicate& each) { return margin.covers(each); });
}

std::size_t count_in_tail(const Run& run, int side) {
  return count_where(run, [&](const Replicate& each) { return is_in_tail(run, each, side); });
}

std::size_t count_in_smaller_tail(const Run& run) {
  return std::min(count_in_tail(run, 1), count_in_tail(run, -1));
}

SimulatedStatistic summarize_statistic(const Run& run, const Report& report, const QuantityId& id) {
  const std::vector<double> values = sorted_values(run, id);
  const SimulatedCoefficient moments = moments_of(values, report.level);
  const double centre = run.value(id, run.centre());
  SimulatedStatistic statistic{id,
                               std::isfinite(centre) ? Figure(centre) : Reason::absent,
                               values.size(),
                               {moments.std_error, moments.lower, moments.upper},
                               theory_of(run, report, id).spread};
  if (run.drawing.method == Simulating::population && id.kind == &kind::estimate)
    statistic.covering = count_covering(run, run.place_of(id), report.level);
  const bool is_bootstrap =
      run.drawing.method == Simulating::bootstrap || run.drawing.method == Simulating::residuals;
  if (is_bootstrap && is_one_of(id, "estimate") && moments.std_error.defined()) {
    const Wide margin = 2 * moments.std_error.value();
    statistic.two_errors = {.lower = centre - margin, .upper = centre + margin};
  }
  if (run.drawing.method != Simulating::shuffle) return statistic;
  statistic.as_far =
      count_where(run, [&](const Replicate& each) { return is_as_extreme(run, each); });
  statistic.simulated.p = share_of(statistic.as_far, run.size());
  if (is_one_of(id, "estimate r")) statistic.in_smaller_tail = count_in_smaller_tail(run);
  return statistic;
}

}  // namespace

std::vector<QuantityId> statistics_for(const Run& run) {
  const SamplingModel& sampling = run.sampling;
  const bool shuffles = run.drawing.method == Simulating::shuffle;
  const bool has_one_slope = sampling.df_model() == 1;
  std::vector<QuantityId> ids;
  // A shuffle breaks the response's link with every predictor at once, so it cannot test one
  // coefficient among several.
  for (const std::size_t column : run.model.basis.columns()) {
    if (column != Design::ones && (has_one_slope || !shuffles))
      ids.push_back({&kind::estimate, 0, column});
  }
  if (sampling.intercept && !shuffles) ids.push_back({&kind::estimate});
  if (sampling.intercept && has_one_slope) ids.push_back({&kind::r});
  if (sampling.df_model() == 0) return ids;
  if (!shuffles || !run.model.ss_residual().is_zero()) ids.push_back({&kind::f});
  ids.push_back(id_named("rSquared"));
  return ids;
}

QuantityId chosen_statistic(const Run& run, const SimulationRequest& request) {
  const std::vector<QuantityId> ids = statistics_for(run);
  if (!request.statistic) return ids[0];
  try {
    const QuantityId id = find_quantity(*request.statistic, &run.model);
    if (!std::ranges::contains(ids, id))
      throw Refusal(issue::NotSimulated{SimulationFault::statistic});
    return id;
  } catch (const Refusal&) {
    if (request.strict) throw Refusal(issue::NotSimulated{SimulationFault::statistic});
    return ids[0];
  }
}

bool is_as_extreme(const Run& run, const Replicate& replicate) {
  return std::sqrt(replicate.ss_model) >= run.sampling.coordinates.norm() - tie;
}

bool is_in_tail(const Run& run, const Replicate& replicate, int side) {
  return side * (signed_r(replicate) - run.sampling.coordinates[1]) >= -tie;
}

int smaller_tail(const Run& run) {
  return count_in_tail(run, 1) <= count_in_tail(run, -1) ? 1 : -1;
}

MarginOfError::MarginOfError(const Run& run, std::size_t place, double level)
    : place_(place), truth_(run.centre().coefficients[place]) {
  const auto df = static_cast<double>(run.sampling.df_residual());
  factor_ = t_critical(level, df) * run.sampling.error_scale(place) / std::sqrt(df);
}

double MarginOfError::of(const Replicate& replicate) const {
  return factor_ * std::sqrt(replicate.ss_residual);
}

bool MarginOfError::covers(const Replicate& replicate) const {
  return std::abs(replicate.coefficients[place_] - truth_) <= of(replicate);
}

std::vector<double> sorted_values(const Run& run, const QuantityId& statistic) {
  std::vector<double> values;
  for (std::size_t i = 0; i < run.size(); ++i) {
    if (const double value = run.value(statistic, run.at(i)); std::isfinite(value))
      values.push_back(value);
  }
  std::ranges::sort(values);
  return values;
}

double percentile(std::span<const double> sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                   place - std::floor(place));
}

Simulation summarize_run(const Run& run, const Report& report, const QuantityId& statistic) {
  const Simulating method = run.drawing.method;
  Simulation result{.method = method,
                    .replicates = run.size(),
                    .seed = run.drawing.seed,
                    .discarded = count_where(
                        run, [](const Replicate& each) { return std::isnan(each.ss_model); }),
                    .statistic = summarize_statistic(run, report, statistic),
                    .exact = run.is_exact()};
  for (const std::size_t column : run.model.design.regressors()) {
    SimulatedCoefficient coefficient;
    if (const std::optional<std::size_t> place = run.model.basis.position_of(column)) {
      coefficient = moments_of(sorted_values(run, {&kind::estimate, 0, column}), report.level);
      if (method == Simulating::population)
        coefficient.coverage = share_of(count_covering(run, *place, report.level), run.size());
    }
    coefficient.term = run.model.design.columns[column].name;
    result.coefficients.push_back(std::move(coefficient));
  }
  result.p = result.statistic.simulated.p;
  if (method == Simulating::shuffle && run.sampling.df_model() == 1)
    result.p_doubled = share_of(std::min(run.size(), 2 * count_in_smaller_tail(run)), run.size());
  return result;
}

}  // namespace sumsq
