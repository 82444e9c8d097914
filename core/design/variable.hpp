#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/design/scale.hpp"
#include "core/formula/syntax.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// A numeric variable of a formula, such as x or log(x), on the rows that the fit keeps.
/// It reads from the table and from `rows`, which must outlive it.
class Variable {
 public:
  /// Refuses a row where the variable has no value, such as the log of 0.
  Variable(const Syntax& syntax, const Table& table, std::span<const std::uint32_t> rows);

  const Scale& scale() const { return scale_; }

  /// The scaled values of `count` kept rows.
  void fill(std::size_t first, std::size_t count, Block& block) const;

 private:
  void read(const Numbers& numbers);
  void compute(const Syntax& syntax, const Table& table);
  void scale_to(double largest, double magnitude);

  std::span<const std::uint32_t> rows_;
  const Numbers* numbers_ = nullptr;
  std::vector<DoubleDouble> computed_;
  double shrink_ = 1;  // A power of two.
  Scale scale_;
};

}  // namespace sumsq
