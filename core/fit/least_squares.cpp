#include "core/fit/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/progress.hpp"

namespace sumsq {

Basis::Basis(const Design& design, const CrossProducts& products,
             std::span<const std::size_t> columns, Tolerance tolerance)
    : design_(design), products_(products) {
  // A column's cost grows with the square of the number before it.
  const auto cube = [](std::size_t count) { return count * count * count; };
  for (std::size_t j = 0; j < columns.size(); ++j) {
    if (j % 8 == 0) report_progress(Stage::solving, cube(j), cube(columns.size()));
    Solution solution = solve(columns[j]);
    if (tolerance == Tolerance::r && r_would_drop(solution, columns[j])) continue;
    if (std::optional<Alias> alias = alias_for(solution, columns[j])) {
      aliases_.push_back(std::move(*alias));
    } else {
      extend(std::move(solution), columns[j]);
    }
  }
}

bool Basis::r_would_drop(const Solution& solution, std::size_t column) const {
  return solution.residual_ss < r_tolerance * r_tolerance * products_(column, column);
}

double Basis::independence(std::size_t position) const {
  const std::size_t column = columns_[position];
  return 1 / std::sqrt((inverse_pivots_[position] * products_(column, column)).to_double());
}

void Basis::extend(Solution solution, std::size_t column) {
  std::vector<Wide> new_row;
  new_row.reserve(rank() + 1);
  for (const Wide& coefficient : solution.coefficients) new_row.push_back(-coefficient);
  new_row.emplace_back(1);
  const Wide inverse_pivot = 1 / solution.residual_ss;
  inverse_diagonal_.emplace_back();
  for (std::size_t j = 0; j < new_row.size(); ++j) {
    inverse_diagonal_[j] += square(new_row[j]) * inverse_pivot;
  }
  columns_.push_back(column);
  lower_.push_back(std::move(solution.lower_row));
  inverse_lower_.push_back(std::move(new_row));
  inverse_pivots_.push_back(inverse_pivot);
}

Basis::Solution Basis::solve(std::size_t target) const {
  std::vector<Wide> reduced(rank());
  Solution solution{.lower_row = reduced};
  for (std::size_t k = 0; k < rank(); ++k) {
    reduced[k] = products_(columns_[k], target) - dot(lower_[k], reduced);
    solution.lower_row[k] = reduced[k] * inverse_pivots_[k];
  }
  // This subtraction is safe: the cross-products are exact, and there are bits to spare.
  solution.residual_ss = products_(target, target) - dot(solution.lower_row, reduced);
  solution.coefficients = solution.lower_row;
  for (std::size_t k = rank(); k-- > 0;) {
    const Wide minus_coefficient = -solution.coefficients[k];
    for (std::size_t j = 0; j < k; ++j)
      solution.coefficients[j] += lower_[k][j] * minus_coefficient;
  }
  return solution;
}

Projection Basis::project(std::size_t target) const {
  const Solution solution = solve(target);
  Projection projection = judge(solution, target);
  for (std::size_t k = 0; k < rank(); ++k)
    projection.gains.push_back(square(solution.lower_row[k]) / inverse_pivots_[k]);
  return projection;
}

std::vector<Wide> Basis::inverse_times(std::span<const Wide> v) const {
  std::vector<Wide> result(rank());
  for (std::size_t k = 0; k < rank(); ++k) {
    const Wide along = dot(inverse_lower_[k], v) * inverse_pivots_[k];
    for (std::size_t j = 0; j <= k && !along.is_zero(); ++j)
      result[j] += along * inverse_lower_[k][j];
  }
  return result;
}

std::vector<Wide> Basis::inverse_row(std::size_t j) const {
  std::vector<Wide> row;
  row.reserve(rank());
  for (std::size_t k = 0; k < rank(); ++k) row.push_back(inverse(j, k));
  return row;
}

std::vector<std::vector<Wide>> Basis::orthonormal() const {
  std::vector<std::vector<Wide>> axes = inverse_lower_;
  for (std::size_t k = 0; k < rank(); ++k) {
    const Wide length = sqrt(inverse_pivots_[k]);
    for (Wide& entry : axes[k]) entry = entry * length;
  }
  return axes;
}

std::optional<std::size_t> Basis::position_of(std::size_t column) const {
  const auto found = std::ranges::find(columns_, column);
  if (found == columns_.end()) return std::nullopt;
  return found - columns_.begin();
}

Wide Basis::inverse(std::size_t j, std::size_t k) const {
  if (j == k) return inverse_diagonal_[j];
  Wide sum;
  for (std::size_t i = std::max(j, k); i < rank(); ++i) {
    sum += inverse_lower_[i][j] * inverse_lower_[i][k] * inverse_pivots_[i];
  }
  const Wide largest_square = inverse_diagonal_[j] * inverse_diagonal_[k];
  return is_rounding_error(std::sqrt((square(sum) / largest_square).to_double()), 1) ? 0 : sum;
}

}  // namespace sumsq
