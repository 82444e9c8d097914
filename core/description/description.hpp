// Descriptive statistics of a table's columns, which need no model: summaries, counts of levels and
// correlations.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/design/frame.hpp"
#include "core/diagnostics/histogram.hpp"

// Each statistic here also occurs in the regression `x ~ 1` or `y ~ x`, so the step-by-step
// solution of that regression can show the user how the statistic was computed.
namespace sumsq {

/// Summary statistics of one numeric column. They use all its non-missing values, whatever is
/// missing in other columns.
struct ColumnSummary {
  std::string name;
  /// The column's name as it must be written in a formula.
  std::string label;
  std::size_t n = 0;
  std::size_t missing = 0;
  Figure mean = Reason::unread;
  Figure sd = Reason::unread;
  Figure min = Reason::unread;
  Figure first_quartile = Reason::unread;
  Figure median = Reason::unread;
  Figure third_quartile = Reason::unread;
  Figure max = Reason::unread;
  Histogram histogram;
};

struct LevelCount {
  std::string level;
  double count;
};

struct CategorySummary {
  std::string name;
  std::size_t missing = 0;
  std::size_t distinct = 0;
  /// The count of each level. If there are many levels, only the most frequent are listed.
  std::vector<LevelCount> levels;
};

/// Pearson's correlation of two columns, over the `n` observations that have both values.
struct Correlation {
  Figure r = Reason::unread;
  std::size_t n = 0;
};

struct Description {
  std::vector<ColumnSummary> columns;
  std::vector<CategorySummary> categories;
  /// The correlation matrix, in the order of `columns`. It is empty if there are more than
  /// `limits::correlated_columns` columns.
  std::vector<std::vector<Correlation>> correlations;
};

/// Returns `options` without any precision weights. Descriptive statistics use the same choice of
/// rows as the fit, but frequencies are the only weights that apply to them.
FrameOptions options_to_describe(FrameOptions options);

Description describe(const Table& table, const FrameOptions& options);

/// The points of a scatterplot of two columns. In a large table, one point stands for `count`
/// nearby rows. There are no points if either column cannot be read as numbers.
struct PairCloud {
  std::vector<double> x;
  std::vector<double> y;
  std::vector<std::size_t> count;
};

PairCloud cloud_of_pair(const Table& table, const FrameOptions& options, const std::string& x,
                        const std::string& y);

}  // namespace sumsq
