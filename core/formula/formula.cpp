#include "core/formula/formula.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <span>

#include "core/formula/label.hpp"
#include "core/issue.hpp"
#include "core/limits.hpp"
#include "core/numeric/decimal.hpp"

namespace sumsq {
namespace {

using Kind = Syntax::Kind;

[[noreturn]] void refuse_size() {
  throw Refusal(issue::OverLimit{Limit::coefficients, limits::coefficients});
}

[[noreturn]] void refuse_term(const Syntax& syntax) {
  throw Refusal(issue::NotATerm{syntax.position, label_of(syntax)});
}

Term product(const Term& a, const Term& b) {
  Term result;
  std::ranges::set_union(a, b, std::back_inserter(result));
  return result;
}

// A set of terms that keeps the order in which they were added.
class Terms {
 public:
  const std::vector<Term>& list() const { return list_; }

  void add(const Term& term) {
    if (!seen_.insert(term).second) return;
    list_.push_back(term);
    // The limit is higher than the limit on coefficients, because `y ~ . - a - b` adds every column
    // before it removes some.
    if (list_.size() > limits::columns + limits::coefficients) refuse_size();
  }

  void add(const Terms& other) {
    for (const Term& term : other.list_) add(term);
  }

  void remove(const Terms& other) {
    std::erase_if(list_, [&](const Term& term) { return other.seen_.contains(term); });
    for (const Term& term : other.list_) seen_.erase(term);
  }

  Terms crossed_with(const Terms& other, std::size_t& budget) const {
    if (list_.size() * other.list_.size() > budget) refuse_size();
    budget -= list_.size() * other.list_.size();
    Terms result;
    for (const Term& a : list_) {
      for (const Term& b : other.list_) result.add(product(a, b));
    }
    return result;
  }

 private:
  std::vector<Term> list_;
  std::set<Term> seen_;
};

// Expands the right-hand side of a formula into terms, by the rules of Wilkinson and Rogers (1973)
// as R applies them.
class Expander {
 public:
  Expander(Formula& formula, std::span<const std::string> columns)
      : formula_(formula), columns_(columns) {}

  Terms variable(const Syntax& syntax) {
    const auto [entry, is_new] = indexes_.emplace(label_of(syntax), formula_.variables.size());
    if (is_new) formula_.variables.push_back(syntax);
    Terms result;
    result.add(Term{entry->second});
    return result;
  }

  // Returns the terms that an expression expands to. `removing` is true under an odd number of
  // minus signs, where 1 and 0 swap meanings: `- 1` removes the intercept and `- 0` keeps it.
  Terms expand(const Syntax& syntax, bool removing) {
    if ((syntax.kind == Kind::chain || syntax.kind == Kind::sign) && is_logical(syntax))
      return condition(syntax);
    switch (syntax.kind) {
      case Kind::name:
      case Kind::call:
        return variable(syntax);
      case Kind::dot:
        return other_columns();
      case Kind::brackets:
        return expand(syntax.parts[0], removing);
      case Kind::sign: {
        const bool minus = syntax.text == "-";
        const Terms terms = expand(syntax.parts[0], removing != minus);
        return minus ? Terms{} : terms;
      }
      case Kind::power:
        return power(syntax, removing);
      case Kind::chain:
        return chain(syntax, removing);
      case Kind::number:
      case Kind::literal:
        break;
    }
    const std::string number = label_of(syntax);
    if (number != "0" && number != "1") refuse_term(syntax);
    formula_.intercept = (number == "1") != removing;
    return {};
  }

 private:
  // Makes one variable of a logical expression such as `x > 5`. It is wrapped in I() so that it
  // keeps its meaning when printed beside other terms. `(1 | g)` is refused, because it is a random
  // effect and not a condition.
  Terms condition(const Syntax& syntax) {
    const bool joins = syntax.kind == Kind::chain && syntax.parts[1].joined_by == '|';
    if (joins && !std::ranges::all_of(syntax.parts, is_logical)) refuse_term(syntax);
    return variable({Kind::call, "I", syntax.position, {syntax}});
  }

