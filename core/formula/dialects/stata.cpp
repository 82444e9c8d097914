// Translates Stata's `regress` command into a formula. The syntax follows the entries [R] regress
// and [U] 11.4 of Stata's manuals.
#include <algorithm>
#include <map>
#include <set>

#include "core/formula/dialects/dialects.hpp"
#include "core/formula/label.hpp"
#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

struct StataVariable {
  std::string name;
  // The variable's prefix in Stata: 'i' for categorical, 'c' for continuous, or 0 if it has none.
  char kind = 0;

  bool operator==(const StataVariable& other) const {
    return name == other.name && (kind == 'i') == (other.kind == 'i');
  }
};

using Product = std::vector<StataVariable>;
using Varlist = std::vector<Product>;

bool is_category(const StataVariable& variable) { return variable.kind == 'i'; }

bool abbreviates(const Token& token, std::string_view word, std::size_t least) {
  return token.is_name() && token.text.size() >= least && word.starts_with(token.text);
}

void append(Varlist& list, const Varlist& more) {
  list.insert(list.end(), more.begin(), more.end());
  if (list.size() > limits::coefficients)
    throw Refusal(issue::OverLimit{Limit::coefficients, limits::coefficients});
}

void mark(Varlist& list, char kind) {
  for (Product& product : list) {
    for (StataVariable& variable : product)
      variable.kind = variable.kind != 0 ? variable.kind : kind;
  }
}

Varlist crossed(const Varlist& left, const Varlist& right) {
  Varlist result;
  for (const Product& first : left) {
    for (Product product : right) {
      product.insert(product.begin(), first.begin(), first.end());
      append(result, {product});
    }
  }
  return result;
}

class Regress {
 public:
  Regress(Tokens tokens, const ColumnNames& names) : rest_(tokens), names_(names) {}

  std::string formula() {
    const Tokens start = rest_;
    const Varlist list = varlist(0);
    if (list.empty() || list[0].size() > 1 || is_category(list[0][0]))
      refuse_option(start.first(1));
    if (rest_[0].is("[")) refuse_option(rest_.first(group_length(rest_)), Instead::weights);
    if (rest_[0].is_word("if in")) {
      const auto options = std::ranges::find_if(rest_, [](const Token& t) { return t.is(","); });
      refuse_option({rest_.begin(), options}, Instead::excluded);
    }
    if (take(",")) {
      while (rest_[0].is_name()) read_option();
    }
    take(";");
    if (rest_[0].kind != Token::Kind::end) refuse_option(rest_);
    check_baselines(list);
    for (const Product& product : list) check_margins(product, list);
    std::string right = no_constant_.empty() ? "" : "0";
    std::set<std::string> seen;
    for (const Product& product : std::span(list).subspan(1)) {
      if (const std::string term = term_of(product); seen.insert(term).second)
        right += (right.empty() ? "" : " + ") + term;
    }
    return term_of(list[0]) + " ~ " + (right.empty() ? "1" : right);
  }

 private:
  bool take(std::string_view symbol) {
    const bool found = rest_[0].is(symbol);
    if (found) rest_ = rest_.subspan(1);
    return found;
  }

  Varlist varlist(std::size_t depth) {
    if (depth > limits::formula_nesting)
      throw Refusal(issue::OverLimit{Limit::nesting, limits::formula_nesting});
    Varlist list;
    while (rest_[0].is("(") || (rest_[0].is_name() && !rest_[0].is_word("if in")))
      append(list, interaction(depth));
    return list;
  }

  Varlist interaction(std::size_t depth) {
    const Tokens start = rest_;
    Varlist list = operand(depth);
    std::optional<bool> was_factorial;
    while (take("#")) {
      const bool is_factorial = take("#");
      Varlist right = operand(depth);
      // A mixture such as `a#b##c` is refused, because Stata's manual does not say whether # or ##
      // binds tighter.
      if (was_factorial == !is_factorial) refuse_option({start.begin(), rest_.begin()});
      was_factorial = is_factorial;
      // In an interaction, Stata treats a variable as categorical unless it has the prefix `c.`.
      mark(list, 'i');
      mark(right, 'i');
      const Varlist products = crossed(list, right);
      if (!is_factorial) list = right = {};
      append(list, right);
      append(list, products);
    }
    return list;
  }

