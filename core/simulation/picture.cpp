#include "core/simulation/picture.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/steps/names.hpp"

namespace sumsq {
namespace {

constexpr std::size_t usual_bins = 48;
constexpr std::size_t curve_steps = 3 * usual_bins;
constexpr std::size_t tallest_stack = 80;
constexpr std::size_t most_recent = 100;
// The dot plot's axis extends past the middle 95% of the simulated values by at most this many
// times the width of that interval. Otherwise one extreme value would squeeze all the others into a
// single stack of dots.
constexpr double farthest_in_widths = 1;

struct Span {
  double least = HUGE_VAL;
  double most = -HUGE_VAL;

  void take(double value) {
    least = std::fmin(least, value);
    most = std::fmax(most, value);
  }
};

// Returns the range of the dot plot's axis. The range covers the theoretical curve from the start,
// so that the axis seldom moves as dots are added.
Span span_of(const Run& run, const SimulatedStatistic& statistic, std::span<const double> sorted) {
  Span span;
  span.take(statistic.centre.or_nan());
  const double lower = statistic.formula.lower.or_nan();
  const double upper = statistic.formula.upper.or_nan();
  span.take(lower - (upper - lower) / 4);
  span.take(upper + (upper - lower) / 4);
  const bool is_size = !is_one_of(statistic.id, "estimate r");
  if (is_size && run.drawing.method == Simulating::shuffle) span.take(0);
  if (!sorted.empty()) {
    const double low = percentile(sorted, 0.025);
    const double high = percentile(sorted, 0.975);
    span.take(std::max(sorted.front(), low - farthest_in_widths * (high - low)));
    span.take(std::min(sorted.back(), high + farthest_in_widths * (high - low)));
  }
  if (span.least > span.most) span = {0, 1};
  if (span.least == span.most)
    span = {span.least - 0.5 - std::abs(span.least) / 2, span.most + 0.5 + std::abs(span.most) / 2};
  if (statistic.id.kind == &kind::estimate) return span;
  const double top = statistic.id.kind == &kind::f ? INFINITY : 1;
  return {std::max(span.least, is_size ? 0.0 : -1.0), std::min(span.most, top)};
}

// Returns the smallest gap between distinct simulated values, if the statistic is discrete, as a
// shuffled difference of two means is. Returns 0 if most values are distinct, or if the gap is far
// from the plot's bin width `width`.
double step_of(std::span<const double> sorted, double width) {
  double step = HUGE_VAL;
  std::size_t ties = 0;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    const double gap = sorted[i] - sorted[i - 1];
    if (gap > 1e-6 * width) step = std::min(step, gap);
    ties += gap > 1e-6 * width ? 0 : 1;
  }
  return 2 * ties > sorted.size() && step > width / 8 && step < 4 * width ? step : 0;
}

using Marker = std::function<bool(const Replicate&, double value)>;

// Sets which tails of the dot plot are shaded. Returns a predicate that says whether a simulated
// sample's dot is highlighted, for lying in a tail or for an interval that misses the true value.
Marker shade(const Run& run, const SimulatedStatistic& statistic, double level, bool doubles_tail,
             DotPlot& plot) {
  const double centre = statistic.centre.or_nan();
  if (run.drawing.method == Simulating::population) {
    if (!statistic.covering) return [](const Replicate&, double) { return false; };
    return [margin = MarginOfError(run, run.place_of(statistic.id), level)](
               const Replicate& each, double) { return !margin.covers(each); };
  }
  if (run.drawing.method != Simulating::shuffle) {
    const double lower = statistic.simulated.lower.or_nan();
    const double upper = statistic.simulated.upper.or_nan();
    if (!std::isnan(lower)) {
      plot.below = lower;
      plot.above = upper;
    }
    return [=](const Replicate&, double value) { return value < lower || value > upper; };
  }
  if (statistic.in_smaller_tail && doubles_tail) {
    const int side = smaller_tail(run);
    (side > 0 ? plot.above : plot.below) = centre;
    return [&run, side](const Replicate& each, double) { return is_in_tail(run, each, side); };
  }
  plot.above = std::abs(centre);
  if (statistic.in_smaller_tail) plot.below = -std::abs(centre);
  return [&run](const Replicate& each, double) { return is_as_extreme(run, each); };
}

DotPlot dot_plot(const Run& run, const Report& report, const SimulatedStatistic& statistic,
                 bool doubles_tail) {
  const std::vector<double> sorted = sorted_values(run, statistic.id);
  const Span span = span_of(run, statistic, sorted);
  double least = span.least;
  double width = (span.most - least) / usual_bins;
  // A discrete statistic gets a bin width that is a whole multiple of its spacing. If some bins
  // held two possible values and others three, the plot would show false peaks.
  if (const double step = step_of(sorted, width); step > 0) {
    width = step * std::ceil(width / step);
    least = sorted[0] - step / 2 - width * std::ceil((sorted[0] - step / 2 - least) / width);
  }
  const auto bin_count = static_cast<std::size_t>(std::ceil((span.most - least) / width - 1e-9));
  const double most = std::max(span.most, least + width * static_cast<double>(bin_count));
  DotPlot plot{.counts = std::vector<std::size_t>(bin_count)};
  for (std::size_t i = 0; i <= bin_count; ++i)
    plot.edges.push_back(least + width * static_cast<double>(i));
  const auto each_in_view = [&](const auto& visit) {
    for (std::size_t i = 0; i < run.size(); ++i) {
      const double value = run.value(statistic.id, run.at(i));
      if (value >= least && value <= most)
        visit(i, value, std::min(bin_count - 1, static_cast<std::size_t>((value - least) / width)));
    }
  };
  plot.beyond = statistic.count;
  each_in_view([&](std::size_t, double, std::size_t bin) {
    ++plot.counts[bin];
    --plot.beyond;
  });
  plot.per_dot = 1 + (std::max<std::size_t>(1, std::ranges::max(plot.counts)) - 1) / tallest_stack;
  const Marker is_marked = shade(run, statistic, report.level, doubles_tail, plot);
  std::vector<std::size_t> seen(bin_count);
  each_in_view([&](std::size_t i, double value, std::size_t bin) {
    if (seen[bin] % plot.per_dot == 0)
      plot.dots.push_back({i, bin, seen[bin] / plot.per_dot, is_marked(run.at(i), value)});
    ++seen[bin];
  });
  const auto density = theory_of(run, report, statistic.id).density;
  for (std::size_t i = 0; density && i <= curve_steps; ++i) {
    const double at = least + (most - least) * static_cast<double>(i) / curve_steps;
    plot.curve.push_back(density(at) * width * static_cast<double>(statistic.count));
  }
  return plot;
}

PopulationFacts facts_of(const Run& run) {
  const SamplingModel& sampling = run.sampling;
  const std::span<const double> truth = run.centre().coefficients;
  PopulationFacts facts{{truth.begin(), truth.end()},
                        run.model.basis.columns(),
                        sampling.sigma * sampling.unit,
                        sampling.size()};
  if (allows_generated_x(run.model))
    facts.spread = sampling.unit / sampling.error_scale(1) /
                   std::sqrt(static_cast<double>(sampling.size() - 1));
  return facts;
}

}  // namespace

