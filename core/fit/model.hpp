#pragma once

#include <cstddef>

#include "core/design/design.hpp"
#include "core/fit/cross_products.hpp"
#include "core/fit/least_squares.hpp"

namespace sumsq {

/// A fitted linear model. With weights, every sum and mean here is weighted.
struct Model {
  /// Refuses a fit of which the error bound vouches for no digit.
  explicit Model(Design from);
  Model(const Table& table, Formula formula, const FrameOptions& options = {});
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  const Design design;
  const CrossProducts products;
  const Basis basis;
  const Projection fit;
  /// The model that ours is measured against: the mean or, without an intercept, zero. Its
  /// residual sum of squares is SST.
  const Projection baseline;

  bool has_intercept() const { return design.intercept; }
  /// The columns add up to a constant, as an intercept or all the levels of a category do.
  bool spans_constant() const;
  std::size_t rows() const { return design.rows(); }
  /// The number of observations, which frequencies make larger than the number of rows.
  std::size_t n() const { return n_; }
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
  Wide total_weight() const;
  Wide mean(std::size_t column) const { return sum(column) / total_weight(); }
  /// The mean of one of the table's columns.
  DoubleDouble mean_of(const Column& column) const;
  /// Σ (xⱼ − x̄ⱼ)(xₖ − x̄ₖ) or, without an intercept, Σ xⱼxₖ.
  Wide centred_sum(std::size_t j, std::size_t k) const;
  Wide fitted_sum() const;
  Wide residual_sum() const;

 private:
  std::size_t n_ = 0;
};

}  // namespace sumsq
