// Reads the header row of a printout's table, which says what each column holds.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/printout/phrases.hpp"

namespace sumsq {

struct Heading {
  struct Column {
    /// What the column holds, such as "stdError", or empty for an unknown title. The templates of
    /// layouts.hpp write it as {^stdError}.
    std::string_view role;
    std::string_view format;
    std::string title;
    std::string_view upper_half;
    double level = 0;
    std::size_t cell = 0;
    /// Where the title starts and ends, in the columns of a fixed-width font.
    std::size_t left = 0;
    std::size_t right = 0;
  };
  enum class Of { coefficients, variance, two_models, figures };

  std::vector<Column> columns;
  std::vector<std::vector<const Phrase*>> labels;
  /// The title over the rows' labels, such as "Source".
  std::string corner;
  /// A confidence level that is written over a group of columns, or 0.
  double level = 0;
  /// The byte offsets in the header line at which the first column's title starts and the last
  /// ends.
  std::size_t begin = 0;
  std::size_t end = 0;

  bool has(std::string_view role) const;
  Of of() const;
  /// Merges in the line above, for a header that takes two lines.
  void put_under(const Heading& upper);
};

/// Reads a line's tokens as the header row of a printed table, or returns nothing. The result may
/// have one column or none, because it may be half of a header that takes two lines.
std::optional<Heading> read_heading(std::string_view line, Chunks chunks, Program program);

}  // namespace sumsq
