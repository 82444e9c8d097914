// Gives the values and the worked steps of a problem in one way, whether it has a table of data or
// only given values.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/check/check.hpp"
#include "core/exercise/problem_data.hpp"

namespace sumsq {

/// The quantities of one problem, including its prediction at one set of the predictors' values.
class Figures {
 public:
  Figures() = default;
  Figures(const Figures&) = delete;
  Figures& operator=(const Figures&) = delete;
  virtual ~Figures() = default;

  /// Gives each step as a student would work it. Nobody finds a multiple regression's coefficients
  /// by hand, so those have no formula. The function must not outlive this object.
  StepOf steps();
  std::optional<Wide> value_of(const QuantityId& id);
  /// Returns the step as a solution shows it, with the middle of a long sum left out.
  virtual SolvedStep shown(const QuantityId& id) = 0;
  virtual std::optional<Range> allowed(const QuantityId& /*id*/) const { return std::nullopt; }
  /// Replaces the label of a printout's term by its index, so that `t[age]` becomes `t[2]`.
  virtual std::string numbered(const std::string& name) const { return name; }
  virtual bool has_plain_meaning(std::size_t term) const = 0;

  /// The predictors' values at which the prediction is made.
  std::vector<Stated> place;
  /// In a weighted fit, the values that set the weight of the predicted observation: those of any
  /// columns that only the weights use, or else the weight w₀ itself.
  std::vector<Stated> weight;

 private:
  virtual Step worked(const QuantityId& id) = 0;
  const Step& kept(const QuantityId& id);

  std::map<QuantityId, Step> steps_;
};

/// `at` says where to predict, as in "24", "24, 3" or "hours=24", and may be empty. In an exercise
/// without data, a second unnamed value is the observed y. The fit must outlive its figures.
std::unique_ptr<Figures> figures_of(const FittedProblem& fitted, const std::string& at,
                                    Method method);
std::unique_ptr<Figures> figures_of(const GivenRequest& given, const std::string& at);

}  // namespace sumsq
