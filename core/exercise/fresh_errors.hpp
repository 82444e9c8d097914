// Makes a student's own variant of a table by drawing new random errors for the response.
#pragma once

#include <vector>

#include "core/exercise/problem_data.hpp"
#include "core/numeric/random.hpp"

namespace sumsq {

/// Draws each response as its fitted value plus a normal error whose standard deviation is the
/// fit's s. The new values have the column's decimals and stay near its range. They keep the sign
/// of the data, and stay under a natural ceiling such as 1 or 100 if the data do.
class FreshErrors {
 public:
  /// Refuses a response that is not a monotonic function of a single column, or whose column is
  /// also used by a predictor or the weights. `source` must outlive this object.
  explicit FreshErrors(const FittedProblem& source);

  ShownTable operator()(Random& random) const;

 private:
  /// These convert between the response and a `count`, which is a value of its column in units of
  /// the last decimal place. With two decimals, 3.25 has the count 325.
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
