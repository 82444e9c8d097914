#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formula/restrictions.hpp"
#include "core/given/statements.hpp"

namespace sumsq {

/// Collects the hypotheses among an exercise's given values, such as "H1: β1 > 1", and any
/// statement of the slope's sign, such as "r < 0". The parser is the one that a fit uses.
class Claims {
 public:
  /// `facts` may name the terms, as in term[1] = age, and a hypothesis may then use those names.
  Claims(const GivenRequest& request, const std::vector<Stated>& facts);

  /// Takes the claims out of a line, and returns the rest of it.
  std::string take_from(std::string_view line);

  /// The claims so far, as given values. Refuses a hypothesis that is not about one coefficient.
  std::vector<Stated> statements() const;

 private:
  struct Reading {
    std::vector<Restriction> restrictions;
    bool needs_line;  // It uses a name such as "slope", which only a simple regression has.
  };

  Reading read(std::string_view text) const;
  std::vector<Restriction> read_if_possible(std::string_view text) const;
  void add_labelled(std::string_view item, Role role);
  bool take_unlabelled(std::string_view item);
  bool continues_null(std::string_view item) const;

  HypothesisContext of_any_model_;
  HypothesisContext of_line_;
  std::vector<std::string> hypotheses_;  // Each has its labels, and may have both its sides.
  bool awaits_other_side_ = false;
  Role last_role_ = Role::unsaid;
  std::vector<Stated> signs_;
};

}  // namespace sumsq
