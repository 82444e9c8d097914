// Translates a textbook's equation, such as `y = b0 + b1*x + e`, into a formula. In an equation the
// operators are ordinary arithmetic, and each term has one coefficient.
#include <algorithm>
#include <set>

#include "core/formula/dialects/dialects.hpp"
#include "core/formula/label.hpp"
#include "core/formula/symbols.hpp"

namespace sumsq {
namespace {

// Extracts the response from the left side of an equation. E(y), E(y | x), "predicted y", y-hat and
// y' all give y.
Tokens response_in(Tokens left, const ColumnNames& names) {
  const std::size_t size = left.size();
  if (size > 3 && left[0].is_word("E") && group_length(left.subspan(1)) == size - 1) {
    const Tokens inner = left.subspan(2, size - 3);
    return {inner.begin(), std::ranges::find_if(inner, [](const Token& t) { return t.is("|"); })};
  }
  if (size > 1 && left[0].is_word("predicted Predicted") && !names.has(typed_text(left)))
    return left.subspan(1);
  if (size == 3 && left[1].is("-") && left[2].is_word("hat")) return left.first(1);
  return size == 2 && left[1].is("'") ? left.first(1) : left;
}

// Splits an expression into its operands if it is a chain of the given operators, such as "+-". Any
// other expression is returned whole, as the only element.
std::vector<Syntax> parts_of(const Syntax& syntax, std::string_view operators) {
  if (syntax.kind == Syntax::Kind::chain && operators.contains(syntax.parts[1].joined_by))
    return syntax.parts;
  std::vector<Syntax> whole{syntax};
  whole[0].joined_by = 0;
  return whole;
}

// Writes a product of factors as a formula term. Distinct columns and calls become an interaction
// such as a:b, which also works if they are categorical. A product with a number, a division or a
// repeated factor is wrapped in I().
std::string label_of_product(std::vector<Syntax> factors) {
  if (factors[0].joined_by == '/') factors.insert(factors.begin(), {Syntax::Kind::number, "1"});
  factors[0].joined_by = 0;
  std::set<std::string> seen;
  std::string term;
  for (const Syntax& factor : factors) {
    const Syntax& inner = factor.kind == Syntax::Kind::brackets ? factor.parts[0] : factor;
    const std::string label = label_of(inner);
    if (factor.joined_by == '/' || inner.kind == Syntax::Kind::number || !seen.insert(label).second)
      return "I(" + label_of(Syntax{.kind = Syntax::Kind::chain, .parts = factors}) + ")";
    const bool is_variable = inner.kind == Syntax::Kind::name || inner.kind == Syntax::Kind::call;
    term += (term.empty() ? "" : ":") + (is_variable ? label : "I(" + label + ")");
  }
  return term;
}

class Summands {
 public:
  explicit Summands(const ColumnNames& names) : names_(names) {}

  void add(const Syntax& summand) {
    if (summand.kind == Syntax::Kind::brackets && holds_coefficient(summand)) {
      for (const Syntax& inner : parts_of(summand.parts[0], "+-")) add(inner);
      return;
    }
    if (summand.kind == Syntax::Kind::name && !names_.has(summand.text) &&
        is_error_symbol(summand.text))
      return;
    std::vector<Syntax> factors = parts_of(summand, "*/");
    // A sign before a coefficient is dropped, because the estimate has its own sign: `-b1*x` gives
    // the same term as `b1*x`.
    Syntax& first = factors[0];
    if (first.kind == Syntax::Kind::sign && is_coefficient(first.parts[0]))
      first = Syntax(first.parts[0]);
    const auto symbol = std::ranges::find_if(factors, [&](const Syntax& factor) {
      return factor.joined_by != '/' && is_coefficient(factor);
    });
    const std::string coefficient = symbol == factors.end() ? "" : symbol->text;
    if (symbol != factors.end()) factors.erase(symbol);
    check_factors(factors, summand, !coefficient.empty());

    const std::string term = factors.empty() ? "(Intercept)" : label_of_product(factors);
    if (!seen_.insert(term).second) refuse(summand, TermFault::repeated);
    if (!factors.empty()) terms_ += (terms_.empty() ? "" : " + ") + term;
    if (const std::optional<CoefficientSymbol> read = read_coefficient(coefficient)) {
      if (!symbols_.insert(plain_symbol(coefficient)).second) refuse(summand, TermFault::repeated);
      if (read->number) numbering[*read->number] = term;
    } else if (summand.joined_by == '-') {
      refuse(summand, TermFault::no_coefficient);
    } else if (!bare_ && has_only_columns(summand)) {
      bare_ = summand;
    }
  }

