// Variable selection: best subsets, and forward, backward and stepwise search.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/selection/stepwise.hpp"

// Every candidate model is fitted to the same rows as the full model. The dummy variables of a
// category enter and leave together, and a main effect stays for as long as an interaction that
// contains it does.
namespace sumsq {

struct SubModelFit {
  /// The labels of the model's terms as R spells them, in the formula's order.
  std::vector<std::string> terms;
  /// The names of the same terms as they are shown to the user.
  std::vector<std::string> names;
  std::string formula;
  std::size_t coefficients = 0;
  Figure ss_residual;
  Figure r_squared;
  Figure adj_r_squared;
  Figure cp;
  Figure aic;
  Figure bic;
  /// In a stepwise search, these give the term that was added to or removed from the previous
  /// model, and the partial F test of that step.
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

/// Runs variable selection on the model's terms. Throws a `Refusal` if the model is unsuitable, for
/// example if it has too many terms or if dropping one term would change the coding of another.
Selection select_terms(const Model& model, Selecting method, Criterion by);

}  // namespace sumsq
