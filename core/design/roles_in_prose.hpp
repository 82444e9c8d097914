// Finds out which columns are the response and the predictors from the text around a table, such as
// the wording of a homework problem.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/design/roles.hpp"

namespace sumsq {

/// Searches the sentences around a table for phrases that say which columns are the response and
/// the predictors.
class RolesInProse {
 public:
  RolesInProse(ColumnList columns, const Table& table);

  /// Returns the columns that the text calls the response, as in "Regress price on area". If there
  /// are only two columns and the text calls one the predictor, the other is returned.
  std::vector<const Column*> responses() const;

  /// Returns the columns that the text calls a predictor, as in "Use area as the independent
  /// variable".
  std::vector<const Column*> predictors() const;

  /// Returns the columns that the text seems to predict, as in "Predict the price of a new flat" or
  /// "GPA = b0 + …". This evidence is too weak to choose the response, and is used only to question
  /// another choice.
  std::vector<const Column*> predicted() const;

  /// Returns the predictor if the text names exactly one for `response`, as in a sentence that ends
  /// "regression of price on area." Otherwise returns null.
  const Column* only_predictor_of(const Column& response) const;

 private:
  // Returns whether the text contains `phrase`, in which @ stands for the column's name.
  bool says(std::string_view phrase, const Column& column) const;
  std::vector<const Column*> columns_in(std::initializer_list<std::string_view> phrases) const;
  bool has_letters() const;

  ColumnList columns_;
  std::string prose_;
};

}  // namespace sumsq
