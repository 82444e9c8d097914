#pragma once

#include <boost/describe/enum.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/exercise/figures.hpp"

// From the name of a question, such as slope or prediction(24), to the figure that answers it.
namespace sumsq {

/// The questions that are answered by choosing. Lessons keep these names.
BOOST_DEFINE_ENUM_CLASS(Choice, decision, model_decision, slope_meaning, r_squared_meaning,
                        interval_for_mean, interval_for_one)

struct Item {
  std::string name;
  /// For a choice, the figure that it is about.
  QuantityId id;
  std::optional<Choice> choice;
  /// The values that the name states in round brackets.
  std::vector<Stated> at;
  Figures* figures;
};

class Examiner {
 public:
  Examiner(const ProblemData& problem_data, Method method);

  /// Refuses a name that is unknown, or that has no answer here. It lasts as long as the examiner.
  Item item(const std::string& name);
  Figures& figures(const std::string& at = {});
  /// Null without data.
  FittedProblem* fitted() const { return fitted_.get(); }
  /// The predictors' cells in a row of the table, from 1.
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
