#include "core/fit/model.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace sumsq {
namespace {

Projection fit_baseline(const Design& design, const CrossProducts& products) {
  std::vector<std::size_t> columns;
  if (design.formula().intercept) columns.push_back(Design::ones);
  return Basis(design, products, columns).project(design.response());
}

}  // namespace

Model::Model(const Table& table, Formula formula, std::span<const std::size_t> excluded)
    : design(table, std::move(formula), excluded),
      products(design),
      basis(design, products, design.regressors()),
      fit(basis.project(design.response())),
      baseline(fit_baseline(design, products)) {}

Wide Model::ss_model() const {
  const auto slopes = std::span(fit.coefficients).subspan(baseline.coefficients.size());
  if (std::ranges::all_of(slopes, &Wide::is_zero)) return 0;
  return std::max(ss_total() - ss_residual(), Wide());
}

Wide Model::sum(std::size_t column) const {
  const Scale& scale = design.columns()[column].scale;
  const Wide& total = products(Design::ones, column);
  return is_rounding_error((total / scale.unit / n()).to_double(), scale.magnitude) ? 0 : total;
}

}  // namespace sumsq
