// The column names that the formula parser needs to know, without the columns' data.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace sumsq {

struct ColumnNames {
  /// The columns that `.` expands to in a formula such as `y ~ .`. The expansion later skips any of
  /// them that the response uses.
  std::vector<std::string> dot;
  /// Maps each alternative name of a column to the column's own name.
  std::map<std::string, std::string> aliases;

  bool has(const std::string& name) const {
    return std::ranges::contains(dot, name) || aliases.contains(name);
  }
};

}  // namespace sumsq
