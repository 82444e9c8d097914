#pragma once

#include <cstddef>
#include <optional>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The model as a whole, including every entry of its analysis of variance. Definitions are R's.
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
  Figure r;  // Pearson's with one predictor; with more, the correlation of y with ŷ.
  Figure r_squared;
  Figure adj_r_squared;
  Figure f;
  Figure p;
  std::optional<double> log10_p;
  Figure log_lik;  // Normal, at the maximum. Both criteria count σ as a parameter.
  Figure aic;
  Figure bic;
};

Summary summarize(const Model& model);

/// The same for a smaller model on the same rows, which has this rank and residual sum.
Summary summarize_part(const Model& model, std::size_t rank, const Wide& ss_residual);

}  // namespace sumsq
