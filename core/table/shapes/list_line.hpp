#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/shapes/shapes.hpp"

// One line of a list, as people type it.
namespace sumsq {

struct Splitting {
  std::optional<Delimiter> delimiter;  // If the user gave one.
  std::optional<DecimalMark> mark;     // Likewise.
  bool keeps_commas = true;            // And spaces, between digits, wherever that leaves numbers.
  bool names_are_cells = false;        // So in "Exam 1,60,70" the 1 is part of the name.
};

struct ListLine : List {
  std::string_view text;
  std::size_t values = 0;
  bool has_sign = false;      // A colon or = follows its name.
  bool name_is_cell = false;  // A separator other than a space does.
  /// The commas that stayed in its numbers might be separators that lack their space.
  bool has_doubtful_commas = false;
  std::size_t words = 0;  // Items that are neither values nor missing.
};

ListLine read_list_line(std::string_view line, const Splitting& how);

/// An empty item stays, as a missing value.
std::vector<std::string> items_of(std::string_view text, const Splitting& how = {});

std::size_t count_values(const std::vector<std::string>& items);

}  // namespace sumsq
