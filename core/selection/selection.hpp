#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/selection/stepwise.hpp"

// Choosing among a model's terms. Every candidate is on the full model's rows, a category moves as
// one term, and a term stays while its interaction does.
namespace sumsq {

struct SubModelFit {
  std::vector<std::string> terms;  // As R names them, in the formula's order.
  std::vector<std::string> names;  // As a reader knows them.
  std::string formula;
  std::size_t coefficients = 0;
  Figure ss_residual;
  Figure r_squared;
  Figure adj_r_squared;
  Figure cp;
  Figure aic;
  Figure bic;
  /// Along a path: the step from the model before, and its partial F test.
  std::optional<std::string> added;
  std::optional<std::string> removed;
  Figure f = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
};

struct Selection {
  Selecting method;
  Criterion by;
  std::vector<SubModelFit> models;
  std::vector<std::string> chosen;
  std::size_t chosen_index = 0;
};

/// Refuses a model whose terms cannot be taken apart, or are too many.
Selection select_terms(const Model& model, Selecting method, Criterion by);

}  // namespace sumsq
