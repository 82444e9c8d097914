// Turns the name of a question, such as `slope` or `prediction(24)`, into the quantity that answers
// it.
#pragma once

#include <boost/describe/enum.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/exercise/figures.hpp"

namespace sumsq {

/// The multiple-choice questions. Saved lessons store these names, so they must not change.
BOOST_DEFINE_ENUM_CLASS(Choice, decision, model_decision, slope_meaning, r_squared_meaning,
                        interval_for_mean, interval_for_one)

/// One question of an exercise, with the quantity that answers it.
struct Item {
  std::string name;
  /// The quantity that is asked for or, in a multiple-choice question, that it is about.
  QuantityId id;
  std::optional<Choice> choice;
  /// The predictors' values that the question is asked at, such as the 24 of `prediction(24)`.
  std::vector<Stated> at;
  Figures* figures;
};

class Examiner {
 public:
  Examiner(const ProblemData& problem_data, Method method);

  /// Refuses a name that is unknown, or that has no answer in this problem. The item points into
  /// the examiner, and must not outlive it.
  Item item(const std::string& name);
  Figures& figures(const std::string& at = {});
  /// Returns the fit, or null for an exercise without data.
  FittedProblem* fitted() const { return fitted_.get(); }
  /// Returns the name and the cell of each predictor in a row of the table. Rows count from 1.
  std::vector<Stated> place_of(std::size_t row) const;

 private:
  QuantityId id_for(std::string_view name);
  void settle_place(Item& item, std::string at);
  std::size_t row_at(const std::string& at, const std::string& name) const;

  std::optional<GivenRequest> given_;
  Method method_;
  std::unique_ptr<FittedProblem> fitted_;
  std::map<std::string, std::unique_ptr<Figures>> figures_;
};

}  // namespace sumsq
