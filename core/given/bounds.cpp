#include "core/given/bounds.hpp"

#include <algorithm>
#include <cmath>

#include "core/steps/evaluate.hpp"
#include "core/steps/names.hpp"

namespace sumsq {
namespace {

constexpr int most_rounds = 30;
// Tail areas are computed in doubles and lose a few digits, so their ranges are widened by this
// share.
constexpr double error_of_tails = 1e-9;

}  // namespace

Bounds::Bounds(std::span<const Given> given, std::span<const Equation> equations) {
  for (const Given& value : given) narrow(value.id, value.range());
  for (int round = 0; round < most_rounds && narrowed_ && !clash_; ++round) {
    narrowed_ = false;
    for (const Equation& equation : equations) {
      narrow(equation.left, of(equation.right));
      narrow(equation.right, of(equation.left));
    }
  }
}

Range Bounds::of(const QuantityId& id) const {
  const auto found = ranges_.find(id);
  return found == ranges_.end() ? possible_values(id) : found->second;
}

// A tail area or a critical value is monotonic in its first operand, so the two ends of that
// operand's range give its bounds. It is unbounded unless the degrees of freedom are known exactly.
Range Bounds::of_tail_or_quantile(const Expression& formula) const {
  Expression at = formula;
  for (Expression& operand : std::span(at.operands).subspan(1)) {
    const Range df = of(operand);
    if (df.least != df.most) return {};
    operand = constant(df.least);
  }
  const auto value_at = [&](double first, double otherwise) {
    at.operands[0] = constant(first);
    const std::optional<Wide> value = std::isfinite(first) ? evaluate_with(at, {}) : std::nullopt;
    return value ? value->to_double() : otherwise;
  };
  const Range first = abs(of(formula.operands[0]));
  const Range result = formula.operation == Operation::t_critical
                           ? Range{value_at(first.least, 0), value_at(first.most, Range::endless)}
                           : Range{value_at(first.most, 0), value_at(first.least, 1)};
  return result.widened(error_of_tails);
}

Range Bounds::of(const Expression& formula) const {
  if (formula.quantity) return of(formula.quantity->id);
  if (formula.operands.empty()) return Range{formula.constant, formula.constant}.widened();
  const Range a = of(formula.operands[0]);
  switch (formula.operation) {
    case Operation::add:
      return a + of(formula.operands[1]);
    case Operation::subtract:
      return a - of(formula.operands[1]);
    case Operation::negate:
      return -a;
    case Operation::multiply:
      return a * of(formula.operands[1]);
    case Operation::divide:
      return a / of(formula.operands[1]);
    case Operation::square:
      return abs(a) * abs(a);
    case Operation::root:
      return sqrt(a);
    case Operation::logarithm:
      return Range{std::log(std::max(a.least, 0.0)), std::log(std::max(a.most, 1e-300))}.widened();
    case Operation::t_tail:
    case Operation::f_tail:
    case Operation::t_critical:
      return of_tail_or_quantile(formula);
    default:
      return {};
  }
}

void Bounds::narrow(const QuantityId& id, Range to) {
  if (clash_) return;
  if (is_count(id)) to = {std::ceil(to.least), std::floor(to.most)};
  const Range before = of(id);
  const Range after = common(before, to);
  clash_ = after.empty();
  const Range nearly = after.widened(1e-6);
  narrowed_ |= before.least < nearly.least || before.most > nearly.most;
  ranges_[id] = after;
}

void Bounds::narrow(const Expression& formula, Range to) {
  if (formula.quantity) narrow(formula.quantity->id, to);
  if (formula.operands.empty() || clash_) return;
  const Expression& a = formula.operands.front();
  const Expression& b = formula.operands.back();
  switch (formula.operation) {
    case Operation::add:
      narrow(a, to - of(b));
      narrow(b, to - of(a));
      break;
    case Operation::subtract:
      narrow(a, to + of(b));
      narrow(b, of(a) - to);
      break;
    case Operation::multiply:
      narrow(a, to / of(b));
      narrow(b, to / of(a));
      break;
    case Operation::divide:
      narrow(a, to * of(b));
      narrow(b, of(a) / to);
      break;
    case Operation::root:
      narrow(a, abs(to) * abs(to));
      break;
    case Operation::square: {
      const Range size = sqrt(to);
      const Range now = of(a);
      narrow(a, {now.least > -size.least ? size.least : -size.most,
                 now.most < size.least ? -size.least : size.most});
      break;
    }
    default:
      break;
  }
}

}  // namespace sumsq
