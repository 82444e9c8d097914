#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formula/formula.hpp"
#include "core/table/table.hpp"

namespace sumsq {

struct OutlineTerm {
  std::string label;                 // As a formula spells it.
  std::string name;                  // As a reader knows it.
  std::vector<std::string> columns;  // The labels of those that it is made from.
  bool is_number;                    // It has one number for each row, so it could be a response.
};

/// A formula in the pieces that the page's pickers show.
struct Outline {
  std::string formula;
  OutlineTerm response;
  std::vector<OutlineTerm> terms;
  bool intercept;
  bool columns_exist;
  /// Of a default model: the columns that it leaves out.
  std::optional<notice::ColumnsPassedOver> passed_over;
  std::optional<notice::ResponseAssumed> assumed;
};

Outline outline_of(const Formula& formula, const Table& table);

/// `formula` with the names that its columns have in `after`, if one of them was renamed in place.
std::optional<std::string> follow_renaming(const std::string& formula, const Table& before,
                                           const Table& after);

}  // namespace sumsq
