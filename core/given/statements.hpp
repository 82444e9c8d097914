// Splits the text of an exercise into (name, text) pairs, and replaces each symbol such as Σx² by
// the quantity's full name. The values stay as text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/printout/marks.hpp"

namespace sumsq {

/// The user's choice for the symbols that textbooks use differently, such as SSR.
struct BookNotation {
  std::string model_sum = "SSR";
  std::string residual_sum = "SSE";
  bool is_slope_a = false;     // The line is written y = ax + b.
  bool is_residual_q = false;  // Q is the residual sum of squares, as in Lyy = U + Q.
};

struct GivenRequest {
  std::string text;
  /// The confidence level to use if the text does not give one.
  std::optional<double> level;
  std::optional<DecimalMark> decimal_mark;
  std::optional<BookNotation> notation;
};

/// A printed figure that contradicts the others, with the value that the others imply.
struct ImpossibleFigure {
  Stated printed;
  double value;
};

/// The (name, text) pairs in an exercise. Most give numbers. `response`, `term[1]` and `source[1]`
/// give labels, and `constant=no`, `weighted=yes`, `robust=yes`, `sequential=yes`, `sign` and
/// `alternative` give facts about the model and its tests.
struct Statements {
  std::optional<Printout> printout;
  std::vector<Stated> printed;
  std::vector<Stated> typed;
  /// True if a name such as SSR was read according to the chosen notation.
  bool rests_on_notation = false;
  /// The numbers in sentences that were not used.
  std::vector<std::string> unread;
  std::vector<ImpossibleFigure> set_aside;
};

/// Whether the name gives a label or a fact about the model, as `constant` does, and not a number.
bool is_setting(std::string_view name);

/// Reads the text into `found`. Refuses an unknown name, and a printout that cannot be read without
/// guessing. Even then, `found` keeps whatever was read.
void read_statements(const GivenRequest& request, Statements& found);

}  // namespace sumsq
