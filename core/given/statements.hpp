#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/printout/marks.hpp"

// What the text of an exercise states, under the full names. No value is looked at here.
namespace sumsq {

/// How the reader's book writes what books disagree on.
struct BookNotation {
  std::string model_sum = "SSR";
  std::string residual_sum = "SSE";
  bool is_slope_a = false;     // The line is written y = ax + b.
  bool is_residual_q = false;  // Q is the residual sum of squares, as in Lyy = U + Q.
};

struct GivenRequest {
  std::string text;
  std::optional<double> level;  // For when the text has none.
  std::optional<DecimalMark> decimal_mark;
  std::optional<BookNotation> notation;
};

/// A printed figure that cannot be true beside the others, and what those make it.
struct ImpossibleFigure {
  Stated printed;
  double value;
};

/// Beside numbers there are `response`, `term[1]` and `source[1]` for names, and `constant=no`,
/// `weighted=yes`, `robust=yes`, `sequential=yes`, `sign` and `alternative`.
struct Statements {
  std::optional<Printout> printout;
  std::vector<Stated> printed;
  std::vector<Stated> typed;
  bool rests_on_notation = false;
  std::vector<std::string> unread;  // Numbers in sentences that were not taken for anything.
  std::vector<ImpossibleFigure> set_aside;
};

bool is_setting(std::string_view name);

/// Refuses a name that it does not know, and a printout with a fault. `found` keeps what was read.
void read_statements(const GivenRequest& request, Statements& found);

}  // namespace sumsq
