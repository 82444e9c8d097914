#pragma once

#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/breakdown.hpp"
#include "core/numeric/figure.hpp"

// "Try your own line": the sums of squares of any line, for a model with an intercept and one
// slope. For other models the results are empty.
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

/// The table of rows as it is for this line, with the sums of its fitted values and residuals.
struct TrialRows {
  Rows rows;
  Figure fitted = Reason::absent;
  Figure residual = Reason::absent;
  Trial trial;
};

/// `first` and `count` choose among the rows of the fit. The sums are over all of them.
TrialRows rows_of_line(const Model& model, const Line& line, std::size_t first, std::size_t count);

/// A fit that has come this share of the way from the flat line to least squares.
struct Turn {
  double share = 1;
};

/// This is for any model.
Trial turn_from_flat(const Model& model, const Turn& turn);

/// The lines that share one residual sum of squares: an ellipse around the best.
struct Contour {
  double ss_residual;
  std::vector<double> heights;  // At x̄. Against the intercept, years would give only a streak.
  std::vector<double> slopes;
};

struct Surface {
  double mean_x = 0;
  Line best;
  Line start;  // Visibly worse, to improve on.
  std::vector<Contour> contours;
};

Surface surface_of(const Model& model);

}  // namespace sumsq
