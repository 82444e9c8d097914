// Breaks a formula into its response and terms for the page's model controls, without fitting it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formula/formula.hpp"
#include "core/table/table.hpp"

namespace sumsq {

struct OutlineTerm {
  /// The term as it is written in a formula.
  std::string label;
  /// The term's name as it is shown to the user.
  std::string name;
  /// The table columns that the term uses, as they are written in a formula.
  std::vector<std::string> columns;
  /// True if the term is a single numeric column, so that it could be chosen as the response.
  bool is_number;
};

/// A formula split into its response and terms, as the page's controls for choosing variables show
/// them.
struct Outline {
  std::string formula;
  OutlineTerm response;
  std::vector<OutlineTerm> terms;
  bool intercept;
  bool columns_exist;
  /// If the formula was chosen automatically, the notice that lists the columns it left out.
  std::optional<notice::ColumnsPassedOver> passed_over;
  std::optional<notice::ResponseAssumed> assumed;
};

Outline outline_of(const Formula& formula, const Table& table);

/// Updates a formula after the user has renamed a column. `before` and `after` are the table before
/// and after the edit, and their columns are matched by position. Returns nothing if the formula
/// needs no change.
std::optional<std::string> follow_renaming(const std::string& formula, const Table& before,
                                           const Table& after);

}  // namespace sumsq
