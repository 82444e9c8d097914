// The row-by-row table of fitted values, residuals and squared deviations, whose totals give
// SST = SSR + SSE.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// A range of rows from the table that shows SST = SSR + SSE observation by observation. Each field
/// is one column of that table.
struct Rows {
  /// Each row's number in the data table, from 1.
  std::vector<std::size_t> row;
  /// The values of each predictor, in the order of `RowTotals::predictors`.
  std::vector<std::vector<double>> predictors;
  std::vector<double> observed;
  /// Each row's weight, or empty in an unweighted fit. In a weighted fit, the three columns of
  /// squares are multiplied by it.
  std::vector<double> weight;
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

/// The weighted totals of the columns of `Rows`, over all rows of the fit. The totals of the
/// squares are SST, SSR and SSE, which are in `Summary`.
struct RowTotals {
  std::vector<PredictorTotal> predictors;
  /// The value from which deviations are measured: ȳ, or 0 without an intercept.
  Figure centre;
  Figure centre_sum;
  Figure weight;
  Figure observed;
  Figure fitted;
  Figure residual;
};

/// Returns the row-by-row table for up to `count` rows of the fit, starting at index `first` (from
/// 0).
Rows break_down(const Model& model, std::size_t first, std::size_t count);
/// Returns the fitted values, residuals and squared deviations for `count` rows of the fit,
/// starting at index `first`. Unlike `break_down`, it leaves `predictors` empty and all the rows
/// must exist.
Rows split_sums(const Model& model, std::size_t first, std::size_t count);

RowTotals total_rows(const Model& model);

/// Returns the unscaled, unweighted values of one design column for `count` rows of the fit,
/// starting at index `first`.
std::vector<double> column_values(const Model& model, std::size_t column, std::size_t first,
                                  std::size_t count);

}  // namespace sumsq
