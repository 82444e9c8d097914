// Splits one line of a typed list, such as "hours: 1, 2, 3", into its name and its items.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/shapes/shapes.hpp"

namespace sumsq {

struct SplitOptions {
  /// The delimiter, if the user specified one.
  std::optional<Delimiter> delimiter;
  /// The decimal mark, if the user specified one.
  std::optional<DecimalMark> mark;
  /// Whether a comma or a space between digits stays inside a number, as in `1,250`, provided that
  /// the result is a valid number. If false, it separates two items.
  bool keeps_commas = true;
  /// Whether the whole first cell is the list's name, so that "Exam 1,60,70" is named "Exam 1".
  bool names_are_cells = false;
};

struct ListLine : List {
  std::string_view text;
  std::size_t values = 0;
  /// Whether the name is followed by a colon or an equals sign.
  bool has_sign = false;
  /// Whether the name is followed by a delimiter other than a space, such as a comma or a tab.
  bool name_is_cell = false;
  /// Whether a comma that was kept inside a number may really be a separator whose space was
  /// forgotten, as in "12, 15,18, 20".
  bool has_doubtful_commas = false;
  /// The number of items that are text, and so neither values nor missing.
  std::size_t words = 0;
};

ListLine read_list_line(std::string_view line, const SplitOptions& how);

/// Splits a list into its items. An empty item, as in "1,,3", is kept and stands for a missing
/// value.
std::vector<std::string> items_of(std::string_view text, const SplitOptions& how = {});

std::size_t count_values(const std::vector<std::string>& items);

}  // namespace sumsq