  // Returns the right-hand side of the formula. An equation with coefficients has an intercept only
  // if it has a constant term. One without any, such as `y = x + z`, is read as `y ~ x + z`, which
  // has the usual intercept.
  std::string right_side() const {
    if (bare_ && !symbols_.empty()) refuse(*bare_, TermFault::no_coefficient);
    if (terms_.empty()) return "1";
    return symbols_.empty() || seen_.contains("(Intercept)") ? terms_ : "0 + " + terms_;
  }

  Numbering numbering;

 private:
  [[noreturn]] static void refuse(const Syntax& summand, TermFault fault) {
    throw Refusal(issue::BadEquation{label_of(summand), fault});
  }

  bool is_coefficient(const Syntax& syntax) const {
    return syntax.kind == Syntax::Kind::name && !names_.has(syntax.text) &&
           read_coefficient(syntax.text);
  }

  bool holds_coefficient(const Syntax& syntax) const {
    return is_coefficient(syntax) ||
           std::ranges::any_of(syntax.parts, [&](const Syntax& s) { return holds_coefficient(s); });
  }

  // Returns whether every name in the summand is a column or pi. An unknown name is not reported
  // here, because the fit refuses it later and can suggest a similar name.
  bool has_only_columns(const Syntax& summand) const {
    std::vector<std::string> used;
    collect_names(summand, used);
    return std::ranges::all_of(
        used, [&](const std::string& name) { return name == "pi" || names_.has(name); });
  }

  void check_factors(const std::vector<Syntax>& factors, const Syntax& summand,
                     bool has_coefficient) const {
    for (const Syntax& factor : factors) {
      // A plain name is allowed even if it looks like a coefficient. In b₂k, the k is more likely
      // an unknown column than a second coefficient.
      const bool is_plain = factor.kind == Syntax::Kind::name && factor.joined_by != '/';
      if (!is_plain && holds_coefficient(factor)) refuse(summand, TermFault::not_linear);
      const bool is_fitted =
          factor.kind == Syntax::Kind::number || factor.kind == Syntax::Kind::sign;
      const bool is_reciprocal = factors.size() > 1 && factors[1].joined_by == '/';
      if (is_fitted && !has_coefficient && !is_reciprocal)
        throw Refusal(issue::NotATerm{summand.position, label_of(summand)});
    }
  }

  const ColumnNames& names_;
  std::string terms_;
  std::set<std::string> seen_;
  std::set<std::string> symbols_;
  std::optional<Syntax> bare_;
};

}  // namespace

std::optional<FormulaSyntax> from_equation(Tokens tokens, const ColumnNames& names) {
  if (std::ranges::any_of(tokens, [](const Token& token) { return token.is("~"); }))
    return std::nullopt;
  std::size_t equals = 0;
  while (equals < tokens.size() && !tokens[equals].is("="))
    equals += group_length(tokens.subspan(equals));
  if (equals == tokens.size()) return std::nullopt;

  std::vector<Token> whole = spelt_out(response_in(tokens.first(equals), names), names, true);
  whole.push_back({Token::Kind::symbol, "~", tokens[equals].position});
  for (const Token& token : spelt_out(tokens.subspan(equals + 1), names, false))
    whole.push_back(token);
  FormulaSyntax syntax = parse_tokens(whole);
  use_own_functions(syntax.right);
  // If the right side is a single name, as in `y = b`, it is more likely a column, even an unknown
  // one, than an intercept. Only a name that ends in 0, such as b0, is examined further.
  if (syntax.right.kind == Syntax::Kind::name && !plain_symbol(syntax.right.text).ends_with('0'))
    return syntax;

  Summands summands(names);
  for (const Syntax& summand : parts_of(syntax.right, "+-")) summands.add(summand);
  return FormulaSyntax{syntax.left, parse_expression(summands.right_side()), summands.numbering};
}

}  // namespace sumsq
