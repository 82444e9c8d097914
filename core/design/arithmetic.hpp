#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/design/evaluated.hpp"
#include "core/design/series.hpp"
#include "core/formula/syntax.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// What a formula's expressions are bound to.
struct Scope {
  const Table& table;
  /// How often each row of the table counts in scale(), mean() and poly(). As in R, a row that is
  /// dropped for another column's sake still counts. Empty while a formula is only being checked,
  /// and when it computes nothing.
  std::vector<std::uint32_t> counts;
};

/// An expression's values on the rows that count.
struct Known {
  std::vector<Evaluated> values;
  std::vector<std::uint32_t> counts;

  Wide sum(const std::function<Wide(const Evaluated&)>& term) const;
};

/// A call's arguments, matched by name and then by position. The first is required.
class Arguments {
 public:
  Arguments(const Syntax& call, std::initializer_list<std::string_view> names);

  const Syntax* operator[](std::size_t index) const { return given_[index]; }
  bool flag(std::size_t index, bool otherwise) const;
  [[noreturn]] void refuse() const;

 private:
  const Syntax& call_;
  std::vector<const Syntax*> given_;
};

/// An expression such as log(x) or I(a / b), bound to a table's columns. Means and standard
/// deviations in it are fixed when it is bound, so predictions use those of the fitted data.
class Arithmetic {
 public:
  /// Refuses unknown columns and functions, text, and syntax that is not arithmetic.
  Arithmetic(const Syntax& syntax, const Scope& scope);

  /// These throw `NoValue`.
  Evaluated at(std::size_t row) const;
  Evaluated at(const Point& point) const;

  Known known_values(const Scope& scope) const;

 private:
  using Function = Evaluated (*)(const Evaluated&);

  Arithmetic(const Evaluated& constant, char joined_by)
      : joined_by_(joined_by), constant_(constant) {}

  void bind_call(const Syntax& call, const Scope& scope);
  void bind_moments(const Syntax& call, const Scope& scope);
  bool is_missing(std::size_t row) const;
  template <class Place>
  Evaluated evaluate(const Place& place) const;

  char joined_by_ = 0;
  Evaluated constant_;
  const Column* column_ = nullptr;
  std::vector<Arithmetic> parts_;  // Folded from the left.
  Function function_ = nullptr;    // Applied last.
};

}  // namespace sumsq
