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

/// An expression's values on the rows that count.
struct Known {
  std::vector<Evaluated> values;
  std::vector<std::uint32_t> counts;

  Wide sum(const std::function<Wide(const Evaluated&)>& term) const;
};

/// Whether it may have a value where one of its columns has none, as TRUE | NA does.
bool can_ignore_missing(const Syntax& syntax);

/// An expression such as log(x) or I(a > b), bound to a table's columns. Means and standard
/// deviations in it are fixed when it is bound, so predictions use those of the fitted data.
class Arithmetic {
 public:
  /// Refuses unknown columns and functions, text, and syntax that is not arithmetic.
  Arithmetic(const Syntax& syntax, const Scope& scope);

  /// These throw `NoValue`. A missing value is NaN, and spreads as it does in R.
  Evaluated at(std::size_t row) const;
  Evaluated at(const Point& point) const;

  Known known_values(const Scope& scope) const;

 private:
  enum class Form {
    fold,    // The parts from the left, and then the function.
    choice,  // The second part where the first is true, and otherwise the third.
    all,
    any,
    is_missing,  // Of the column.
    is_among,    // The column's cell is one of the words.
  };

  explicit Arithmetic(const Evaluated& constant, char joined_by = 0)
      : joined_by_(joined_by), constant_(constant) {}
  void bind(const Syntax& syntax, const Scope& scope);
  void bind_operation(const Syntax& syntax, const Scope& scope, char joint);
  void bind_name(const Syntax& name, const Scope& scope);
  void bind_call(const Syntax& call, const Scope& scope);
  void bind_moments(const Syntax& call, const Scope& scope);
  // In comparisons.cpp.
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
  Function function_ = nullptr;  // Applied last.
};

}  // namespace sumsq
