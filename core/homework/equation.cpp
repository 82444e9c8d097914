#include "core/homework/equation.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include "core/formula/syntax.hpp"
#include "core/homework/names.hpp"
#include "core/numeric/decimal.hpp"

namespace sumsq {
namespace {

Operation function_named(std::string_view name) {
  if (name == "sqrt") return Operation::root;
  if (name == "log") return Operation::logarithm;
  if (name == "tTail") return Operation::t_tail;
  return name == "fTail" ? Operation::f_tail : Operation::t_critical;
}

Expression expression_of(const Syntax& syntax) {
  if (syntax.kind == Syntax::Kind::number)
    return constant(parse_decimal(syntax.text).value_or(Decimal{}).value);
  if (syntax.kind == Syntax::Kind::name)
    return syntax.text == "pi" ? constant(std::numbers::pi) : leaf(id_named(syntax.text));
  Expression result = expression_of(syntax.parts[0]);
  if (syntax.kind == Syntax::Kind::power) return square(std::move(result));
  if (syntax.kind == Syntax::Kind::sign) return -std::move(result);
  if (syntax.kind == Syntax::Kind::call) result = {function_named(syntax.text), {result}};
  for (std::size_t i = 1; i < syntax.parts.size(); ++i) {
    constexpr std::array operations{Operation::add, Operation::subtract, Operation::multiply,
                                    Operation::divide};
    const std::size_t sign = std::string_view("+-*/").find(syntax.parts[i].joined_by);
    if (sign < operations.size()) result = {operations[sign], {result}};
    result.operands.push_back(expression_of(syntax.parts[i]));
  }
  return result;
}

// What the operand at `place` must be for `node` to equal `value`.
std::optional<Expression> undo(const Expression& node, std::size_t place, Expression value,
                               const SignOf& sign_of) {
  const Expression& other = node.operands[node.operands.size() - 1 - place];
  const auto with_sign = [&](Expression size) -> std::optional<Expression> {
    const int sign = sign_of(node.operands[0]);
    if (sign == 0) return std::nullopt;
    return sign > 0 ? size : -std::move(size);
  };
  switch (node.operation) {
    case Operation::add:
      return std::move(value) - other;
    case Operation::subtract:
      return place == 0 ? std::move(value) + other : other - std::move(value);
    case Operation::negate:
      return -std::move(value);
    case Operation::multiply:
      return std::move(value) / other;
    case Operation::divide:
      return place == 0 ? std::move(value) * other : other / std::move(value);
    case Operation::root:
      return square(std::move(value));
    case Operation::square:
      return with_sign(root(std::move(value)));
    case Operation::logarithm:
      return power(constant(std::numbers::e), std::move(value));
    case Operation::t_tail:
      if (place != 0) return std::nullopt;
      return with_sign({Operation::t_critical, {constant(1) - std::move(value), other}});
    default:
      return std::nullopt;
  }
}

}  // namespace

Equation parse_equation(std::string_view text) {
  const std::size_t equals = text.find(" = ");
  return {id_named(text.substr(0, equals)),
          expression_of(parse_expression(text.substr(equals + 3)))};
}

std::optional<Expression> solve_for(const Equation& equation, const QuantityId& wanted,
                                    const SignOf& sign_of) {
  if (wanted == equation.left) return equation.right;
  if (std::ranges::count(leaves_of(equation.right), wanted) != 1) return std::nullopt;
  std::optional<Expression> value = leaf(equation.left);
  for (const Expression* node = &equation.right; value && !node->quantity;) {
    std::size_t place = 0;
    while (!std::ranges::contains(leaves_of(node->operands[place]), wanted)) ++place;
    if (place > 1) return std::nullopt;
    value = undo(*node, place, std::move(*value), sign_of);
    node = &node->operands[place];
  }
  return value;
}

}  // namespace sumsq
