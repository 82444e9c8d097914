// Reads the hypotheses that an exercise without data asks to test.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formula/restrictions.hpp"
#include "core/given/statements.hpp"

namespace sumsq {

/// Collects the hypotheses among an exercise's given values, such as "H1: β1 > 1", and any
/// statement of the slope's sign, such as "r < 0". It uses the same parser of
/// hypotheses as a fit to data.
class Claims {
 public:
  /// `facts` may name the terms, as in term[1] = age, and a hypothesis may then use those names.
  Claims(const GivenRequest& request, const std::vector<Stated>& facts);

  /// Removes any hypotheses and signs from a line, keeps them, and returns the rest of the line.
  std::string take_from(std::string_view line);

  /// Returns the claims so far as given values, so that "H1: b2 > 1" becomes claimedValue[2] = 1
  /// and alternative = greater. Refuses a hypothesis that is not about exactly one coefficient.
  std::vector<Stated> statements() const;

 private:
  struct Reading {
    std::vector<Restriction> restrictions;
    /// True if the hypothesis uses a name such as "slope", which only a simple regression has.
    bool needs_line;
  };

  Reading read(std::string_view text) const;
  std::vector<Restriction> read_if_possible(std::string_view text) const;
  void add_labelled(std::string_view item, Role role);
  bool take_unlabelled(std::string_view item);
  bool continues_null(std::string_view item) const;

  HypothesisContext of_any_model_;
  HypothesisContext of_line_;
  /// The text of each test with its labels. One text may hold both sides, as "H0: b = 1 H1: b > 1".
  std::vector<std::string> hypotheses_;
  bool awaits_other_side_ = false;
  Role last_role_ = Role::unsaid;
  std::vector<Stated> signs_;
};

}  // namespace sumsq
