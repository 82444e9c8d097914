#include "core/fit/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/issue.hpp"

namespace sumsq {
namespace {

Projection fit_baseline(const Design& design, const CrossProducts& products) {
  std::vector<std::size_t> columns;
  if (design.intercept) columns.push_back(Design::ones);
  return Basis(design, products, columns).project(design.response());
}

}  // namespace

Model::Model(Design from)
    : design(std::move(from)),
      products(design),
      basis(design, products, design.regressors()),
      fit(basis.project(design.response())),
      baseline(fit_baseline(design, products)) {
  for (const Projection* projection : {&fit, &baseline}) {
    if (projection->bound.digits() == 0)
      throw Refusal(issue::BeyondPrecision{projection->outsized_row});
  }
  const bool counted = design.weights && design.weights->frequencies;
  n_ = counted ? static_cast<std::size_t>(std::llround(total_weight().to_double())) : rows();
}

Model::Model(const Table& table, Formula formula, const FrameOptions& options)
    : Model(Design(std::make_shared<const Frame>(table, std::move(formula), options))) {}

Wide Model::total_weight() const { return products(Design::ones, Design::ones); }

DoubleDouble Model::mean_of(const Column& column) const {
  DoubleDouble total;
  double size = 0;
  for (std::size_t i = 0; i < rows(); ++i) {
    const DoubleDouble term = column.numbers.precise(design.frame->kept()[i]) * design.weight(i);
    total = total + term;
    size += std::abs(term.hi);
  }
  return is_rounding_error(total.hi, size) ? DoubleDouble{}
                                           : total / total_weight().to_double_double();
}

Wide Model::centred_sum(std::size_t j, std::size_t k) const {
  if (!has_intercept()) return products(j, k);
  return products(j, k) - products(Design::ones, j) * products(Design::ones, k) / total_weight();
}

Wide Model::ss_model() const {
  const auto slopes = std::span(fit.coefficients).subspan(baseline.coefficients.size());
  if (std::ranges::all_of(slopes, &Wide::is_zero)) return 0;
  return std::max(ss_total() - ss_residual(), Wide());
}

Wide Model::product_sum(std::size_t j, std::size_t k) const {
  const Extent& a = products.extent(j);
  const Extent& b = products.extent(k);
  const Wide moved = (Wide(a.magnitude) * b.largest + Wide(b.magnitude) * a.largest) *
                     (relative_error * static_cast<double>(rows()));
  const Wide zero_threshold =
      std::min(moved, Wide(a.least) * b.least * negligible_share) * a.unit * b.unit;
  return abs(products(j, k)) <= zero_threshold ? 0 : products(j, k);
}

Wide Model::fitted_sum() const {
  if (has_intercept()) return product_sum(Design::ones, design.response());
  Wide total;
  for (std::size_t j = 0; j < basis.rank(); ++j) {
    total += fit.coefficients[j] * sum(basis.columns()[j]);
  }
  return square(total) <= square(fit.bound.radius()) * total_weight() ? 0 : total;
}

bool Model::spans_constant() const {
  return has_intercept() || basis.project(Design::ones).residual_ss.is_zero();
}

Wide Model::residual_sum() const {
  if (has_intercept()) return 0;
  const Wide total = sum(design.response()) - fitted_sum();
  return square(total) <= square(fit.bound.radius()) * total_weight() ? 0 : total;
}

}  // namespace sumsq
