#pragma once

#include <optional>

#include "core/design/roles.hpp"
#include "core/issue.hpp"

// Which column is the response, when no formula says.
namespace sumsq {

struct Response {
  enum class Basis {
    none,   // It is only the last column.
    names,  // It is marked y, or all the others are marked x.
    text,   // A sentence around the table calls it the dependent variable.
  };

  const Column* column;
  Basis basis;
  const Column* only_predictor = nullptr;  // If that sentence names one.
};

Response response_among(ColumnList columns, const Table& table);

/// Why the user must be asked instead, if the evidence is against a model of these columns.
std::optional<issue::UnknownResponse> doubt_about(const Response& response, ColumnList columns,
                                                  const Table& table);

}  // namespace sumsq
