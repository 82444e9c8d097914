// `Model`, a fitted linear regression, from which all the statistics are derived.
#pragma once

#include <cstddef>

#include "core/design/design.hpp"
#include "core/fit/cross_products.hpp"
#include "core/fit/least_squares.hpp"

namespace sumsq {

/// A fitted linear model. If the model has weights, every sum and mean here is weighted.
struct Model {
  /// Fits the design. Throws a `Refusal` if the error bound cannot guarantee even one correct
  /// digit.
  explicit Model(Design from);
  Model(const Table& table, Formula formula, const FrameOptions& options = {});
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;

  const Design design;
  const CrossProducts products;
  const Basis basis;
  const Projection fit;
  /// The null model, which predicts the mean of y or, without an intercept, zero. Its residual sum
  /// of squares is the total sum of squares, SST.
  const Projection baseline;

  bool has_intercept() const { return design.intercept; }
  /// Returns whether some linear combination of the columns is a non-zero constant. That is so with
  /// an intercept, or with a dummy variable for every level of a category.
  bool spans_constant() const;
  std::size_t rows() const { return design.rows(); }
  /// The number of observations. With frequency weights it can exceed the number of rows.
  std::size_t n() const { return n_; }
  std::size_t df_total() const { return n() - baseline.coefficients.size(); }
  std::size_t df_residual() const { return n() - basis.rank(); }
  std::size_t df_model() const { return df_total() - df_residual(); }

  /// The value from which the total sum of squares measures deviations: ȳ, or 0 without an
  /// intercept.
  Wide centre() const { return has_intercept() ? baseline.coefficients.front() : Wide(); }
  Wide ss_total() const { return baseline.residual_ss; }
  Wide ss_residual() const { return fit.residual_ss; }
  Wide ss_model() const;

  /// Returns Σ xⱼxₖ for design columns j and k, over the rows of the fit.
  Wide product_sum(std::size_t j, std::size_t k) const;
  Wide sum(std::size_t column) const { return product_sum(Design::ones, column); }
  Wide total_weight() const;
  Wide mean(std::size_t column) const { return sum(column) / total_weight(); }
  /// Returns the mean of a column of the data table, over the rows of the fit.
  DoubleDouble mean_of(const Column& column) const;
  /// Returns Σ (xⱼ − x̄ⱼ)(xₖ − x̄ₖ) for design columns j and k or, without an intercept, Σ xⱼxₖ.
  Wide centred_sum(std::size_t j, std::size_t k) const;
  Wide fitted_sum() const;
  Wide residual_sum() const;

 private:
  std::size_t n_ = 0;
};

}  // namespace sumsq
