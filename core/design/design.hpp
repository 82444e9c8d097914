#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/design/frame.hpp"
#include "core/design/scale.hpp"

namespace sumsq {

/// One of the variables that are multiplied together in a coefficient's column.
struct TermVariable {
  std::string name;                  // As a reader knows it.
  std::vector<std::string> columns;  // Of the table.
  std::string transform;             // The outermost function, such as log, if there is one.
  std::optional<std::string> level;  // If it is a category.
};

struct DesignColumn {
  std::string name;   // As R has it.
  std::string title;  // As a reader knows it.
  std::vector<TermVariable> variables;
  std::vector<SeriesPointer> factors;  // Multiplied together. None, for the column of ones.
  Scale scale;
  std::vector<const Column*> sources;  // The table's columns that it is made from.
  std::optional<std::size_t> term;     // Among the formula's terms.
  bool is_indicator = false;           // Of one level of one category.
  bool is_sparse = false;              // It is 0 but in one of many groups of rows.

  /// The table's column, if this is one as it stands.
  const Column* plain_source() const {
    return scale.plain && !sources.empty() ? sources.front() : nullptr;
  }
};

/// Their product, which belongs to no term.
DesignColumn product_of(DesignColumn a, const DesignColumn& b);

/// A multiple of a design column. Some of these that add up to nothing are a relation among them.
struct Summand {
  std::size_t column;
  Wide times;
};

/// The design matrix: a column of ones, the predictors in R's order and coding, and the response.
/// The ones are there even without an intercept, so that every column's sum is a cross-product.
/// Columns are shared, so a copy is cheap and can be changed to make an auxiliary regression.
struct Design {
  static constexpr std::size_t ones = 0;

  /// Refuses too many coefficients before it makes any column.
  explicit Design(std::shared_ptr<const Frame> from, Coding contrasts = Coding::treatment);

  std::shared_ptr<const Frame> frame;
  std::vector<DesignColumn> columns;
  bool intercept;
  std::shared_ptr<const Weights> weights;
  std::vector<std::size_t> contrasted;  // The variables that lack a level's column in some term.

  std::size_t rows() const { return frame->kept().size(); }
  std::size_t response() const { return columns.size() - 1; }
  /// A kept row's number among the data rows, from 1.
  std::size_t row_number(std::size_t index) const { return frame->kept()[index] + 1; }

  DoubleDouble weight(std::size_t index) const {
    return weights ? weights->values[index] : DoubleDouble{1};
  }
  /// A row's weight is one of these two, and the other is 1.
  double count(std::size_t index) const {
    return weights && weights->frequencies ? weight(index).hi : 1;
  }
  DoubleDouble precision(std::size_t index) const {
    return has_precisions() ? weight(index) : DoubleDouble{1};
  }
  bool has_precisions() const { return weights && !weights->frequencies; }

  /// The columns that get a coefficient, whether or not it can be estimated.
  std::vector<std::size_t> regressors() const;

  /// The scaled values of one column on `size` kept rows, at most `block_rows`.
  void fill(std::size_t column, std::size_t first, std::size_t size, Block& block) const;
  /// The same, times the roots of the weights. These are what least squares works on.
  void fill_weighted(std::size_t column, std::size_t first, std::size_t size, Block& block) const;
  Scale weighted_scale(std::size_t column) const;
  /// One of those, in true units.
  Wide weighted_value(std::size_t column, std::size_t index) const;

  /// Every column but the response, at a point outside the data. Throws `NoValue`.
  std::vector<Wide> row_at(const Point& point) const;
};

}  // namespace sumsq
