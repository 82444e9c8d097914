#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/design/roles.hpp"

namespace sumsq {

/// What the sentences around a table say about the parts that its columns play in the model.
class RolesInProse {
 public:
  RolesInProse(ColumnList columns, const Table& table);

  /// The columns that are called the response, as in "Regress price on area". Of two columns, one
  /// is also the response if the other is called the predictor.
  std::vector<const Column*> responses() const;

  /// The columns that are called a predictor, as in "Use area as the independent variable".
  std::vector<const Column*> predictors() const;

  /// The columns that seem to be predicted, as in "Predict the price of a new flat" or "GPA = b0 +
  /// …". This is weaker evidence, which can only put another response in doubt.
  std::vector<const Column*> predicted() const;

  /// The one predictor of a sentence that ends "regression of price on area.", or null.
  const Column* only_predictor_of(const Column& response) const;

 private:
  // In a phrase, @ stands for the column's name.
  bool says(std::string_view phrase, const Column& column) const;
  std::vector<const Column*> columns_in(std::initializer_list<std::string_view> phrases) const;
  bool has_letters() const;

  ColumnList columns_;
  std::string prose_;
};

}  // namespace sumsq
