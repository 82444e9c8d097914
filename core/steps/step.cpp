#include "core/steps/step.hpp"

#include <utility>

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

Expression operator+(Expression a, Expression b) {
  return apply(Operation::add, std::move(a), std::move(b));
}

Expression operator-(Expression a, Expression b) {
  return apply(Operation::subtract, std::move(a), std::move(b));
}

Expression operator*(Expression a, Expression b) {
  return apply(Operation::multiply, std::move(a), std::move(b));
}

Expression operator/(Expression a, Expression b) {
  return apply(Operation::divide, std::move(a), std::move(b));
}

Expression square(Expression a) { return apply(Operation::square, std::move(a)); }

Expression root(Expression a) { return apply(Operation::root, std::move(a)); }

Expression logarithm(Expression a) { return apply(Operation::logarithm, std::move(a)); }

Expression power(Expression base, Expression exponent) {
  return apply(Operation::power, std::move(base), std::move(exponent));
}

Expression constant(double value) { return {.constant = value}; }

}  // namespace sumsq
