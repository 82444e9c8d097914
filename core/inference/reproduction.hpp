// Collects the data and settings that an exported R script needs in order to reproduce a fit.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/table/copy.hpp"

namespace sumsq {

struct CategoryInR {
  /// The category's name in R's model frame.
  std::string variable;
  /// The name of the category's data column in the script, if its levels are text. It is empty if
  /// they are numbers.
  std::optional<std::string> column;
  /// The category's levels, with the reference level first.
  std::vector<std::string> levels;
  bool is_releveled;
};

struct ModelInR {
  std::string response;
  std::vector<std::string> terms;
  bool intercept;
  std::vector<CategoryInR> categories;
};

/// The constants for back-transforming a logged response. The predicted median in the original
/// units is (base^prediction − offset) / slope.
struct Undoing {
  double base;
  double offset;
  double slope;
};

/// Everything that an R script needs in order to fit the same model. A column whose name R would
/// misread is given a safe name.
struct Reproduction {
  ModelInR model;
  /// The second model, if the user is comparing two.
  std::optional<ModelInR> other;
  std::string weights;
  std::vector<DataColumn> columns;
  /// The names of the columns that new data must have for a prediction.
  std::vector<std::string> predictors;
  /// The numbers (from 1) of the rows that the user excluded, directly or by a subset condition.
  std::vector<std::size_t> excluded;
  /// The `tol` to pass to `lm()` so that R keeps the same terms as we do. It is empty if R's
  /// default does that already.
  std::optional<double> tolerance;
  std::optional<Undoing> undoing;
  /// The user's settings for the heteroscedasticity tests: the column to sort by, and the size of
  /// each Goldfeld-Quandt group.
  std::optional<std::string> order_by;
  std::optional<std::size_t> ends;
  /// The table's row numbers (from 1) in the order that the Durbin-Watson test uses. It is empty if
  /// that is the table's own order.
  std::vector<std::size_t> serial_order;
};

/// Collects what R needs to reproduce `model`. `other` is a second model to compare with, and
/// `order_by` is a column by which tests sort the rows. Either may be null.
Reproduction reproduce(const Model& model, const Frame* other, const Column* order_by);

}  // namespace sumsq