  Terms other_columns() {
    std::vector<std::string> in_response;
    collect_names(formula_.variables.front(), in_response);
    Terms result;
    for (const std::string& name : columns_) {
      if (!std::ranges::contains(in_response, name)) result.add(variable({.text = name}));
    }
    return result;
  }

  Terms power(const Syntax& syntax, bool removing) {
    const Syntax& exponent = syntax.parts[1];
    const double order =
        exponent.kind == Kind::number ? parse_decimal(exponent.text).value_or(Decimal{}).value : 0;
    if (order < 1 || order != static_cast<double>(static_cast<long long>(std::min(order, 1e18)))) {
      refuse_term(syntax);
    }
    const Terms base = expand(syntax.parts[0], removing);
    if (base.list().empty()) refuse_term(syntax);
    if (base.list().size() == 1) {
      formula_.notices.emplace_back(notice::PowerOutsideI{label_of(syntax)});
    }
    Terms result = base;
    for (std::size_t done = 1; static_cast<double>(done) < order; ++done) {
      const std::size_t before = result.list().size();
      result = base.crossed_with(result, budget_);
      if (result.list().size() == before) break;
    }
    return result;
  }

  Terms chain(const Syntax& syntax, bool removing) {
    Terms result;
    for (const Syntax& part : syntax.parts) {
      const char join = part.joined_by == 0 ? '+' : part.joined_by;
      const bool multiplies = syntax.parts[1].joined_by != '+' && syntax.parts[1].joined_by != '-';
      // Arithmetic such as `2 * x` or `1 / x` is not a valid term unless it is inside I().
      if (multiplies && part.kind == Kind::number) refuse_term(syntax);
      combine(result, join, expand(part, removing != (join == '-')));
    }
    return result;
  }

  void combine(Terms& left, char join, const Terms& right) {
    if (join == '+') {
      left.add(right);
    } else if (join == '-') {
      left.remove(right);
    } else if (join == ':') {
      left = left.crossed_with(right, budget_);
    } else if (join == '*') {
      const Terms crossed = left.crossed_with(right, budget_);
      left.add(right);
      left.add(crossed);
    } else {
      Term outer;
      for (const Term& term : left.list()) outer = product(outer, term);
      for (const Term& term : right.list()) left.add(product(outer, term));
    }
  }

  // The number of products of terms that may still be computed. This bounds the time spent on a
  // huge formula. No model within the limit on coefficients needs so many.
  std::size_t budget_ = 100 * limits::coefficients;
  Formula& formula_;
  std::span<const std::string> columns_;
  std::map<std::string, std::size_t> indexes_;
};

}  // namespace

void resolve_aliases(Syntax& syntax, const ColumnNames& names) {
  const auto alias = names.aliases.find(syntax.text);
  if (syntax.kind == Kind::name && alias != names.aliases.end()) syntax.text = alias->second;
  for (Syntax& part : syntax.parts) resolve_aliases(part, names);
}

std::string Formula::label(const Term& term, Spelling spelling) const {
  std::string result;
  for (const std::size_t index : term) {
    if (!result.empty()) result += ':';
    result += label_of(variables[index], spelling);
  }
  return result;
}

Formula read_formula(std::string_view text, const ColumnNames& names) {
  FormulaSyntax syntax = parse_formula(text, names);
  resolve_aliases(syntax.left, names);
  resolve_aliases(syntax.right, names);
  Formula formula{.text = label_of(syntax.left) + " ~ " + label_of(syntax.right)};
  Expander expander(formula, names.dot);
  const Term response = expander.variable(syntax.left).list().front();
  const Terms terms = expander.expand(syntax.right, false);

  std::map<std::size_t, std::vector<Term>> by_order;
  for (const Term& term : terms.list()) {
    if (term == response) {
      formula.notices.emplace_back(notice::ResponseAsPredictor{formula.label(term)});
    } else {
      by_order[term.size()].push_back(term);
    }
  }
  for (const auto& [order, group] : by_order) {
    formula.terms.insert(formula.terms.end(), group.begin(), group.end());
  }
  if (formula.terms.size() + (formula.intercept ? 1 : 0) > limits::coefficients) refuse_size();
  return formula;
}

}  // namespace sumsq
