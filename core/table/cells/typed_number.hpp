#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/numeric/wide.hpp"
#include "core/reading.hpp"

namespace sumsq {

/// What is known about how the person who typed a number writes numbers.
struct NumberContext {
  std::optional<DecimalMark> usual_mark;  // Of their language.
  std::optional<DecimalMark> data_mark;   // Of the other numbers that they gave.
  /// The size of the values that this one is among. Thousands far beyond it are doubted.
  double largest = std::numeric_limits<double>::infinity();

  bool expects_comma() const {
    return usual_mark == DecimalMark::comma || data_mark == DecimalMark::comma;
  }
};

enum class CommaIs {
  decimal_mark,
  thousands,
  separator,             // As in 1,2,3 and 2.5,4.
  decimal_or_separator,  // As in 2,5 in English. Only what may stand in its place can tell.
  unclear,
};

/// The one rule for the commas in a run of digits such as 1,250, wherever it is typed.
CommaIs meaning_of_comma(std::string_view word, const NumberContext& context);

/// Whether the groups are one number with its thousands set apart, as 1 and 250 may be.
bool are_thousands(std::span<const std::string_view> groups, const NumberContext& context);

/// A number with the precision that its digits claim.
struct Typed {
  Wide value;
  Wide slack;  // Half its last digit. A fraction has none.

  bool agrees_with(const Wide& other) const;
};

/// Whether an exercise leaves the value open: with ?, ___ or XX, or as a bound such as <0.001.
bool is_blank_mark(std::string_view word);

/// What a decimal, a percentage or a fraction can mean: two things for 1,250, unless `mark` is
/// given, and nothing for what is no number.
std::vector<Typed> read_typed(std::string_view text, std::optional<DecimalMark> mark = {});

}  // namespace sumsq
