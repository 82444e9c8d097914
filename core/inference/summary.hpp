// The statistics of a model as a whole: sums of squares, R², the overall F test, AIC and BIC.
#pragma once

#include <cstddef>
#include <optional>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The statistics of a model as a whole, including every entry of its ANOVA table. They are defined
/// as in R.
struct Summary {
  std::size_t n = 0;
  std::size_t dropped = 0;
  std::size_t df_model = 0;
  std::size_t df_residual = 0;
  std::size_t df_total = 0;
  Figure ss_total;
  Figure ss_model;
  Figure ss_residual;
  Figure ms_model;
  Figure ms_residual;
  Figure sigma;
  /// Pearson's correlation coefficient if there is one predictor. With several, it is the multiple
  /// correlation, between y and ŷ.
  Figure r;
  Figure r_squared;
  Figure adj_r_squared;
  Figure f;
  Figure p;
  std::optional<double> log10_p;
  /// The maximised log-likelihood under normal errors. The AIC and BIC that follow from it count σ
  /// as a parameter.
  Figure log_lik;
  Figure aic;
  Figure bic;
};

Summary summarize(const Model& model);

/// Returns the summary of a sub-model of `model` on the same rows, given the sub-model's rank and
/// residual sum of squares.
Summary summarize_part(const Model& model, std::size_t rank, const Wide& ss_residual);

}  // namespace sumsq
