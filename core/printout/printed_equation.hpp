#pragma once

#include <cstddef>
#include <vector>

#include "core/printout/fitted_line.hpp"
#include "core/printout/marks.hpp"

namespace sumsq {

/// A printout's fitted equation, which may wrap, with any errors or t's under it.
class PrintedEquation {
 public:
  explicit PrintedEquation(Printout& printout) : printout_(printout) {}

  /// Is shown every line in turn, and takes those that are part of it.
  bool take(std::size_t line, Chunks chunks);

  /// Marks its figures. A table names the terms best, so this waits for the whole printout.
  void finish();

 private:
  struct Line {
    std::size_t number;
    FittedLine equation;
  };

  bool take_figures_under(std::size_t line, Chunks chunks);
  void mark_coefficients(bool is_one);
  void name_figures_under();

  Printout& printout_;
  std::vector<Line> lines_;
  std::vector<std::size_t> under_;
  After after_ = After::nothing;
};

}  // namespace sumsq
