#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/table/copy.hpp"

namespace sumsq {

struct CategoryInR {
  std::string variable;               // As R names it in a model frame.
  std::optional<std::string> column;  // If it is one of words.
  std::vector<std::string> levels;    // The baseline is first.
  bool is_releveled;
};

struct ModelInR {
  std::string response;
  std::vector<std::string> terms;
  bool intercept;
  std::vector<CategoryInR> categories;
};

/// For a logged response, the median is (base^prediction − offset) / slope.
struct Undoing {
  double base;
  double offset;
  double slope;
};

/// What R needs in order to fit the same model. A column whose name R would misread has another.
struct Reproduction {
  ModelInR model;
  std::optional<ModelInR> other;  // The one that it is compared with.
  std::string weights;
  std::vector<DataColumn> columns;
  std::vector<std::string> predictors;  // The columns that a prediction needs.
  std::vector<std::size_t> excluded;    // Rows, from 1.
  /// One with which R keeps the terms that we keep, if its own would not.
  std::optional<double> tolerance;
  std::optional<Undoing> undoing;
  /// What the tests of equal variance were told to use: a column, and the rows at each end.
  std::optional<std::string> order_by;
  std::optional<std::size_t> ends;
  /// The table's rows, from 1, as the Durbin-Watson test takes them. Empty if that is as they
  /// stand.
  std::vector<std::size_t> serial_order;
};

/// `other` and `order_by` may be null.
Reproduction reproduce(const Model& model, const Frame* other, const Column* order_by);

}  // namespace sumsq
