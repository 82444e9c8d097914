// Represents a worked step as data: a quantity, and its formula as a tree. Symbols, sentences and
// rounding are chosen in lib/.
#pragma once

#include <boost/describe/enum.hpp>
#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/inference/decision.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

class Kind;

/// Identifies one quantity, such as the residual of row 3. Unused indexes are 0.
struct QuantityId {
  const Kind* kind = nullptr;
  std::size_t row = 0;   // The row of the data, counted from 1.
  std::size_t term = 0;  // A design column: 0 is the intercept, then the predictors.
  /// A further index, whose meaning depends on the kind. It may be the column of a matrix entry, or
  /// say which of several tests a critical value belongs to.
  std::size_t other = 0;

  auto operator<=>(const QuantityId&) const = default;
};

struct Fraction {
  double numerator;
  double denominator;
};

struct Quantity {
  QuantityId id;
  Figure value;
  /// The exact value, if it is a short fraction such as 65/6 that has no short decimal form.
  std::optional<Fraction> fraction;
  /// The base-10 logarithm of a value that is too small for a double, such as a tiny p-value.
  std::optional<double> log10;
};

Quantity quantity_of(const QuantityId& id, const Figure& value, bool with_fraction);

/// The operation at a node of a formula. The comments list the operands where they are not obvious.
BOOST_DEFINE_ENUM_CLASS(Operation, quantity, constant,
                        add,  // Any number of operands.
                        subtract, multiply, divide, square, root,
                        sum,         // A sum over the rows, which is written with Σ.
                        ellipsis,    // The operands left out of a long `add` or `sum`.
                        t_tail,      // P(|T| ≥ |t|), from t and df.
                        f_tail,      // P(F ≥ f), from f and both df.
                        t_critical,  // Two-sided, from the confidence level and df.
                        t_above,     // P(T ≥ t), from t and df.
                        t_below, chi_tail, logarithm, power, negate, absolute,
                        t_quantile,  // From the probability below it, and df.
                        f_quantile, chi_quantile)

struct Expression {
  Operation operation = Operation::constant;
  std::vector<Expression> operands;
  std::optional<Quantity> quantity;
  double constant = 0;
};

/// A cell of the user's table that a value was read or computed from.
struct Source {
  std::string column;
  std::string text;
};

/// Points on a density curve, for a plot that shades the tail to the left of `below` and the tail
/// to the right of `above`. Those two limits may lie outside the range of `x`.
struct TailArea {
  Law law;
  std::vector<double> x;
  std::vector<double> density;
  std::optional<double> below;
  std::optional<double> above;
};

/// One step of a worked solution: a statistic and the formula that gives it, such as b₁ = Sxy /
/// Sxx. The result is taken from the fit and never recomputed from the formula, so it matches the
/// output tables. Data values and counts have no formula.
struct Step {
  Quantity result;
  std::optional<Expression> formula;
  std::vector<Source> sources;
  std::optional<TailArea> tail;
  /// The names that the step's sentence needs: the term that it is about, and then the terms of any
  /// models that it compares.
  std::vector<std::string> names;
};

Expression operator+(Expression a, Expression b);
Expression operator-(Expression a, Expression b);
Expression operator-(Expression a);
Expression operator*(Expression a, Expression b);
Expression operator/(Expression a, Expression b);
Expression square(Expression a);
Expression root(Expression a);
Expression absolute(Expression a);
Expression logarithm(Expression a);
Expression power(Expression base, Expression exponent);
Expression constant(double value);
Expression leaf(const QuantityId& id);

/// Returns the quantities in a formula. A quantity that is used twice is listed twice.
std::vector<QuantityId> leaves_of(const Expression& formula);

}  // namespace sumsq
