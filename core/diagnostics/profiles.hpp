// Prediction profiles (effect plots), which show how the predicted mean changes with each predictor
// while the others are held fixed.
#pragma once

#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/meaning.hpp"

namespace sumsq {

/// The predicted mean response and its confidence band as one column of the table varies and the
/// other predictors are held fixed. NaN marks a point at which the model has no value.
struct Profile {
  /// The value at which this column is held in the profiles of the other columns: its mean or, for
  /// a category, its most frequent level.
  Condition held;
  bool is_date = false;
  /// The levels of a categorical column, which are plotted at x = 0, 1, 2 and so on. It is empty
  /// for a numeric column.
  std::vector<std::string> levels;
  std::vector<double> x;
  std::vector<double> fit;
  std::vector<double> lower;
  std::vector<double> upper;
};

/// Returns a profile for each table column that the predictors use. Predictions are filled in only
/// for the first 12 columns, and not for a category with more than 12 levels. A model with more
/// than 100 coefficients gets no profiles.
std::vector<Profile> make_profiles(const Model& model, double level);

}  // namespace sumsq
