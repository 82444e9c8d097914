// Calibration (inverse prediction), which estimates x from measured values of y. It uses the
// first-order formulas of Miller and Miller, and the detection and quantification limits of ICH Q2.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The x at which the fitted line reaches a given y, with its standard error and confidence
/// interval. If the predictor is transformed, as in log(x), these are on the transformed scale.
struct Crossing {
  Figure estimate = Reason::absent;
  Figure std_error = Reason::absent;
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
};

struct Calibration {
  std::string x;
  /// The name of the table column that the sample's readings are values of.
  std::string y;
  /// The sample's readings on the scale of the response. If the response is log(y), these are the
  /// logarithms.
  std::vector<double> readings;
  Figure mean_reading = Reason::absent;
  /// The precision weight of a single reading.
  Figure weight = Reason::absent;
  Crossing sample;
  /// If the predictor is a logarithm such as log(dose), `unlogged_x` is "dose". `unlogged` is then
  /// the sample's estimate and interval back-transformed to dose, with no standard error.
  std::optional<std::string> unlogged_x;
  Crossing unlogged;
  /// The x at which the line crosses y = 0, as used in the method of standard additions. That y is
  /// exact, so the standard error includes no error of measurement.
  Crossing x_intercept;
  Figure detection_limit = Reason::absent;
  Figure quantification_limit = Reason::absent;
  bool slope_is_significant = false;
  bool is_extrapolated = false;
  /// Whether the sample's estimated x is below the limit of detection, and below the limit of
  /// quantification.
  bool is_below_detection = false;
  bool is_below_quantification = false;
};

/// Returns whether the model is a straight line in one numeric term, as calibration requires.
bool can_calibrate(const Model& model);

/// Estimates x from `readings`, the user's text with repeated measurements of one sample. Throws a
/// `Refusal` if the model is not a straight line.
Calibration calibrate(const Model& model, double level, const std::optional<std::string>& readings,
                      std::optional<double> stated_weight);

}  // namespace sumsq
