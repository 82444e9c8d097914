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
    std::string_view role;  // What follows ^ in a layout. Empty if the heading is not known.
    std::string_view format;
    std::string title;
    std::string_view upper_half;
    double level = 0;
    std::size_t cell = 0;
    std::size_t left = 0;  // In a fixed-width font.
    std::size_t right = 0;
  };
  enum class Of { coefficients, variance, two_models, figures };

  std::vector<Column> columns;
  std::vector<std::vector<const Phrase*>> labels;
  std::string corner;     // What stands over the rows' labels.
  double level = 0;       // That stands over a group of columns.
  std::size_t begin = 0;  // The columns' place in the line.
  std::size_t end = 0;

  bool has(std::string_view role) const;
  Of of() const;
  /// Takes in the line above, where a heading has two.
  void put_under(const Heading& upper);
};

/// The heading that the chunks are, if they are one. It may have no columns yet, or only one.
std::optional<Heading> read_heading(std::string_view line, Chunks chunks, Program program);

}  // namespace sumsq
