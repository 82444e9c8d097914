// The part of `Basis` that applies the error bound to a least-squares solution. It decides which
// coefficients and residuals are exactly zero, which columns are aliased, and how many digits can
// be trusted.
#include <algorithm>
#include <cmath>

#include "core/design/printed_digits.hpp"
#include "core/fit/least_squares.hpp"
#include "core/issue.hpp"

namespace sumsq {

bool Alias::holds(const Wide& value, std::span<const Wide> in_basis) const {
  Wide size = abs(value);
  for (std::size_t j = 0; j < multiples.size(); ++j) size += abs(multiples[j] * in_basis[j]);
  return abs(value - dot(multiples, in_basis)) <=
         (is_exact ? printed_relative_error : r_tolerance) * size;
}

std::vector<Summand> Basis::relation(std::span<const Wide> coefficients, std::size_t target) const {
  std::vector<Summand> terms{{target, -1}};
  for (std::size_t j = 0; j < rank(); ++j) {
    if (!coefficients[j].is_zero()) terms.push_back({columns_[j], coefficients[j]});
  }
  return terms;
}

Projection Basis::cleaned(const Solution& solution, const Wide& residual_ss,
                          const ErrorBound& bound) const {
  Projection projection{solution.coefficients, residual_ss, bound};
  const Wide squared = square(bound.radius());
  for (std::size_t j = 0; j < rank(); ++j) {
    Wide& coefficient = projection.coefficients[j];
    if (square(coefficient) <= inverse(j, j) * squared) coefficient = 0;
  }
  return projection;
}

Projection Basis::judge(const Solution& solution, std::size_t target) const {
  const double per_unit = std::sqrt(static_cast<double>(design_.rows())) * relative_error;
  const auto uncertainty = [&](std::size_t column) {
    return products_.extent(column).unit * products_.extent(column).magnitude * per_unit;
  };
  Wide reach = uncertainty(target);
  Wide tilt = relative_error;
  for (std::size_t j = 0; j < rank(); ++j) {
    const Wide moved = uncertainty(columns_[j]);
    reach += abs(solution.coefficients[j]) * moved;
    tilt += std::sqrt((inverse(j, j) * square(moved)).to_double());
  }
  const Wide residual_ss = solution.residual_ss <= square(reach) ? 0 : solution.residual_ss;
  Projection rough = cleaned(solution, residual_ss, ErrorBound(reach, tilt, residual_ss));

  const Extent& own = products_.extent(target);
  const Extent& roots = products_.extent(Design::ones);
  const double least = std::min(own.least, own.largest * roots.least / roots.largest);
  const bool hides_no_row = reach <= own.unit * least * negligible_share;
  return hides_no_row ? rough : judge_by_rows(solution, target, rough, reach, tilt);
}

// Decides which coefficients and residuals of a fit are only rounding error, by bounding that error
// in each row separately. This is needed when some rows have values so large that their rounding
// error could exceed the whole of a small row's values.
Projection Basis::judge_by_rows(const Solution& solution, std::size_t target,
                                const Projection& rough, const Wide& reach,
                                const Wide& tilt) const {
  const auto sizes_under = [&](const Projection& projection) {
    return RowSizes(design_, products_, relation(projection.coefficients, target), rank() + 1);
  };
  const RowSizes rows = sizes_under(rough);
  if (rough.residual_ss.is_zero()) {
    const ErrorBound perfect(reach, tilt, 0, rows.smallest);
    if (rows.holds_in_each) return {rough.coefficients, 0, perfect};
    Projection finer = cleaned(solution, 0, perfect);
    if (sizes_under(finer).holds_in_each) return finer;
  }
  const Wide floor = error_of_wide * products_(target, target);
  const Wide residual_ss = std::max(solution.residual_ss, floor);
  const std::vector<Summand> terms = relation(solution.coefficients, target);
  const Wide finer_reach = std::min(reach, reach_by_rows(terms, rows, sqrt(residual_ss)));
  Projection projection =
      cleaned(solution, residual_ss, ErrorBound(finer_reach, tilt, residual_ss, rows.smallest));
  if (rows.largest[0].size * std::sqrt(negligible_share) > rows.largest.back().size)
    projection.outsized_row = design_.row_number(rows.largest[0].index);
  return projection;
}

// Returns a bound on how far rounding errors can move the residual vector, treating the largest
// rows one by one. The fit follows a row of leverage h, so only √(1 − h) of that row's error
// reaches the residuals.
Wide Basis::reach_by_rows(std::span<const Summand> terms, const RowSizes& rows,
                          const Wide& length) const {
  const double root_n = std::sqrt(static_cast<double>(design_.rows()));
  Wide moved = rows.largest.back().size * root_n;
  for (const RowSizes::Row& row : std::span(rows.largest).first(rows.largest.size() - 1)) {
    if (row.size * std::sqrt(negligible_share) < rows.largest.back().size) {
      moved += row.size;
      continue;
    }
    std::vector<Wide> x;
    x.reserve(columns_.size());
    for (const std::size_t column : columns_)
      x.push_back(design_.weighted_value(column, row.index));
    moved += row.size * sqrt(abs(1 - dot(x, inverse_times(x))));
  }
  Wide reach = moved * relative_error;
  for (const auto& [column, times] : terms) {
    const Extent& extent = products_.extent(column);
    const Wide term = abs(times) * extent.unit * extent.largest * root_n;
    if (extent.places >= Scale::full_precision) reach += term * std::ldexp(1, -extent.places);
    reach += square(term) * error_of_wide / length;
  }
  return reach;
}

std::optional<Alias> Basis::alias_for(const Solution& solution, std::size_t column) const {
  const Projection exact = judge(solution, column);
  if (exact.residual_ss.is_zero()) return Alias{column, exact.coefficients, true};
  if (!r_would_drop(solution, column)) return std::nullopt;
  // A column counts as collinear if the rounding of the table's cells to their printed digits could
  // explain its residual on the earlier columns. `reach` is the largest residual norm so explained.
  // It is 0 if one row's values dwarf the others, because its rounding would excuse anything.
  const Wide reach =
      exact.outsized_row ? 0 : cell_rounding_.reach(relation(exact.coefficients, column));
  if (exact.residual_ss <= square(reach))
    return Alias{column, cleaned(solution, 0, ErrorBound(reach, 1, 0)).coefficients, false};
  if (exact.bound.digits() == 0) throw Refusal(issue::BeyondPrecision{exact.outsized_row});
  return std::nullopt;
}

}  // namespace sumsq
