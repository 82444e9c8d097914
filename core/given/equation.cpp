#include "core/given/equation.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <span>
#include <stdexcept>
#include <utility>

#include "core/formula/label.hpp"
#include "core/formula/syntax.hpp"
#include "core/numeric/decimal.hpp"
#include "core/steps/names.hpp"

namespace sumsq {
namespace {

struct NamedOperation {
  std::string_view name;
  Operation operation;
  std::size_t arguments;
};

constexpr auto functions = std::to_array<NamedOperation>({
    {"sqrt", Operation::root, 1},
    {"log", Operation::logarithm, 1},
    {"tTail", Operation::t_tail, 2},
    {"fTail", Operation::f_tail, 3},
    {"tCritical", Operation::t_critical, 2},
    {"tAbove", Operation::t_above, 2},
    {"tBelow", Operation::t_below, 2},
    {"tQuantile", Operation::t_quantile, 2},
    {"fQuantile", Operation::f_quantile, 3},
});

[[noreturn]] void reject(const Syntax& syntax) {
  throw std::invalid_argument("an equation cannot have " + label_of(syntax));
}

Expression expression_of(const Syntax& syntax);

Expression call_of(const Syntax& call) {
  const auto function = std::ranges::find(functions, call.text, &NamedOperation::name);
  if (function == functions.end() || function->arguments != call.parts.size()) reject(call);
  Expression result{function->operation};
  for (const Syntax& argument : call.parts) {
    if (!argument.argument.empty()) reject(call);
    result.operands.push_back(expression_of(argument));
  }
  return result;
}

Expression chain_of(const Syntax& chain) {
  constexpr std::array operations{Operation::add, Operation::subtract, Operation::multiply,
                                  Operation::divide};
  Expression result = expression_of(chain.parts[0]);
  for (const Syntax& part : std::span(chain.parts).subspan(1)) {
    const std::size_t sign = std::string_view("+-*/").find(part.joined_by);
    if (sign >= operations.size()) reject(chain);
    result = {operations[sign], {result, expression_of(part)}};
  }
  return result;
}

Expression expression_of(const Syntax& syntax) {
  using enum Syntax::Kind;
  switch (syntax.kind) {
    case number:
      return constant(parse_decimal(syntax.text).value_or(Decimal{}).value);
    case name:
      return syntax.text == "pi" ? constant(std::numbers::pi) : leaf(id_named(syntax.text));
    case brackets:
      return expression_of(syntax.parts[0]);
    case sign:
      if (syntax.text == "-") return -expression_of(syntax.parts[0]);
      break;
    case power:
      if (label_of(syntax.parts[1]) == "2") return square(expression_of(syntax.parts[0]));
      break;
    case call:
      return call_of(syntax);
    case chain:
      return chain_of(syntax);
    case dot:
    case literal:
      break;
  }
  reject(syntax);
}

// Inverts one operation: returns what the operand at `place` must be for `node` to equal `value`.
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
  if (equals == std::string_view::npos) throw std::invalid_argument("an equation needs an =");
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