  Varlist operand(std::size_t depth) {
    if (take("(")) {
      Varlist list = varlist(depth + 1);
      if (!take(")")) fail(Expected::closing_bracket);
      return list;
    }
    if (!rest_[0].is_name()) fail(Expected::operand);
    const Tokens word = rest_.first(1);
    rest_ = rest_.subspan(1);
    const std::string& text = word[0].text;
    const std::size_t dot = names_.has(text) ? std::string::npos : text.find('.');
    if (dot == std::string::npos) {
      // A bracket directly after a name is not supported. It starts a function call, or a choice of
      // reference category such as `ib(last)`.
      if (rest_[0].is("(") && touches(word[0]))
        refuse_option({word.begin(), 1 + group_length(rest_)});
      return columns_from(text, word[0]);
    }
    const std::string prefix = lower_case(text.substr(0, dot));
    std::string_view base = prefix;
    take_prefix(base, "i");
    const bool has_base = take_prefix(base, "b") && !base.empty() &&
                          (base == "n" || std::ranges::all_of(base, is_digit));
    // Other prefixes are not supported, such as those for lags (L.), differences (D.) and single
    // levels (2.).
    if (!has_base && !is_among(prefix, "i c")) refuse_option(word);
    if (dot + 1 == text.size() && !rest_[0].is("(")) fail(Expected::operand);
    Varlist list =
        dot + 1 == text.size() ? operand(depth) : columns_from(text.substr(dot + 1), word[0]);
    mark(list, prefix == "c" ? 'c' : 'i');
    for (const Product& product : has_base ? list : Varlist{}) bases_[product[0].name] = base;
    return list;
  }

  bool touches(const Token& before) const { return before.typed.end() == rest_[0].typed.begin(); }

  // Expands one item of a Stata varlist into columns. The item is a name, a pattern such as `x*`
  // for all names that start with x, or a range of adjacent columns such as `a-c`.
  Varlist columns_from(const std::string& name, const Token& word) {
    const std::vector<std::string>& all = names_.dot;
    Varlist list;
    if (touches(word) && take("*")) {
      // Stata reads `x*k` as a wildcard pattern, but the user probably meant a product, so it is
      // refused.
      if (rest_[0].is_name() && touches((&word)[1])) refuse_option({&word, 3});
      for (const std::string& column : all) {
        if (column.starts_with(name)) list.push_back({{column}});
      }
    } else if (take("-")) {
      if (!rest_[0].is_name()) fail(Expected::operand);
      const auto last = std::ranges::find(all, rest_[0].text);
      rest_ = rest_.subspan(1);
      for (auto at = std::ranges::find(all, name); last != all.end() && at <= last; ++at)
        list.push_back({{*at}});
    } else {
      return {{{name}}};
    }
    if (list.empty())
      throw Refusal(issue::UnknownColumn{typed_text({&word, rest_.data()}), std::nullopt, all});
    return list;
  }

  void read_option() {
    const Token& name = rest_[0];
    const Tokens option = rest_.first(rest_[1].is("(") ? 1 + group_length(rest_.subspan(1)) : 1);
    rest_ = rest_.subspan(option.size());
    const std::string value = option.size() == 4 ? option[2].text : "";
    if (abbreviates(name, "noconstant", 3)) {
      no_constant_ = option;
    } else if (abbreviates(name, "robust", 1) || name.is_word("hc2 hc3") ||
               (name.is_word("vce") && is_among(value, "r robust hc2 hc3"))) {
      refuse_option(option, Instead::robust);
    } else if (abbreviates(name, "level", 1)) {
      if (value != "95") refuse_option(option, Instead::level);
    } else if (!abbreviates(name, "beta", 1) && !abbreviates(name, "noheader", 4) &&
               !abbreviates(name, "notable", 5) && !(name.is_word("vce") && value == "ols") &&
               !name.is_word("base baselevels allbaselevels coeflegend vsquish noomitted noci "
                             "nopvalues cformat pformat sformat")) {
      refuse_option(option);
    }
  }

  // Refuses a command whose dummy variables would differ from those of the translated formula.
  // Without an intercept, R gives the first categorical variable a dummy for every level. Stata
  // does so only if the variable has the prefix `ibn.`.
  void check_baselines(const Varlist& list) const {
    const auto first = std::ranges::find_if(
        list, [](const Product& product) { return std::ranges::all_of(product, is_category); });
    const bool takes_constant = first != list.end() && !no_constant_.empty();
    if (takes_constant && (first->size() > 1 || base_of(first->front().name) != "n"))
      refuse_option(no_constant_);
    for (const auto& [name, base] : bases_) {
      if (base == "n" && (!takes_constant || name != first->front().name))
        throw Refusal(issue::UnreadOption{"ibn." + name, Instead::nothing});
    }
  }

