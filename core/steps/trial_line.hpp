// Supports "Try your own line" by computing the sums of squares of any line that the user draws.
// Unless noted otherwise, results are empty for a model that is not a simple linear regression.
#pragma once

#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/breakdown.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

struct Line {
  double intercept = 0;
  double slope = 0;
};

/// The sums of squares of an arbitrary line. They satisfy SST = ss_model + ss_residual + cross, and
/// the cross-product term is 0 for the least-squares line.
struct Trial {
  Figure ss_model = Reason::absent;
  Figure ss_residual = Reason::absent;
  /// The sum ss_model + ss_residual, which equals SST only when `cross` is 0.
  Figure both = Reason::absent;
  Figure cross = Reason::absent;
  /// The amount by which `ss_residual` exceeds its least-squares minimum.
  Figure excess = Reason::absent;
};

Trial try_line(const Model& model, const Line& line);

/// The row-by-row table for a line that the user drew, with the totals of that line's fitted values
/// and residuals.
struct TrialRows {
  Rows rows;
  Figure fitted = Reason::absent;
  Figure residual = Reason::absent;
  Trial trial;
};

/// Returns the table for `line`, limited to `count` rows of the fit starting at index `first`. The
/// totals always cover every row of the fit.
TrialRows rows_of_line(const Model& model, const Line& line, std::size_t first, std::size_t count);

/// A fit partway between the horizontal line ŷ = ȳ (`share` = 0) and the least-squares fit (`share`
/// = 1). Its fitted values are ȳ + share × (ŷ − ȳ).
struct Turn {
  double share = 1;
};

/// Returns the sums of squares of a fit partway between the horizontal line and the least-squares
/// fit. It works for any model, and not only for a simple linear regression.
Trial turn_from_flat(const Model& model, const Turn& turn);

/// A contour of the residual sum of squares. The lines that share one value of that sum form an
/// ellipse around the least-squares line, in the plane of slope and height.
struct Contour {
  double ss_residual;
  /// Each line's height at x̄. The plot uses this and not the intercept, because for x far from 0
  /// (such as years) the ellipse would collapse into a thin streak.
  std::vector<double> heights;
  std::vector<double> slopes;
};

struct Surface {
  double mean_x = 0;
  Line best;
  /// The line from which the user starts. It is visibly worse than the least-squares line, so that
  /// there is something to improve.
  Line start;
  std::vector<Contour> contours;
};

Surface surface_of(const Model& model);

}  // namespace sumsq
