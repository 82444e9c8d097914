#pragma once

#include <cstddef>
#include <span>

#include "core/design/design.hpp"
#include "core/fit/cross_products.hpp"
#include "core/fit/least_squares.hpp"

namespace sumsq {

/// A fitted linear model. The table must outlive it.
struct Model {
  Model(const Table& table, Formula formula, std::span<const std::size_t> excluded = {});

  const Design design;
  const CrossProducts products;
  const Basis basis;
  const Projection fit;
  /// The model that ours is measured against: the mean or, without an intercept, zero. Its
  /// residual sum of squares is SST.
  const Projection baseline;

  bool has_intercept() const { return design.formula().intercept; }
  std::size_t n() const { return design.rows(); }
  std::size_t df_total() const { return n() - baseline.coefficients.size(); }
  std::size_t df_residual() const { return n() - basis.rank(); }
  std::size_t df_model() const { return df_total() - df_residual(); }

  /// Where deviations are taken from: ȳ or 0.
  Wide centre() const { return has_intercept() ? baseline.coefficients.front() : Wide(); }
  Wide ss_total() const { return baseline.residual_ss; }
  Wide ss_residual() const { return fit.residual_ss; }
  Wide ss_model() const;

  /// Σ xⱼxₖ over the kept rows, for two design columns.
  Wide product_sum(std::size_t j, std::size_t k) const;
  Wide sum(std::size_t column) const { return product_sum(Design::ones, column); }
  Wide fitted_sum() const;
  Wide residual_sum() const;
};

}  // namespace sumsq
