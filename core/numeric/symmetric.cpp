#include "core/numeric/symmetric.hpp"

#include <utility>

#include "core/numeric/error_bound.hpp"

namespace sumsq {

SymmetricMatrix::SymmetricMatrix(std::size_t size,
                                 const std::function<Wide(std::size_t, std::size_t)>& entry) {
  for (std::size_t j = 0; j < size && !singular_; ++j) {
    std::vector<Wide> row(j);
    for (std::size_t k = 0; k < j; ++k) row[k] = entry(j, k);
    Ldlt<Wide>::Solution solution = factors_.solve(std::move(row));
    const Wide diagonal = entry(j, j);
    const Wide pivot = diagonal - solution.form;
    singular_ = pivot <= relative_error * diagonal;
    if (!singular_) factors_.extend(std::move(solution), pivot);
  }
}

Wide SymmetricMatrix::determinant() const {
  Wide product = 1;
  for (std::size_t k = 0; k < factors_.size(); ++k) product = product * factors_.pivot(k);
  return product;
}

Wide SymmetricMatrix::inverse_form(std::span<const Wide> v) const {
  return factors_.solve({v.begin(), v.end()}).form;
}

}  // namespace sumsq