DrawnLine line_of(const Run& run, const Replicate& replicate) {
  const std::span<const double> coefficients = replicate.coefficients;
  return {run.sampling.intercept ? coefficients[0] : 0,
          run.sampling.df_model() > 0 ? coefficients.back() : 0};
}

SimulationPicture picture_of(const Run& run, const Report& report, const PictureRequest& request) {
  const QuantityId id = chosen_statistic(run, request.simulation);
  SimulationPicture picture{summarize_run(run, report, id), statistics_for(run), run.permutations,
                            facts_of(run)};
  const SimulatedStatistic& statistic = picture.simulation.statistic;
  picture.dots = dot_plot(run, report, statistic, request.doubles_tail);
  const MarginOfError margin(run, statistic.covering ? run.place_of(id) : 0, report.level);
  // Consecutive permutations are much alike, so an exact test shows a sample spread over all of
  // them, and not just the last few.
  const std::size_t stride = run.is_exact() ? 1 + run.size() / most_recent : 1;
  for (std::size_t i = run.size() - std::min(run.size(), stride * most_recent); i < run.size();
       i += stride) {
    const Replicate replicate = run.at(i);
    if (std::isnan(replicate.ss_model)) continue;
    if (!run.sampling.x.empty()) picture.lines.push_back(line_of(run, replicate));
    const double value = run.value(id, replicate);
    if (statistic.covering)
      picture.intervals.push_back({i, value - margin.of(replicate), value + margin.of(replicate),
                                   margin.covers(replicate)});
  }
  return picture;
}

}  // namespace sumsq
