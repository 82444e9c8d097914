// Guesses which column is the response when the user has given no formula.
#pragma once

#include <optional>

#include "core/design/roles.hpp"
#include "core/issue.hpp"

namespace sumsq {

struct Response {
  enum class Basis {
    none,   // There is no evidence, so the last column is used.
    names,  // The column's name marks it as y, or all the other names are marked as x.
    text,   // A sentence near the table calls the column the dependent variable.
  };

  const Column* column;
  Basis basis;
  /// The predictor, if the text around the table names exactly one, as in "the regression of price
  /// on area". Otherwise it is null.
  const Column* only_predictor = nullptr;
};

Response response_among(ColumnList columns, const Table& table);

/// Returns a question for the user if there is evidence against the guessed response, such as a
/// last column of years. Returns nothing if the guess can be used.
std::optional<issue::UnknownResponse> doubt_about(const Response& response, ColumnList columns,
                                                  const Table& table);

}  // namespace sumsq
