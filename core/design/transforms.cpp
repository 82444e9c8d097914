#include "core/design/transforms.hpp"

#include <algorithm>
#include <numbers>

#include "core/formula/label.hpp"
#include "core/numeric/decimal.hpp"
#include "core/numeric/error_bound.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr int curved = 2;

// Returns the degree of an expression as a polynomial in the table's columns: 0 for a constant, 1
// for a linear expression, and `curved` or more for anything else.
int degree_of(const Syntax& syntax, const Table& table) {
  using enum Syntax::Kind;
  if (syntax.kind == name) return table.find(syntax.text) != nullptr ? 1 : 0;
  if (syntax.kind == call && is_among(syntax.text, "mean sd")) return 0;
  const bool bends = syntax.kind == power || is_logical(syntax) ||
                     (syntax.kind == call && !is_among(syntax.text, "I scale"));
  int degree = 0;
  for (const Syntax& part : syntax.parts) {
    const int own = degree_of(part, table);
    if (own > 0 && (bends || part.joined_by == '/')) return curved;
    degree = part.joined_by == '*' ? degree + own : std::max(degree, own);
  }
  return degree;
}

double base_of(const Syntax& call, const Syntax* given) {
  if (given == nullptr && is_among(call.text, "log log1p")) return std::numbers::e;
  if (given != nullptr && given->kind != Syntax::Kind::number) return 0;
  return parse_decimal(given != nullptr ? given->text : call.text.substr(3))
      .value_or(Decimal{})
      .value;
}

}  // namespace

std::optional<Affine> affine_of(const Syntax& syntax, const Table& table,
                                const Series::Rule& rule) {
  std::vector<std::string> names;
  collect_names(syntax, names);
  std::erase_if(names, [&](const std::string& name) { return table.find(name) == nullptr; });
  if (names.size() != 1 || degree_of(syntax, table) != 1) return std::nullopt;
  const Column* column = table.find(names[0]);
  const auto at = [&](double x) {
    Point point;
    point.values[column].number = {x};
    return rule(point);
  };
  try {
    const Affine affine{column, at(0), at(1) - at(0)};
    return affine.slope.is_zero() ? std::nullopt : std::optional(affine);
  } catch (const NoValue&) {
    return std::nullopt;
  }
}

std::optional<Logarithm> logarithm_of(const Syntax& syntax, const Scope& scope) {
  if (syntax.kind != Syntax::Kind::call || !is_among(syntax.text, "log log2 log10 log1p"))
    return std::nullopt;
  const Arguments arguments(syntax, {"x", "base"});
  const double base = base_of(syntax, arguments[1]);
  if (base <= 1) return std::nullopt;
  Syntax argument = *arguments[0];
  argument.argument.clear();
  if (syntax.text == "log1p") {
    const Syntax one{.kind = Syntax::Kind::number, .text = "1", .joined_by = '+'};
    argument = {.kind = Syntax::Kind::chain, .parts = {argument, one}};
  }
  const auto rule = [&](const Point& point) {
    return Wide(Arithmetic(argument, scope).at(point).value);
  };
  return Logarithm{base, argument, affine_of(argument, scope.table, rule)};
}

std::string Logarithm::undone_name() const {
  return of_column ? of_column->column->name : label_of(argument, Spelling::reader);
}

Figure Logarithm::undo(const Figure& exponent) const {
  if (!exponent.defined()) return exponent;
  const Wide natural = exponent.value() * log_of_base();
  if (abs(natural) > 700) return Reason::out_of_range;
  const Wide raised(exp(natural.to_double_double()));
  if (!of_column) return raised;
  return abs(raised - of_column->offset) <= relative_error * raised ? 0 : of_column->undo(raised);
}

Wide Logarithm::log_of_base() const {
  return base == std::numbers::e ? Wide(1) : Wide(log(DoubleDouble{base}));
}

}  // namespace sumsq
