#include "core/steps/evaluate.hpp"

#include <cmath>
#include <span>
#include <vector>

#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

// Decimal fractions are not exact in binary, so terms that should cancel leave a rounding error. A
// sum is treated as 0 if it is at most this fraction of the sum of its terms' absolute values.
constexpr double cancellation_tolerance = 1e-60;

Wide sum_of(std::span<const Wide> terms) {
  Wide sum;
  Wide size;
  for (const Wide& term : terms) {
    sum += term;
    size += abs(term);
  }
  return abs(sum) <= cancellation_tolerance * size ? 0 : sum;
}

std::optional<Wide> distribution_function(Operation operation, std::span<const Wide> of) {
  const double first = of[0].to_double();
  const double df = of[1].to_double();
  if (!(df > 0)) return std::nullopt;
  if (operation == Operation::t_critical)
    return first > 0 && first < 1 - 1e-9 ? std::optional<Wide>(t_critical(first, df))
                                         : std::nullopt;
  if (operation >= Operation::t_quantile) {
    const double tail = (1 - of[0]).to_double();
    if (tail <= 0 || tail >= 1 || of.back() <= 0) return std::nullopt;
    if (operation == Operation::f_quantile) return f_beyond(tail, df, of[2].to_double());
    return operation == Operation::t_quantile ? t_beyond(tail, df) : chi_squared_beyond(tail, df);
  }
  if (operation == Operation::chi_tail || operation == Operation::f_tail) {
    if (first < 0 || !std::isfinite(first) || of.back() <= 0) return std::nullopt;
    return operation == Operation::chi_tail ? chi_squared_upper_tail(first, df)
                                            : f_upper_tail(of[0], df, of[2].to_double());
  }
  Wide both = f_upper_tail(square(of[0]), 1, df);
  if (operation == Operation::t_tail) return both;
  return (first > 0) == (operation == Operation::t_above) ? both / 2 : 1 - both / 2;
}

}  // namespace

std::optional<Wide> evaluate_with(const Expression& formula, const ValueOf& value_of) {
  if (formula.quantity) return value_of(formula.quantity->id);
  std::vector<Wide> of;
  for (const Expression& operand : formula.operands) {
    const std::optional<Wide> value = evaluate_with(operand, value_of);
    if (!value) return std::nullopt;
    of.push_back(*value);
  }
  const std::optional<Wide> none;
  switch (formula.operation) {
    case Operation::constant:
      return formula.constant;
    case Operation::subtract:
    case Operation::negate:
      of.back() = -of.back();
      return sum_of(of);
    case Operation::add:
    case Operation::sum:
      return sum_of(of);
    case Operation::multiply:
      return of[0] * of[1];
    case Operation::divide:
      return of[1].is_zero() ? none : of[0] / of[1];
    case Operation::square:
      return square(of[0]);
    case Operation::absolute:
      return abs(of[0]);
    case Operation::root:
      return of[0] < 0 ? none : sqrt(of[0]);
    case Operation::logarithm:
      return of[0] <= 0 ? none : Wide(log(of[0]));
    case Operation::power: {
      const double result = std::pow(of[0].to_double(), of[1].to_double());
      return std::isfinite(result) ? Wide(result) : none;
    }
    case Operation::quantity:
    case Operation::ellipsis:
      return std::nullopt;
    default:
      return distribution_function(formula.operation, of);
  }
}

}  // namespace sumsq
