// Parses numbers that are typed outside a table, for example in an answer or a hypothesis, and
// decides what a comma in them means.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/numeric/wide.hpp"
#include "core/reading.hpp"

namespace sumsq {

/// The clues that help to decide whether a comma in a typed number is a decimal mark.
struct NumberContext {
  /// The decimal mark of the user's language.
  std::optional<DecimalMark> usual_mark;
  /// The decimal mark of the other numbers that the user gave.
  std::optional<DecimalMark> data_mark;
  /// The largest magnitude among comparable values. Reading a comma as a thousands separator is
  /// doubtful if the result would be more than ten times this.
  double largest = std::numeric_limits<double>::infinity();

  bool expects_comma() const {
    return usual_mark == DecimalMark::comma || data_mark == DecimalMark::comma;
  }
};

enum class CommaIs {
  decimal_mark,
  thousands,
  /// The comma separates two numbers, as in `1,2,3` and `2.5,4`.
  separator,
  /// The comma could be a decimal mark or separate two numbers, as in `2,5` from an English user.
  /// The caller decides by whether a list is allowed there.
  decimal_or_separator,
  unclear,
};

/// Decides what the commas mean in a run of digits such as `1,250`. Every input for typed numbers
/// uses this rule, so that they all agree.
CommaIs meaning_of_comma(std::string_view word, const NumberContext& context);

/// Returns whether groups of digits, such as "1" and "250", are plausibly one number with thousands
/// separators.
bool are_thousands(std::span<const std::string_view> groups, const NumberContext& context);

/// A typed number, with the rounding error that its digits allow.
struct Typed {
  Wide value;
  /// Half a unit in the last typed digit, such as 0.005 for 1.23. It is 0 for a fraction such as
  /// 1/3.
  Wide slack;

  bool agrees_with(const Wide& other) const;
};

/// Returns whether a word in an exercise stands for a value that is not given. Examples are ?, ___,
/// XX, NA and a bound such as <0.001.
bool is_blank_mark(std::string_view word);

/// Returns the possible values of a typed decimal, percentage or fraction. There are two for an
/// ambiguous number such as `1,250`, unless `mark` is given, and none if the text is not a number.
std::vector<Typed> read_typed(std::string_view text, std::optional<DecimalMark> mark = {});

}  // namespace sumsq