  // Refuses an interaction that R and Stata would code differently. In a model with x:z and x:g but
  // no x, where x and z are numeric, R acts as if x were present and drops one level of g from x:g.
  // Stata keeps that level.
  void check_margins(const Product& product, const Varlist& list) const {
    for (const StataVariable& variable : product) {
      if (!is_category(variable) || product.size() == 1) continue;
      Product rest = product;
      std::erase(rest, variable);
      const auto is_in = [](const Product& whole) {
        return [&whole](const StataVariable& part) { return std::ranges::contains(whole, part); };
      };
      const auto holds_rest = [&](const Product& other) {
        return std::ranges::all_of(rest, is_in(other));
      };
      const auto adds_number = [&](const Product& other) {
        return std::ranges::any_of(other, [&](const StataVariable& part) {
          return !is_category(part) && !is_in(rest)(part);
        });
      };
      bool seems_present = false;
      bool is_present = false;
      for (const Product& other : list) {
        if (&other == &product || other.size() > product.size() || !holds_rest(other)) continue;
        (adds_number(other) ? seems_present : is_present) = true;
      }
      if (seems_present && !is_present)
        throw Refusal(issue::UnreadOption{term_of(product), Instead::nothing});
    }
  }

  std::string base_of(const std::string& name) const {
    const auto found = bases_.find(name);
    return found == bases_.end() ? "" : found->second;
  }

  std::string term_of(const Product& product) const {
    std::string term;
    for (auto at = product.begin(); at != product.end(); ++at) {
      if (std::find(product.begin(), at, *at) != at) continue;
      std::string label = label_of(at->name);
      if (const std::string base = base_of(at->name); is_category(*at)) {
        label.insert(0, "factor(").append(")");
        if (!base.empty() && base != "n")
          label.insert(0, "relevel(").append(", ref = " + in_quotes(base) + ")");
      } else if (const auto power = std::ranges::count(product, *at); power > 1) {
        label.insert(0, "I(").append("^" + std::to_string(power) + ")");
      }
      term += (term.empty() ? "" : ":") + label;
    }
    return term;
  }

  [[noreturn]] void fail(Expected expected) const {
    throw Refusal(issue::FormulaSyntax{rest_[0].position, rest_[0].text, expected});
  }

  Tokens rest_;
  const ColumnNames& names_;
  std::map<std::string, std::string> bases_;
  Tokens no_constant_;
};

// Removes Stata's comments. Three slashes continue the command on the next line, and two slashes
// start a comment that ends the command.
std::vector<Token> without_comments(Tokens tokens) {
  std::vector<Token> kept;
  while (tokens.size() > 1) {
    if (!tokens[0].is("/") || !tokens[1].is("/")) {
      kept.push_back(tokens[0]);
      tokens = tokens.subspan(1);
    } else if (tokens[2].is("/")) {
      tokens = tokens.subspan(3);
    } else {
      break;
    }
  }
  kept.push_back({Token::Kind::end, "", tokens[0].position, tokens[0].typed.substr(0, 0)});
  return kept;
}

}  // namespace

std::optional<std::string> from_stata(Tokens tokens, const ColumnNames& names) {
  const Token* prefix = nullptr;
  for (std::size_t i = 0; tokens[i].kind != Token::Kind::end; ++i) {
    const Token& token = tokens[i];
    if (token.is("~") || token.is("=")) break;
    const bool starts = i == 0 || tokens[i - 1].is(":") || tokens[i - 1].is(".") ||
                        abbreviates(tokens[i - 1], "quietly", 3) || tokens[i - 1].is_word("eststo");
    if (!starts || !token.is_name()) continue;
    if (tokens[i + 1].is_name() && abbreviates(token, "regress", 3)) {
      if (prefix != nullptr) refuse_option({prefix, &token});
      return Regress(without_comments(tokens.subspan(i + 1)), names).formula();
    }
    if (tokens[i + 1].is_name() &&
        token.is_word("logit logistic probit poisson tobit xtreg areg reghdfe ivregress qreg rreg"))
      refuse_option({&token, 1});
    const bool is_harmless = abbreviates(token, "quietly", 3) || token.is_word("xi eststo") ||
                             (i > 0 && tokens[i - 1].is_word("eststo"));
    if (!is_harmless && prefix == nullptr) prefix = &token;
  }
  return std::nullopt;
}

}  // namespace sumsq
