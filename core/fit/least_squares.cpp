#include "core/fit/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>
#include <utility>

#include "core/progress.hpp"

namespace sumsq {
namespace {

// Up to this many columns are always factorised in 256-bit arithmetic, because that takes only
// about a millisecond.
constexpr std::size_t most_always_wide = 24;
constexpr double largest_error = 1e-18;

template <class Number>
constexpr bool is_wide = std::is_same_v<Number, Wide>;

double rough(const Wide& number) { return number.to_double(); }
double rough(DoubleDouble number) { return number.hi; }

template <class Number>
Number as(const Wide& number) {
  if constexpr (is_wide<Number>)
    return number;
  else
    return number.to_double_double();
}
template <class Number>
Number as(DoubleDouble number) {
  return Number(number);
}

// Returns entry (j, k) of the inverse of the factorised matrix XᵀX. An off-diagonal entry is
// returned as 0 if it is within rounding error of zero, given the factors' relative `error`.
template <class Number>
Number inverse_in(const Ldlt<Number>& factors, std::size_t j, std::size_t k, double error) {
  const double largest =
      std::sqrt(rough(factors.inverse(j, j))) * std::sqrt(rough(factors.inverse(k, k)));
  const Number& entry = factors.inverse(j, k);
  return j != k && std::abs(rough(entry)) <= std::max(relative_error, error) * largest ? Number{}
                                                                                       : entry;
}

}  // namespace

Basis::Basis(const Design& design, const CrossProducts& products,
             std::span<const std::size_t> columns, Tolerance tolerance)
    : design_(design), products_(products), cell_rounding_(design) {
  if (columns.size() <= most_always_wide || !factorise<DoubleDouble>(columns, tolerance))
    factorise<Wide>(columns, tolerance);
}

// Chooses the independent columns and factorises their cross-products. Returns false if `Number` is
// a double-double and the columns need more precision than that.
template <class Number>
bool Basis::factorise(std::span<const std::size_t> columns, Tolerance tolerance) {
  auto& factors = factors_.emplace<Ldlt<Number>>();
  columns_.clear();
  aliases_.clear();
  error_ = 0;
  const double per_unit = std::sqrt(static_cast<double>(design_.rows())) * relative_error;
  const auto uncertainty = [&](std::size_t column) {
    return products_.extent(column).magnitude / products_.extent(column).largest * per_unit;
  };
  // The progress bar shows (columns factorised / all columns)³, because the cost of a column grows
  // with the square of the number of columns before it.
  const auto cube = [](std::size_t count) { return count * count * count; };
  for (std::size_t j = 0; j < columns.size(); ++j) {
    if (j % 8 == 0) report_progress(Stage::solving, cube(j), cube(columns.size()));
    const std::size_t column = columns[j];
    std::vector<Number> products(rank());
    for (std::size_t k = 0; k < rank(); ++k)
      products[k] = as<Number>(products_.scaled(columns_[k], column));
    auto solution = factors.solve(std::move(products));
    const auto own = as<Number>(products_.scaled(column, column));
    const Number pivot = own - solution.form;

    // `reach` bounds the residual norm that rounding error alone could leave when this column is
    // regressed on the earlier ones. Most columns leave far more, so they are clearly not collinear
    // and can skip the costly check in `is_kept`.
    double reach = uncertainty(column);
    for (std::size_t k = 0; k < rank(); ++k)
      reach += std::abs(rough(solution.x[k])) * uncertainty(columns_[k]);
    const bool is_clear =
        rough(pivot) > 2 * std::max(reach * reach, r_tolerance * r_tolerance * rough(own));
    if (!is_clear && !is_kept(column, tolerance)) continue;
    factors.extend(std::move(solution), pivot);
    columns_.push_back(column);
    if constexpr (!is_wide<Number>) {
      // With the columns scaled to norm 1, the trace of (XᵀX)⁻¹ bounds how much rounding errors are
      // magnified.
      double trace = 0;
      for (std::size_t k = 0; k < rank(); ++k)
        trace += factors.inverse(k, k).hi * rough(products_.scaled(columns_[k], columns_[k]));
      error_ = trace * static_cast<double>(rank()) * 0x1p-104;
      if (!is_clear || error_ > largest_error) return false;
    }
  }
  return true;
}

bool Basis::is_kept(std::size_t column, Tolerance tolerance) {
  const Solution solution = solve(column, rank());
  if (tolerance == Tolerance::r && r_would_drop(solution, column)) return false;
  std::optional<Alias> alias = alias_for(solution, column);
  if (alias) aliases_.push_back(std::move(*alias));
  return !alias;
}

bool Basis::r_would_drop(const Solution& solution, std::size_t column) const {
  return solution.residual_ss < r_tolerance * r_tolerance * products_(column, column);
}

Wide Basis::scaled_pivot(std::size_t k) const {
  return std::visit([&](const auto& factors) { return Wide(factors.pivot(k)); }, factors_);
}

double Basis::independence(std::size_t position) const {
  const std::size_t column = columns_[position];
  return std::sqrt((scaled_pivot(position) / products_.scaled(column, column)).to_double());
}

Wide Basis::determinant() const {
  Wide product = 1;
  for (std::size_t k = 0; k < rank(); ++k) product = product * scaled_pivot(k) * square(unit(k));
  return product;
}

std::vector<Wide> Basis::scaled_products(std::size_t target, std::size_t count) const {
  std::vector<Wide> products(count);
  for (std::size_t k = 0; k < count; ++k) products[k] = products_.scaled(columns_[k], target);
  return products;
}

Ldlt<Wide>::Solution Basis::solve_scaled(std::span<const Wide> v) const {
  if (const auto* wide = std::get_if<Ldlt<Wide>>(&factors_))
    return wide->solve({v.begin(), v.end()});
  auto [values, size] = to_scaled_vector(v);
  const auto found = std::get<Ldlt<DoubleDouble>>(factors_).solve(std::move(values));
  Ldlt<Wide>::Solution solution{.form = Wide(found.form) * square(size)};
  for (std::size_t k = 0; k < v.size(); ++k) {
    solution.x.push_back(ldexp(Wide(found.x[k]), size.exponent()));
    solution.lower_row.push_back(ldexp(Wide(found.lower_row[k]), size.exponent()));
  }
  return solution;
}

Basis::Solution Basis::solve(std::size_t target, std::size_t count) const {
  const std::vector<Wide> products = scaled_products(target, count);
  const Wide& own = products_.scaled(target, target);
  std::vector<Wide> b(count);
  // `left` is Xᵀ(y − Xb), the residual of the normal equations, which iterative refinement drives
  // to zero.
  std::vector<Wide> left = products;
  while (true) {
    const Ldlt<Wide>::Solution step = solve_scaled(left);
    // The residual sum of squares can safely be found by subtraction, because the cross-products
    // are exact and 256 bits leave room for cancellation.
    const Wide residual_ss = own - dot(b, products) - dot(b, left) - step.form;
    for (std::size_t k = 0; k < count; ++k) b[k] += step.x[k];
    if (step.form * error_ <= own * error_of_wide) {
      for (std::size_t k = 0; k < count; ++k) b[k] = b[k] * products_.unit(target) / unit(k);
      return {std::move(b), residual_ss * square(products_.unit(target))};
    }
    for (std::size_t k = 0; k < count; ++k)
      left[k] = products[k] - dot(scaled_products(columns_[k], count), b);
  }
}

Projection Basis::project(std::size_t target) const { return judge(solve(target, rank()), target); }

std::vector<Wide> Basis::sequential_ss(std::size_t target,
                                       std::span<const std::size_t> ends) const {
  const std::vector<Wide> lower_row = solve_scaled(scaled_products(target, rank())).lower_row;
  // A sequential sum of squares below this threshold may have fewer than 16 correct digits, or may
  // really be zero. It is then recomputed as the difference between the residual sums of squares of
  // the fits without and with the term.
  const Wide doubt = products_(target, target) * square(Wide(1e16 * error_));
  std::vector<Wide> result;
  std::size_t first = 0;
  for (const std::size_t end : ends) {
    Wide gain;
    for (std::size_t k = first; k < end; ++k)
      gain += square(lower_row[k] * products_.unit(target)) * scaled_pivot(k);
    if (gain < doubt && first < end)
      gain = solve(target, first).residual_ss - solve(target, end).residual_ss;
    result.push_back(std::max(gain, Wide()));
    first = end;
  }
  return result;
}

std::optional<std::size_t> Basis::position_of(std::size_t column) const {
  const auto found = std::ranges::find(columns_, column);
  if (found == columns_.end()) return std::nullopt;
  return found - columns_.begin();
}

std::vector<Wide> Basis::inverse_times(std::span<const Wide> v) const {
  std::vector<Wide> result(rank());
  for (std::size_t k = 0; k < rank(); ++k) result[k] = v[k] / unit(k);
  result = solve_scaled(result).x;
  for (std::size_t k = 0; k < rank(); ++k) result[k] = result[k] / unit(k);
  return result;
}

Wide Basis::inverse(std::size_t j, std::size_t k) const {
  return std::visit([&](const auto& factors) { return Wide(inverse_in(factors, j, k, error_)); },
                    factors_) /
         (unit(j) * unit(k));
}

ScaledVector Basis::inverse_row(std::size_t j) const {
  ScaledVector row{std::vector<DoubleDouble>(rank()), 1 / unit(j)};
  std::visit(
      [&](const auto& factors) {
        for (std::size_t k = 0; k < rank(); ++k)
          row.values[k] = as<DoubleDouble>(inverse_in(factors, j, k, error_));
      },
      factors_);
  return row;
}

std::vector<DoubleDouble> Basis::axis(std::size_t k) const {
  const DoubleDouble times = (1 / sqrt(scaled_pivot(k))).to_double_double();
  std::vector<DoubleDouble> row;
  std::visit(
      [&](const auto& factors) {
        for (const auto& entry : factors.inverse_lower(k))
          row.push_back(as<DoubleDouble>(entry) * times);
      },
      factors_);
  return row;
}

std::vector<std::vector<Wide>> Basis::orthonormal() const {
  std::vector<std::vector<Wide>> axes(rank());
  for (std::size_t k = 0; k < rank(); ++k) {
    const Wide length = sqrt(scaled_pivot(k));
    std::visit(
        [&](const auto& factors) {
          for (std::size_t j = 0; j <= k; ++j)
            axes[k].push_back(Wide(factors.inverse_lower(k)[j]) / (length * unit(j)));
        },
        factors_);
  }
  return axes;
}

}  // namespace sumsq
