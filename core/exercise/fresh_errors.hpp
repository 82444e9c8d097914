#pragma once

#include <vector>

#include "core/exercise/problem_data.hpp"
#include "core/numeric/random.hpp"

namespace sumsq {

/// Draws the response again, as its fitted value plus a normal error of the fit's own size. It is
/// written to the column's decimals, and stays near the column's range: on the same side of 0, and
/// under a ceiling such as 1 or 100 that the data keep under.
class FreshErrors {
 public:
  /// Refuses a response that is not a rising or falling function of one column of its own.
  /// The source must outlive it.
  explicit FreshErrors(const FittedProblem& source);

  ShownTable operator()(Random& random) const;

 private:
  /// The column's values are counted in its last decimal place.
  double response_at(double count) const;
  double count_for(double response) const;
  void find_range();

  const Model* model_;
  const Column* column_;
  ShownTable table_;
  std::vector<double> fitted_;
  double sigma_;
  double per_unit_;
  double least_ = 0;
  double most_ = 0;
};

}  // namespace sumsq
