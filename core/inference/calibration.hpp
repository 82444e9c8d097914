#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

// x from y, by the first-order formulas of Miller and Miller and the limits of ICH Q2.
namespace sumsq {

/// The x at which the line reaches some height, in the units of the model's one term.
struct Crossing {
  Figure estimate = Reason::absent;
  Figure std_error = Reason::absent;
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
};

struct Calibration {
  std::string x;
  std::string y;                 // The column that readings are of.
  std::vector<double> readings;  // As the response has them, after any transform.
  Figure mean_reading = Reason::absent;
  Figure weight = Reason::absent;  // Of one reading.
  Crossing sample;
  /// If x is a logarithm: what of, and the sample in those units, without a standard error.
  std::optional<std::string> unlogged_x;
  Crossing unlogged;
  Crossing x_intercept;  // As standard additions use it: at 0 exactly, with no reading.
  Figure detection_limit = Reason::absent;
  Figure quantification_limit = Reason::absent;
  bool slope_is_significant = false;
  bool is_extrapolated = false;
  /// Whether the sample's x is under each of the two limits.
  bool is_below_detection = false;
  bool is_below_quantification = false;
};

/// Whether the model is a straight line in one numeric term.
bool can_calibrate(const Model& model);

/// `readings` are of one sample, as typed. Refuses a model that is no line.
Calibration calibrate(const Model& model, double level, const std::optional<std::string>& readings,
                      std::optional<double> stated_weight);

}  // namespace sumsq
