#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// SST = SSR + SSE row by row, as an array for each column.
struct Rows {
  std::vector<std::size_t> row;                 // Position among the data rows, from 1.
  std::vector<std::vector<double>> predictors;  // An array for each of `RowTotals::predictors`.
  std::vector<double> observed;
  std::vector<double> weight;  // Empty without weights. With them, the squares are weighted.
  std::vector<double> fitted;
  std::vector<double> residual;
  std::vector<double> total_square;     // (y − ȳ)²
  std::vector<double> model_square;     // (ŷ − ȳ)²
  std::vector<double> residual_square;  // (y − ŷ)²
};

struct PredictorTotal {
  std::string name;
  Figure sum;
};

/// The weighted sums of those columns over all rows. The sums of the squares are in the summary.
struct RowTotals {
  std::vector<PredictorTotal> predictors;
  Figure centre;  // ȳ, or 0 without an intercept.
  Figure centre_sum;
  Figure weight;
  Figure observed;
  Figure fitted;
  Figure residual;
};

/// Up to `count` kept rows from the `first`, which counts from 0.
Rows break_down(const Model& model, std::size_t first, std::size_t count);
/// The same without the predictors, for rows that must all exist.
Rows split_sums(const Model& model, std::size_t first, std::size_t count);

RowTotals total_rows(const Model& model);

/// The true values of one design column on the same rows.
std::vector<double> column_values(const Model& model, std::size_t column, std::size_t first,
                                  std::size_t count);

}  // namespace sumsq
