#include "core/exercise/made_up_problem.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

#include "core/numeric/random.hpp"

namespace sumsq {
namespace {

using Whole = std::vector<int>;

struct Span {
  int least;
  int most;
};

struct Plausible {
  Span x;
  Span slope;
  Span mean_y;
  Span y;
};

// The realistic ranges of the numbers for each subject of a practice problem, such as hours of
// study, in the order of `Story`. The first three subjects have positive slopes.
constexpr auto plausible = std::to_array<Plausible>({
    {{1, 12}, {2, 3}, {58, 72}, {20, 100}},
    {{2, 15}, {3, 6}, {90, 130}, {15, 250}},
    {{1, 12}, {2, 3}, {32, 45}, {4, 90}},
    {{1, 12}, {-9, -6}, {120, 160}, {15, 290}},
    {{2, 18}, {-4, -2}, {65, 90}, {5, 170}},
    {{1, 12}, {-3, -2}, {35, 45}, {1, 90}},
});

int sum_of_products(const Whole& a, const Whole& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0);
}

int total(const Whole& values) { return std::accumulate(values.begin(), values.end(), 0); }

// Returns the share of the residual sum of squares that adding an x² term would explain.
double share_of_curve(const Whole& deviations, const Whole& residuals) {
  Whole squares;
  for (const int deviation : deviations) squares.push_back(deviation * deviation);
  const auto squared = [](double value) { return value * value; };
  const double sxx = total(squares);
  const double spread = sum_of_products(squares, squares) -
                        squared(sxx) / static_cast<double>(squares.size()) -
                        squared(sum_of_products(squares, deviations)) / sxx;
  return squared(sum_of_products(squares, residuals)) / spread /
         sum_of_products(residuals, residuals);
}

class Maker {
 public:
  explicit Maker(const MadeUpRequest& request)
      : random_(request.seed),
        size_(static_cast<int>(std::clamp<std::size_t>(request.size, 5, 30))),
        pattern_(request.pattern),
        story_(draw({pattern_ == Pattern::negative ? 3 : 0, pattern_ == Pattern::strong ? 2 : 5})) {
  }

  int story() const { return story_; }

  std::optional<MadeUpProblem> attempt() {
    const Plausible& range = plausible[story_];
    MadeUpProblem data{static_cast<Story>(story_), draw_x(range.x)};
    if (data.x.empty()) return std::nullopt;
    Whole deviations = data.x;
    for (int& deviation : deviations) deviation -= total(data.x) / size_;
    const int slope = draw(range.slope);
    Whole residuals = draw_errors(deviations, slope);
    if (!balance(residuals, deviations) || !shows_pattern(deviations, slope, residuals))
      return std::nullopt;
    const int mean = draw(range.mean_y);
    for (int i = 0; i < size_; ++i) data.y.push_back(mean + slope * deviations[i] + residuals[i]);
    const auto [least, most] = std::ranges::minmax(data.y);
    return least >= range.y.least && most <= range.y.most ? std::optional(data) : std::nullopt;
  }

 private:
  int draw(Span span) { return static_cast<int>(random_.between(span.least, span.most)); }
  int any_row() { return draw({0, size_ - 1}); }

  // Draws sorted values of x. The result is empty unless their mean is whole and at least five
  // differ.
  Whole draw_x(Span span) {
    Whole counts(span.most + 1);
    for (int i = 0; i < size_; ++i) ++counts[draw(span)];
    Whole x;
    for (int value = 0; value <= span.most; ++value) x.insert(x.end(), counts[value], value);
    const auto different = std::ssize(counts) - std::ranges::count(counts, 0);
    return total(x) % size_ == 0 && different >= 5 ? x : Whole{};
  }

  Whole draw_errors(const Whole& deviations, int slope) {
    const int width = deviations.back() - deviations.front();
    const int rise = std::abs(slope) * width;
    constexpr std::array percent_of_rise{16, 85, 28, 8, 4};
    const int noise = std::max(1, rise * percent_of_rise[std::to_underlying(pattern_)] / 100);
    Whole errors;
    for (const int deviation : deviations) {
      const int bow = pattern_ == Pattern::curved ? -slope * deviation * deviation / width : 0;
      errors.push_back(bow + draw({-noise, noise}));
    }
    if (pattern_ == Pattern::outlier) {
      const int row = any_row();
      errors[row] = (random_.one_in(2) ? rise : -rise) * 3 / 4;
    }
    return errors;
  }

  // Adjusts the errors until they satisfy both normal equations, which makes them the exact
  // residuals of the fit. Returns false if it does not succeed.
  bool balance(Whole& errors, const Whole& deviations) {
    const int level = total(errors) / size_;
    const int tilt = sum_of_products(errors, deviations);
    const int sxx = sum_of_products(deviations, deviations);
    for (int i = 0; i < size_; ++i) errors[i] -= level + tilt * deviations[i] / sxx;
    while (const int excess = total(errors)) errors[any_row()] -= excess > 0 ? 1 : -1;
    int left = sum_of_products(errors, deviations);
    for (int tries = 0; tries < 200 && left != 0; ++tries) {
      const int up = any_row();
      const int down = any_row();
      if (std::abs(left + deviations[up] - deviations[down]) >= std::abs(left)) continue;
      left += deviations[up] - deviations[down];
      ++errors[up];
      --errors[down];
    }
    return left == 0;
  }

  bool shows_pattern(const Whole& deviations, int slope, const Whole& residuals) const {
    const double sse = sum_of_products(residuals, residuals);
    if (sse == 0) return false;
    const double unexplained =
        sse / (sse + slope * slope * sum_of_products(deviations, deviations));
    const auto [least, most] = std::ranges::minmax(residuals);
    const double largest = std::max(least * least, most * most) / sse;
    const double curve = share_of_curve(deviations, residuals);
    if (pattern_ == Pattern::curved) return curve >= 0.8 && unexplained >= 0.04;
    if (curve > 0.4) return false;
    if (pattern_ == Pattern::outlier) return largest >= 0.65;
    if (pattern_ == Pattern::weak) return unexplained >= 0.6 && unexplained <= 0.9;
    return unexplained <= (pattern_ == Pattern::strong ? 0.1 : 0.3);
  }

  Random random_;
  int size_;
  Pattern pattern_;
  int story_;
};

}  // namespace

MadeUpProblem make_up_problem(const MadeUpRequest& request) {
  const auto maker_for = [&](std::uint32_t seed) {
    return Maker({seed, request.size, request.pattern});
  };
  std::uint32_t seed = request.seed;
  while (request.like && maker_for(seed).story() != maker_for(*request.like).story()) ++seed;
  for (Maker maker = maker_for(seed); true;) {
    if (std::optional<MadeUpProblem> data = maker.attempt())
      return {data->story, std::move(data->x), std::move(data->y), seed};
  }
}

}  // namespace sumsq
