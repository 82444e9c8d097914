#pragma once

#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/meaning.hpp"

namespace sumsq {

/// The predicted mean along one of the table's columns, with the others held. NaN marks where the
/// model has no value.
struct Profile {
  /// Where this column is held in the other profiles: at its mean, or its commonest level.
  Condition held;
  bool is_date = false;
  std::vector<std::string> levels;  // If it is a category. They stand at 0, 1, 2 and so on.
  std::vector<double> x;
  std::vector<double> fit;
  std::vector<double> lower;
  std::vector<double> upper;
};

/// One for each column among the predictors. Only the first few have a fit, and a category of
/// many levels has none. A very large model has no profiles.
std::vector<Profile> make_profiles(const Model& model, double level);

}  // namespace sumsq
