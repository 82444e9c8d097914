#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/design/frame.hpp"
#include "core/diagnostics/histogram.hpp"

// The table's columns as they stand, before any model. Each figure is one of the fit `x ~ 1` or
// `y ~ x`, whose steps are therefore its working.
namespace sumsq {

/// On the column's own present values.
struct ColumnSummary {
  std::string name;
  std::string label;  // As a formula spells it.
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
  std::vector<LevelCount> levels;  // The commonest, if there are many.
};

/// On the rows that have both values.
struct Correlation {
  Figure r = Reason::unread;
  std::size_t n = 0;
};

struct Description {
  std::vector<ColumnSummary> columns;
  std::vector<CategorySummary> categories;
  /// A row for each of `columns`. There are none past `limits::correlated_columns`.
  std::vector<std::vector<Correlation>> correlations;
};

/// The rows are those that `options` choose. Of weights, only frequencies count.
FrameOptions options_to_describe(FrameOptions options);

Description describe(const Table& table, const FrameOptions& options);

/// The points of a scatterplot, thinned as the fit's are. A pair that cannot be read has none.
struct PairCloud {
  std::vector<double> x;
  std::vector<double> y;
  std::vector<std::size_t> count;
};

PairCloud cloud_of_pair(const Table& table, const FrameOptions& options, const std::string& x,
                        const std::string& y);

}  // namespace sumsq
