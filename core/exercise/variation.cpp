#include "core/exercise/variation.hpp"

#include <algorithm>
#include <functional>

#include "core/exercise/fresh_errors.hpp"
#include "core/limits.hpp"
#include "core/numeric/random.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_slopes_held = 4;
constexpr std::size_t largest_usual_sample = 30;
// A student's random data are redrawn if a p-value is within this factor of α, because rounding or
// a printed table could then change the test's decision.
constexpr double clear_of_alpha = 1.25;
// An exercise with random data is allowed only if at least 4 of 400 trial data sets keep the signs
// of the slopes and the test decisions of the original. Every student's seed is then all but
// certain to find such a data set within `most_draws` attempts.
constexpr int trial_successes = 4;
constexpr int trial_draws = 400;
constexpr int most_draws = 20'000;

using Draw = std::function<ShownTable(Random&)>;

bool decides_alike(const Figure& before, const Figure& after, double alpha) {
  if (!before.defined() || !after.defined()) return before.defined() == after.defined();
  return before.value() < alpha ? after.value() < alpha / clear_of_alpha
                                : after.value() > alpha * clear_of_alpha;
}

bool keeps_point(const Report& before, const Report& after, std::span<const Item> items) {
  const double alpha = 1 - before.level;
  if (!std::ranges::equal(before.coefficients, after.coefficients, {}, &Coefficient::term,
                          &Coefficient::term))
    return false;
  const std::size_t first_slope = before.intercept ? 1 : 0;
  const bool holds_all = before.coefficients.size() - first_slope <= most_slopes_held;
  for (std::size_t j = 0; j < before.coefficients.size(); ++j) {
    const Coefficient& old = before.coefficients[j];
    const Coefficient& fresh = after.coefficients[j];
    if (old.estimate.defined() != fresh.estimate.defined()) return false;
    const bool is_asked = std::ranges::any_of(items, [&](const Item& item) {
      return item.id.kind->named == Named::by_term && item.id.term + first_slope == j + 1 &&
             (j >= first_slope || item.choice);
    });
    const bool is_held = is_asked || (holds_all && j >= first_slope);
    if (!old.estimate.defined() || !is_held) continue;
    const Wide& slope = old.estimate.value();
    if (!slope.is_zero() && slope * fresh.estimate.value() <= 0) return false;
    if (!decides_alike(old.p, fresh.p, alpha)) return false;
  }
  return decides_alike(before.summary.p, after.summary.p, alpha);
}

// Returns a function that samples the rows. A row that a question refers to, as `residual(24)`
// does, is in every sample.
Draw sampling(const FittedProblem& source, std::optional<std::size_t> wanted,
              std::span<const Item> items) {
  if (has_lags(*source.model)) throw Refusal(issue::BadExercise{ExerciseFault::lagged});
  const std::size_t rows = source.model->rows();
  const std::size_t size = wanted.value_or(std::min(largest_usual_sample, rows * 3 / 4));
  std::vector<std::size_t> others(rows);
  std::ranges::generate(others, [row = 0U] mutable { return row++; });
  std::vector<std::size_t> named;
  for (const Item& item : items) {
    const bool names_row = item.id.kind->named == Named::by_row && !item.at.empty();
    if (names_row && std::erase(others, item.id.row - 1) > 0) named.push_back(item.id.row - 1);
  }
  if (size >= rows || size <= std::max(named.size(), source.model->basis.rank()))
    throw Refusal(issue::BadExercise{ExerciseFault::sample_size, {}, rows - 1});
  return [=, whole = shown_table(source.study)](Random& random) {
    std::vector<std::size_t> chosen = others;
    random.shuffle(chosen, size - named.size());
    chosen.resize(size - named.size());
    chosen.insert(chosen.end(), named.begin(), named.end());
    std::ranges::sort(chosen);
    ShownTable sample;
    for (const ShownColumn& column : whole) {
      sample.push_back({column.name, column.type, column.is_response});
      for (const std::size_t row : chosen) sample.back().cells.push_back(column.cells[row]);
    }
    return sample;
  };
}

}  // namespace

ProblemData vary_problem_data(const FittedProblem& source, const Variation& variation,
                              std::span<const Item> items) {
  const auto& [vary, seed, size] = variation;
  if ((vary == Vary::rows ? size.value_or(0) : source.table.rows()) > limits::variant_rows)
    throw Refusal(issue::BadExercise{ExerciseFault::too_many_shown, {}, limits::variant_rows});
  if (vary == Vary::none) return problem_data_on(source.study, shown_table(source.study));
  const Draw draw = vary == Vary::rows ? sampling(source, size, items) : Draw(FreshErrors(source));
  const auto attempt = [&](Random& random) -> std::optional<ProblemData> {
    ProblemData drawn = problem_data_on(source.study, draw(random));
    try {
      const bool keeps =
          keeps_point(source.study.report(), FittedProblem(drawn).study.report(), items);
      return keeps ? std::optional(std::move(drawn)) : std::nullopt;
    } catch (const Refusal&) {
      return std::nullopt;
    }
  };
  int successes = 0;
  Random trial(~std::uint64_t{0});
  for (int i = 0; i < trial_draws && successes < trial_successes; ++i)
    successes += attempt(trial) ? 1 : 0;
  Random random(seed);
  for (int i = 0; i < most_draws && successes == trial_successes; ++i) {
    if (std::optional<ProblemData> problem_data = attempt(random)) return std::move(*problem_data);
  }
  throw Refusal(issue::BadExercise{ExerciseFault::no_variants});
}

}  // namespace sumsq
