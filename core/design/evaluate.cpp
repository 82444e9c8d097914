#include "core/design/evaluate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <string_view>

#include "core/design/lookup.hpp"
#include "core/formula/label.hpp"
#include "core/numeric/decimal.hpp"
#include "core/numeric/error_bound.hpp"

namespace sumsq {
namespace {

// Below this the low half of a double-double is subnormal.
constexpr double smallest_precise = 0x1p-969;
constexpr DoubleDouble pi{std::numbers::pi, 0x1.1a62633145c07p-53};

double size_of(const Evaluated& a) { return std::abs(a.value.hi); }

Evaluated exact(DoubleDouble value) { return {value, std::abs(value.hi)}; }

// `inherited` is the operands' error scale carried through the operation, which is known not to
// give zero.
Evaluated result_of(DoubleDouble value, double inherited, double operand) {
  const double magnitude = inherited + std::abs(value.hi);
  if (!std::isfinite(value.lo + magnitude)) throw NoValue{Undefined::out_of_range, operand};
  return {value, std::max(magnitude, smallest_precise), std::abs(value.hi) < smallest_precise};
}

Evaluated negate(const Evaluated& a) { return {-a.value, a.magnitude, a.underflowed}; }

Evaluated add(const Evaluated& a, const Evaluated& b) {
  Evaluated sum{a.value + b.value, a.magnitude + b.magnitude, a.underflowed || b.underflowed};
  if (!std::isfinite(sum.magnitude)) throw NoValue{Undefined::out_of_range, a.value.hi};
  if (is_rounding_error(sum.value.hi, sum.magnitude)) sum.value = {};
  return sum;
}

Evaluated multiply(const Evaluated& a, const Evaluated& b) {
  if (size_of(a) == 0 || size_of(b) == 0) return {{}, 0, a.underflowed || b.underflowed};
  return result_of(a.value * b.value, a.magnitude * size_of(b) + b.magnitude * size_of(a),
                   a.value.hi);
}

Evaluated divide(const Evaluated& a, const Evaluated& b) {
  if (size_of(b) == 0) throw NoValue{Undefined::division_by_zero, 0};
  if (size_of(a) == 0) return {{}, 0, a.underflowed};
  const DoubleDouble quotient = a.value / b.value;
  return result_of(quotient, (a.magnitude + b.magnitude * std::abs(quotient.hi)) / size_of(b),
                   a.value.hi);
}

Evaluated natural_log(const Evaluated& a) {
  if (a.value.hi <= 0) {
    throw NoValue{a.underflowed ? Undefined::out_of_range : Undefined::log_of_non_positive,
                  a.value.hi};
  }
  const DoubleDouble value = log(a.value);
  const double magnitude = a.magnitude / size_of(a) + std::abs(value.hi);
  return {is_rounding_error(value.hi, magnitude) ? DoubleDouble{} : value, magnitude};
}

Evaluated exponential(const Evaluated& a) {
  const DoubleDouble value = exp(a.value);
  return result_of(value, value.hi * a.magnitude, a.value.hi);
}

Evaluated square_root(const Evaluated& a) {
  if (a.value.hi < 0) throw NoValue{Undefined::root_of_negative, a.value.hi};
  if (a.value.hi == 0) return {{}, 0, a.underflowed};
  const DoubleDouble value = sqrt(a.value);
  return result_of(value, a.magnitude / (2 * value.hi), a.value.hi);
}

Evaluated power(const Evaluated& base, const Evaluated& exponent) {
  const double whole = std::nearbyint(exponent.value.hi);
  const bool is_whole = size_of(add(exponent, exact({-whole}))) == 0;
  if (is_whole && std::abs(whole) < 0x1p31) {
    Evaluated result = exact({1});
    Evaluated factor = whole < 0 ? divide(result, base) : base;
    for (auto rest = static_cast<unsigned>(std::abs(whole)); rest > 0; rest /= 2) {
      if (rest % 2 == 1) result = multiply(result, factor);
      if (rest > 1) factor = multiply(factor, factor);
    }
    return result;
  }
  if (base.value.hi < 0) throw NoValue{Undefined::root_of_negative, base.value.hi};
  if (base.value.hi == 0) return exponent.value.hi > 0 ? base : divide(exact({1}), base);
  return exponential(multiply(exponent, natural_log(base)));
}

// Stands between the two arguments of log(x, base).
constexpr char log_to_base = 'l';

Evaluated apply(char operation, const Evaluated& a, const Evaluated& b) {
  switch (operation) {
    case '+':
      return add(a, b);
    case '-':
      return add(a, negate(b));
    case '*':
      return multiply(a, b);
    case '/':
      return divide(a, b);
    case log_to_base:
      return divide(natural_log(a), natural_log(b));
    default:
      return power(a, b);
  }
}

template <int Base>
Evaluated log_to(const Evaluated& a) {
  static const Evaluated log_of_base = natural_log(exact({Base}));
  return divide(natural_log(a), log_of_base);
}

struct NamedFunction {
  std::string_view name;
  Evaluated (*function)(const Evaluated&);
};

constexpr auto functions = std::to_array<NamedFunction>({
    {"I", nullptr},
    {"log", natural_log},
    {"log10", log_to<10>},
    {"log2", log_to<2>},
    {"sqrt", square_root},
    {"exp", exponential},
    {"abs", [](const Evaluated& a) { return a.value.hi < 0 ? negate(a) : a; }},
});

}  // namespace

Arithmetic::Arithmetic(const Syntax& syntax, const Table& table) : joined_by_(syntax.joined_by) {
  using Kind = Syntax::Kind;
  if (syntax.kind == Kind::dot ||
      (syntax.kind == Kind::chain && syntax.parts[1].joined_by == ':')) {
    throw Refusal(issue::NotArithmetic{syntax.position, label_of(syntax)});
  }
  if (syntax.kind == Kind::number) {
    constant_ = exact(parse_decimal(syntax.text).value_or(Decimal{}).precise());
  } else if (syntax.kind == Kind::name && syntax.text == "pi" && table.find("pi") == nullptr) {
    constant_ = exact(pi);
  } else if (syntax.kind == Kind::name) {
    numbers_ = &column_named(table, syntax.text).numbers;
  } else if (syntax.kind == Kind::call) {
    bind_call(syntax, table);
  } else {
    for (const Syntax& part : syntax.parts) parts_.emplace_back(part, table);
    if (syntax.kind == Kind::power) parts_[1].joined_by_ = '^';
    if (syntax.kind == Kind::sign && syntax.text == "-") function_ = negate;
  }
}

void Arithmetic::bind_call(const Syntax& call, const Table& table) {
  const auto known = std::ranges::find(std::span(functions), call.text, &NamedFunction::name);
  if (known == std::span(functions).end()) {
    std::vector<std::string> names;
    names.reserve(functions.size());
    for (const NamedFunction& function : functions) names.emplace_back(function.name);
    throw Refusal(issue::UnknownFunction{call.text, names});
  }
  const auto is_named = [&](std::size_t index, std::string_view name) {
    return call.parts[index].argument.empty() || call.parts[index].argument == name;
  };
  const bool has_base = call.text == "log" && call.parts.size() == 2 && is_named(1, "base");
  if (!is_named(0, "x") || (call.parts.size() > 1 && !has_base)) {
    throw Refusal(issue::WrongArguments{label_of(call), call.text});
  }
  for (const Syntax& part : call.parts) parts_.emplace_back(part, table);
  if (has_base) {
    parts_[1].joined_by_ = log_to_base;
  } else {
    function_ = known->function;
  }
}

Evaluated Arithmetic::at(std::size_t row) const {
  if (numbers_ != nullptr) return exact(numbers_->precise(row));
  if (parts_.empty()) return constant_;
  Evaluated result = parts_[0].at(row);
  for (std::size_t i = 1; i < parts_.size(); ++i) {
    result = apply(parts_[i].joined_by_, result, parts_[i].at(row));
  }
  return function_ == nullptr ? result : function_(result);
}

}  // namespace sumsq
