#pragma once

#include <boost/describe/enum.hpp>
#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/inference/decision.hpp"
#include "core/numeric/figure.hpp"

// Worked steps as data. Symbols, sentences and rounding are chosen in lib/.
namespace sumsq {

class Kind;

/// Names one number. Unused indexes are 0.
struct QuantityId {
  const Kind* kind = nullptr;
  std::size_t row = 0;    // Among the data rows, from 1.
  std::size_t term = 0;   // A design column: 0 is the intercept, then the predictors.
  std::size_t other = 0;  // The second index of a matrix entry.

  auto operator<=>(const QuantityId&) const = default;
};

struct Fraction {
  double numerator;
  double denominator;
};

struct Quantity {
  QuantityId id;
  Figure value;
  std::optional<Fraction> fraction;  // The exact value, where that is short and not a decimal.
  std::optional<double> log10;       // Of a value too small for a double.
};

Quantity quantity_of(const QuantityId& id, const Figure& value, bool with_fraction);

BOOST_DEFINE_ENUM_CLASS(Operation, quantity, constant,
                        add,  // Any number of operands.
                        subtract, multiply, divide, square, root,
                        sum,         // Over the rows: like `add`, but written with Σ.
                        ellipsis,    // The operands left out of a long `add` or `sum`.
                        t_tail,      // P(|T| ≥ |t|), of t and df.
                        f_tail,      // P(F ≥ f), of f and both df.
                        t_critical,  // Of the level and df.
                        t_above,     // P(T ≥ t), of t and df.
                        t_below, chi_tail, logarithm, power, negate, absolute,
                        t_quantile,  // Of the chance below it, and the df.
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

/// A density, of which the parts below and above some values are shaded. They may lie past `x`.
struct TailArea {
  Law law;
  std::vector<double> x;
  std::vector<double> density;
  std::optional<double> below;
  std::optional<double> above;
};

/// How one quantity follows from others. The result is looked up, never recomputed from the tree,
/// so it is the very value that the tables show. Data and counts have no formula.
struct Step {
  Quantity result;
  std::optional<Expression> formula;
  std::vector<Source> sources;
  std::optional<TailArea> tail;
  std::vector<std::string> names;  // What the step is about: a term, then the terms of a model.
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

/// The quantities that a formula uses, as often as it uses them.
std::vector<QuantityId> leaves_of(const Expression& formula);

}  // namespace sumsq
