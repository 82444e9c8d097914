#include "core/numeric/ldlt.hpp"

#include <span>
#include <utility>

#include "core/numeric/vectors.hpp"

namespace sumsq {
namespace {

void add_multiple(std::span<Wide> sums, std::span<const Wide> terms, const Wide& times) {
  if (times.is_zero()) return;
  for (std::size_t i = 0; i < terms.size(); ++i) sums[i] += terms[i] * times;
}

}  // namespace

template <class Number>
Ldlt<Number>::Solution Ldlt<Number>::solve(Vector v) const {
  Solution solution{.lower_row = Vector(v.size())};
  for (std::size_t k = 0; k < v.size(); ++k) {
    const std::span below = std::span(v).subspan(k + 1);
    add_multiple(below, std::span(columns_[k]).first(below.size()), -v[k]);
    solution.lower_row[k] = v[k] * inverse_pivots_[k];
    solution.form = solution.form + solution.lower_row[k] * v[k];
  }
  solution.x = solution.lower_row;
  for (std::size_t k = v.size(); k-- > 0;) add_multiple(solution.x, rows_[k], -solution.x[k]);
  return solution;
}

template <class Number>
void Ldlt<Number>::extend(Solution solution, const Number& pivot) {
  for (std::size_t k = 0; k < size(); ++k) columns_[k].push_back(solution.lower_row[k]);
  columns_.emplace_back();
  rows_.push_back(std::move(solution.lower_row));
  pivots_.push_back(pivot);
  inverse_pivots_.push_back(Number{1} / pivot);
  inverse_diagonal_.emplace_back();
  Vector& row = inverse_lower_.emplace_back(size(), Number{1});
  for (std::size_t j = 0; j < size(); ++j) {
    if (j < solution.x.size()) row[j] = -solution.x[j];
    inverse_diagonal_[j] = inverse_diagonal_[j] + row[j] * row[j] * inverse_pivots_.back();
  }
}

template <class Number>
const Number& Ldlt<Number>::inverse(std::size_t j, std::size_t k) const {
  if (j == k) return inverse_diagonal_[j];
  if (j < k) std::swap(j, k);
  inverse_.resize(size());
  Vector& row = inverse_[j];
  if (row.empty()) {
    row.resize(j);
    for (std::size_t i = j; i < size(); ++i) {
      const Vector& lower = inverse_lower_[i];
      add_multiple(row, std::span(lower).first(j), lower[j] * inverse_pivots_[i]);
    }
  }
  return row[k];
}

template class Ldlt<Wide>;
template class Ldlt<DoubleDouble>;

}  // namespace sumsq
