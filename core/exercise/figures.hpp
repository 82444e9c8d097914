#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/check/check.hpp"
#include "core/exercise/problem_data.hpp"

namespace sumsq {

/// The figures of a problem data, with at most one place to predict at.
class Figures {
 public:
  Figures() = default;
  Figures(const Figures&) = delete;
  Figures& operator=(const Figures&) = delete;
  virtual ~Figures() = default;

  /// The step as a student works it. Nobody works a multiple regression's coefficients by hand, so
  /// those have no formula. The result lasts as long as this does.
  StepOf steps();
  std::optional<Wide> value_of(const QuantityId& id);
  /// The step as a solution shows it.
  virtual SolvedStep shown(const QuantityId& id) = 0;
  virtual std::optional<Range> allowed(const QuantityId& /*id*/) const { return std::nullopt; }
  /// With any term that a printout names in brackets given by its number.
  virtual std::string numbered(const std::string& name) const { return name; }
  virtual bool has_plain_meaning(std::size_t term) const = 0;

  std::vector<Stated> place;
  /// The values that give a new observation there its weight, where `place` alone does not.
  std::vector<Stated> weight;

 private:
  virtual Step worked(const QuantityId& id) = 0;
  const Step& kept(const QuantityId& id);

  std::map<QuantityId, Step> steps_;
};

/// `at` is such as "24", "24, 3" or "hours=24", and may be empty. Without data, a second value
/// that has no name is the observed y. The fit must outlive its figures.
std::unique_ptr<Figures> figures_of(const FittedProblem& fitted, const std::string& at,
                                    Method method);
std::unique_ptr<Figures> figures_of(const GivenRequest& given, const std::string& at);

}  // namespace sumsq
