#include "core/steps/step.hpp"

#include <numbers>
#include <utility>

#include "core/steps/fraction.hpp"

namespace sumsq {
namespace {

Expression apply(Operation operation, Expression operand) {
  Expression result{operation};
  result.operands.push_back(std::move(operand));
  return result;
}

Expression apply(Operation operation, Expression a, Expression b) {
  Expression result = apply(operation, std::move(a));
  result.operands.push_back(std::move(b));
  return result;
}

}  // namespace

Quantity quantity_of(const QuantityId& id, const Figure& value, bool with_fraction) {
  Quantity result{id, value};
  const Wide& number = result.value.value();
  if (number.is_zero()) return result;
  if (with_fraction) result.fraction = short_fraction(number);
  if (std::abs(number.to_double()) < 1e-300) result.log10 = log(abs(number)) / std::numbers::ln10;
  return result;
}

Expression operator+(Expression a, Expression b) {
  return apply(Operation::add, std::move(a), std::move(b));
}

Expression operator-(Expression a, Expression b) {
  return apply(Operation::subtract, std::move(a), std::move(b));
}

Expression operator-(Expression a) { return apply(Operation::negate, std::move(a)); }

Expression operator*(Expression a, Expression b) {
  return apply(Operation::multiply, std::move(a), std::move(b));
}

Expression operator/(Expression a, Expression b) {
  return apply(Operation::divide, std::move(a), std::move(b));
}

Expression square(Expression a) { return apply(Operation::square, std::move(a)); }

Expression root(Expression a) { return apply(Operation::root, std::move(a)); }

Expression absolute(Expression a) { return apply(Operation::absolute, std::move(a)); }
Expression logarithm(Expression a) { return apply(Operation::logarithm, std::move(a)); }

Expression power(Expression base, Expression exponent) {
  return apply(Operation::power, std::move(base), std::move(exponent));
}

Expression constant(double value) { return {.constant = value}; }

Expression leaf(const QuantityId& id) {
  return {.operation = Operation::quantity, .quantity = Quantity{id}};
}

std::vector<QuantityId> leaves_of(const Expression& formula) {
  if (formula.quantity) return {formula.quantity->id};
  std::vector<QuantityId> ids;
  for (const Expression& operand : formula.operands) {
    for (const QuantityId& id : leaves_of(operand)) ids.push_back(id);
  }
  return ids;
}

}  // namespace sumsq
