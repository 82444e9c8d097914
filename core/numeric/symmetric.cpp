#include "core/numeric/symmetric.hpp"

#include "core/numeric/error_bound.hpp"

namespace sumsq {

Symmetric::Symmetric(std::size_t size, const std::function<Wide(std::size_t, std::size_t)>& entry) {
  for (std::size_t j = 0; j < size && !singular_; ++j) {
    std::vector<Wide> row;
    row.reserve(j);
    for (std::size_t k = 0; k < j; ++k) row.push_back(entry(j, k));
    const std::vector<Wide> reduced = reduce(row);
    for (std::size_t k = 0; k < j; ++k) row[k] = reduced[k] / pivots_[k];
    const Wide diagonal = entry(j, j);
    pivots_.push_back(diagonal - dot(row, reduced));
    lower_.push_back(std::move(row));
    singular_ = pivots_.back() <= relative_error * diagonal;
  }
}

std::vector<Wide> Symmetric::reduce(std::span<const Wide> v) const {
  std::vector<Wide> reduced(v.size());
  for (std::size_t k = 0; k < v.size(); ++k) reduced[k] = v[k] - dot(lower_[k], reduced);
  return reduced;
}

Wide Symmetric::determinant() const {
  Wide product = 1;
  for (const Wide& pivot : pivots_) product = product * pivot;
  return product;
}

Wide Symmetric::inverse_form(std::span<const Wide> v) const {
  const std::vector<Wide> reduced = reduce(v);
  Wide sum;
  for (std::size_t k = 0; k < v.size(); ++k) sum += square(reduced[k]) / pivots_[k];
  return sum;
}

}  // namespace sumsq
