// Reads the regression equation in a printout.
#pragma once

#include <cstddef>
#include <vector>

#include "core/printout/fitted_line.hpp"
#include "core/printout/marks.hpp"

namespace sumsq {

/// Collects a regression equation, which may wrap over several lines, and any standard errors or t
/// statistics that are written under it.
class PrintedEquation {
 public:
  explicit PrintedEquation(Printout& printout) : printout_(printout) {}

  /// Call this with every line in turn. It returns true if the line is a part of the equation.
  bool take(std::size_t line, Chunks chunks);

  /// Marks the equation's figures. Call this after the last line, because a table of coefficients
  /// decides how the terms are numbered.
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
