// The design matrix, which expands a formula's terms into numeric columns.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/design/frame.hpp"
#include "core/design/scale.hpp"

namespace sumsq {

/// One of the variables whose product forms a design column. For example, a column of log(x):group
/// has two.
struct TermVariable {
  /// The variable's name as it is shown to the user.
  std::string name;
  /// The names of the table columns that the variable is computed from.
  std::vector<std::string> columns;
  /// The name of the outermost function, such as "log", or empty if there is none.
  std::string transform;
  /// For a categorical variable, the level that this design column indicates.
  std::optional<std::string> level;
};

struct DesignColumn {
  /// The column's name as R spells it.
  std::string name;
  /// The column's name as it is shown to the user.
  std::string title;
  std::vector<TermVariable> variables;
  /// The numeric vectors whose elementwise product is this column, such as log(x) and a dummy
  /// variable for a column of log(x):group. The list is empty for the column of ones.
  std::vector<SeriesPointer> factors;
  Scale scale;
  /// The table columns that this column is computed from.
  std::vector<const Column*> sources;
  /// The index of the formula term that this column belongs to. The intercept and the response have
  /// none.
  std::optional<std::size_t> term;
  /// True if the column is the dummy variable for one level of a single category.
  bool is_indicator = false;
  /// True if the column is non-zero in only one of many groups of rows, so that skipping its zeros
  /// saves time.
  bool is_sparse = false;

  /// Returns the table column that this design column equals, or null if it is transformed, a
  /// product or a dummy variable.
  const Column* plain_source() const {
    return scale.plain && !sources.empty() ? sources.front() : nullptr;
  }
};

/// Returns the elementwise product of two design columns. The result belongs to no term of the
/// formula.
DesignColumn product_of(DesignColumn a, const DesignColumn& b);

/// One term of a linear combination of design columns: `times` × the column. A list of summands
/// that add up to zero expresses a linear relation among the columns.
struct Summand {
  std::size_t column;
  Wide times;
};

/// The design matrix: a column of ones, then the predictors in R's order and coding, and then the
/// response. The column of ones is present even without an intercept, so that every column's sum is
/// a cross-product. Copies share the data, so it is cheap to copy a design and alter it for an
/// auxiliary regression.
struct Design {
  static constexpr std::size_t ones = 0;

  /// Builds the design. If it would have too many coefficients, a `Refusal` is thrown before any
  /// column is computed.
  explicit Design(std::shared_ptr<const Frame> from, Coding contrasts = Coding::treatment);

  std::shared_ptr<const Frame> frame;
  std::vector<DesignColumn> columns;
  bool intercept;
  std::shared_ptr<const Weights> weights;
  /// The indexes of the variables that are coded with contrasts in at least one term. A category in
  /// this list has a reference level.
  std::vector<std::size_t> contrasted;

  std::size_t rows() const { return frame->kept().size(); }
  std::size_t response() const { return columns.size() - 1; }
  /// Converts an index among the rows of the fit to the row's number in the table, from 1.
  std::size_t row_number(std::size_t index) const { return frame->kept()[index] + 1; }

  DoubleDouble weight(std::size_t index) const {
    return weights ? weights->values[index] : DoubleDouble{1};
  }
  /// `count` is a row's frequency weight and `precision` is its precision weight. A fit has at most
  /// one kind of weight, and the other kind is 1.
  double count(std::size_t index) const {
    return weights && weights->frequencies ? weight(index).hi : 1;
  }
  DoubleDouble precision(std::size_t index) const {
    return has_precisions() ? weight(index) : DoubleDouble{1};
  }
  bool has_precisions() const { return weights && !weights->frequencies; }

  /// Returns the indexes of the columns that have a coefficient in the model, including aliased
  /// ones.
  std::vector<std::size_t> regressors() const;

  /// Writes one column's values, scaled into [−1, 1], into `block`, for `size` rows of the fit
  /// starting at index `first`. `size` is at most `block_rows`.
  void fill(std::size_t column, std::size_t first, std::size_t size, Block& block) const;
  /// Works like `fill`, but multiplies each value by the square root of its row's weight. Least
  /// squares is done on these values.
  void fill_weighted(std::size_t column, std::size_t first, std::size_t size, Block& block) const;
  Scale weighted_scale(std::size_t column) const;
  /// Returns a column's value in one row of the fit, unscaled and multiplied by the square root of
  /// the row's weight.
  Wide weighted_value(std::size_t column, std::size_t index) const;

  /// Returns the row of the design matrix for a new point, without the response. Throws `NoValue`
  /// if a term is undefined there.
  std::vector<Wide> row_at(const Point& point) const;
};

}  // namespace sumsq
