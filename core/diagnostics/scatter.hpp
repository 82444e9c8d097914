#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// The response against the only predictor or, with several, against the fitted values. Either
/// way the fitted values lie on a straight line.
struct Scatter {
  std::optional<std::string> predictor;
  std::vector<std::size_t> row;
  std::vector<double> x;
  std::vector<double> observed;
  std::vector<double> fitted;
};

Scatter make_scatter(const Model& model);

}  // namespace sumsq
