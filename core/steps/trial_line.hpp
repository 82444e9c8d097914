#pragma once

#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

// "Try your own line": the sums of squares of any line, for a model with an intercept and one
// slope. For other models both functions give empty results.
namespace sumsq {

struct Line {
  double intercept = 0;
  double slope = 0;
};

/// SST = ss_model + ss_residual + cross for any line. The least-squares line has no cross term.
struct Trial {
  Figure ss_model = Reason::absent;
  Figure ss_residual = Reason::absent;
  Figure both = Reason::absent;
  Figure cross = Reason::absent;
  Figure excess = Reason::absent;  // Of ss_residual over its minimum.
};

Trial try_line(const Model& model, const Line& line);

/// The lines that share one residual sum of squares: an ellipse around the best.
struct Contour {
  double ss_residual;
  std::vector<double> intercepts;
  std::vector<double> slopes;
};

struct Surface {
  Line best;
  Line start;  // Visibly worse, to improve on.
  std::vector<Contour> contours;
};

Surface surface_of(const Model& model);

}  // namespace sumsq
