// Evaluates the expressions in a formula, such as log(x) or I(a > b), on a table's rows or at a new
// point.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/design/functions.hpp"
#include "core/design/scope.hpp"
#include "core/design/series.hpp"

namespace sumsq {

/// The non-missing values of an expression, with the frequency of each. They are the input to
/// mean(), sd(), scale() and poly().
struct NonMissingValues {
  std::vector<Evaluated> values;
  std::vector<std::uint32_t> counts;

  Wide sum(const std::function<Wide(const Evaluated&)>& term) const;
};

/// Returns whether an expression can have a value even though one of its columns is missing, as
/// `TRUE | NA` and `is.na(x)` do.
bool can_ignore_missing(const Syntax& syntax);

/// An expression such as log(x) or I(a > b), bound to a table's columns so that it can be
/// evaluated. Any mean or standard deviation in it is computed once, in the constructor, so
/// predictions use those of the fitted data.
class Arithmetic {
 public:
  /// Throws a `Refusal` for an unknown column or function, a text column used as a number, or
  /// syntax that is not arithmetic.
  Arithmetic(const Syntax& syntax, const Scope& scope);

  /// These evaluate the expression at a table row or at a new point. A missing value is NaN, and
  /// propagates as NA does in R. An undefined operation, such as log(0), throws `NoValue`.
  Evaluated at(std::size_t row) const;
  Evaluated at(const Point& point) const;

  NonMissingValues non_missing_values(const Scope& scope) const;

 private:
  enum class Form {
    fold,    // Combines the parts from left to right, and then applies `function_`.
    choice,  // Gives the second part if the first is true, and else the third (ifelse).
    all,
    any,
    is_missing,  // Tests whether the cell in `column_` is missing.
    is_among,    // Tests whether the cell in `column_` is one of `words_`.
  };

  explicit Arithmetic(const Evaluated& constant, char joined_by = 0)
      : joined_by_(joined_by), constant_(constant) {}
  void bind(const Syntax& syntax, const Scope& scope);
  void bind_operation(const Syntax& syntax, const Scope& scope, char joint);
  void bind_name(const Syntax& name, const Scope& scope);
  void bind_call(const Syntax& call, const Scope& scope);
  void bind_moments(const Syntax& call, const Scope& scope);
  // The next three methods handle comparisons, and are defined in comparisons.cpp.
  void bind_comparison(const Syntax& comparison, const Scope& scope);
  void bind_words(const Column& column, std::span<const Syntax> words, const Scope& scope);
  static Arithmetic compared_with(const Syntax& value, const Column* column, const Scope& scope);
  static Evaluated opposite(const Evaluated& truth);

  template <class Place>
  Evaluated evaluate(const Place& place) const;
  template <class Place>
  Evaluated combine(const Place& place) const;
  Evaluated cell(std::size_t row) const;
  Evaluated cell(const Point& point) const;

  Form form_ = Form::fold;
  char joined_by_ = 0;
  bool missing_is_false_ = false;
  Evaluated constant_;
  const Table* table_ = nullptr;
  const Column* column_ = nullptr;
  std::vector<std::string> words_;
  std::vector<Arithmetic> parts_;
  /// A function, such as log, that is applied last, to the value computed from the operands in
  /// `parts_`. It is null if there is none.
  Function function_ = nullptr;
};

}  // namespace sumsq
