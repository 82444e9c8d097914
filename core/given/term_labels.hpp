// Works out from a printed label, such as `log(price)`, `sexmale` or `2.region#c.age`, which
// variables a term is made of. A label that is not understood for certain is marked as `other`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/printout/marks.hpp"

namespace sumsq {

/// One of the variables that are multiplied to give a term. `age:sexmale` has two.
struct TermFactor {
  enum class Is {
    /// A variable that is not transformed. It may still be a dummy variable coded by hand.
    number,
    dummy,
    logarithm,
    standardized,  // R's scale(x).
    power,
    other,
  };
  Is is = Is::other;
  /// The factor as it is printed or, for a dummy variable, the name of its categorical variable.
  std::string text;
  /// The variable inside, such as x for log(x) or x². It is empty for `other`.
  std::string variable;
  std::string level;  // The category in which a dummy variable is 1.
  double base = 0;    // The base of a logarithm, or 0 if the label leaves it open.
};

using TermFactors = std::vector<TermFactor>;

class LabelReader {
 public:
  /// `labels` are the printed names of all the model's terms. `printout` is empty if the values
  /// were typed by hand and not pasted from a program.
  LabelReader(const Printout& printout, std::vector<std::string> labels);

  TermFactors factors_of(std::string_view label) const;

  /// Reads a row that stands under a heading, as "Male" stands under "sex#c.age" in Stata.
  TermFactors factors_of(const CategoryRow& row) const;

 private:
  TermFactor factor_of(std::string_view text) const;
  TermFactor as_r_dummy(std::string_view text) const;

  Program program_;
  std::vector<std::string> labels_;
  /// The variables in R's `Call`. They show that `sexmale` is the category male of sex.
  std::vector<std::string> formula_variables_;
  /// The right side of the formula in R's `Call`, as it was printed.
  std::string formula_;
  bool has_own_contrasts_ = false;
};

/// Whether the term `label` seems to be computed from `variable`, as `expersq`, `sq_exper` and
/// `femexper` are from `exper`. `variables` are all those of the model. In doubt the answer is yes,
/// which only omits a coefficient's interpretation, whereas a wrong no would show a false one.
bool seems_made_from(std::string_view label, std::string_view variable,
                     std::span<const std::string> variables);

}  // namespace sumsq
