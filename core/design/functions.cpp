#include "core/design/functions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/formula/label.hpp"
#include "core/numeric/decimal.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

template <int Base>
Evaluated log_to(const Evaluated& a) {
  static const Evaluated log_of_base = natural_log(exact({Base}));
  return divide(natural_log(a), log_of_base);
}

struct NamedFunction {
  std::string_view name;
  Function function;
};

constexpr auto functions = std::to_array<NamedFunction>({
    {"I", nullptr},
    {"as.numeric", nullptr},
    {"log", natural_log},
    {"log10", log_to<10>},
    {"log2", log_to<2>},
    {"log1p", [](const Evaluated& a) { return natural_log(add(a, exact({1}))); }},
    {"sqrt", square_root},
    {"exp", exponential},
    {"abs", [](const Evaluated& a) { return a.value.hi < 0 ? negate(a) : a; }},
    {"sin", sine},
    {"cos", [](const Evaluated& a) { return sine(add(a, exact(pi * DoubleDouble{0.5}))); }},
});

bool holds(char comparison, double difference) {
  switch (comparison) {
    case '<':
      return difference < 0;
    case '>':
      return difference > 0;
    case relation::at_most:
      return difference <= 0;
    case relation::at_least:
      return difference >= 0;
    default:
      return (difference == 0) == (comparison == relation::equal);
  }
}

}  // namespace

Arguments::Arguments(const Syntax& call, std::initializer_list<std::string_view> names)
    : call_(call), given_(names.size()) {
  for (const bool by_name : {true, false}) {
    for (const Syntax& part : call.parts) {
      if (part.argument.empty() == by_name) continue;
      const auto index =
          static_cast<std::size_t>(by_name ? std::ranges::find(names, part.argument) - names.begin()
                                           : std::ranges::find(given_, nullptr) - given_.begin());
      if (index == given_.size() || given_[index] != nullptr) refuse();
      given_[index] = &part;
    }
  }
  if (given_[0] == nullptr) refuse();
}

bool Arguments::flag(std::size_t index, bool otherwise) const {
  if (given_[index] == nullptr) return otherwise;
  const std::string& text = given_[index]->text;
  if (!is_among(text, "TRUE FALSE T F")) refuse();
  return text.front() == 'T';
}

std::size_t Arguments::count(std::size_t index, std::size_t most) const {
  if (given_[index] == nullptr) return 1;
  const bool is_number = given_[index]->kind == Syntax::Kind::number;
  const double typed = is_number ? parse_decimal(given_[index]->text).value_or(Decimal{}).value : 0;
  if (typed < 1 || typed != std::floor(typed)) refuse();
  return static_cast<std::size_t>(std::min(typed, static_cast<double>(most)));
}

void Arguments::refuse() const {
  throw Refusal(issue::WrongArguments{label_of(call_), call_.text});
}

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
    case '^':
      return power(a, b);
    case joint::log_to_base:
      return divide(natural_log(a), natural_log(b));
    case joint::larger:
    case joint::smaller:
      return (add(a, negate(b)).value.hi > 0) == (operation == joint::larger) ? a : b;
    default:
      return exact({holds(operation, add(a, negate(b)).value.hi) ? 1.0 : 0.0});
  }
}

Function function_in(const Syntax& call) {
  const std::span all(functions);
  const auto known = std::ranges::find(all, call.text, &NamedFunction::name);
  if (known != all.end()) return known->function;
  if (is_among(call.text, "factor as.factor relevel poly c"))
    throw Refusal(issue::NotArithmetic{call.position, label_of(call)});
  std::vector<std::string> names;
  for (const NamedFunction& function : all) names.emplace_back(function.name);
  for (const std::string_view name :
       words_of("factor relevel poly scale mean sd ifelse is.na pmax pmin lag diff"))
    names.emplace_back(name);
  throw Refusal(issue::UnknownFunction{call.text, names});
}

}  // namespace sumsq
