#include "core/formula/syntax.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/issue.hpp"
#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Kind = Syntax::Kind;

// R's binary operators, from the lowest precedence to the highest. Unary + and - bind tighter than
// all of them, and ^ binds tightest.
constexpr auto precedence = std::to_array<std::string_view>({"|", "&", "<>[]=!%", "+-", "*/", ":"});
constexpr std::size_t comparisons = 2;
constexpr std::size_t sums = 3;

struct Operator {
  // The tokens that spell the operator, separated by spaces, such as "< =".
  std::string_view tokens;
  char meaning;
};

// The spellings of comparisons and logical operators. For each comparison, R's own spelling comes
// first. A spelling comes before any that is a prefix of it, so "= =" is tried before "=".
constexpr auto relations = std::to_array<Operator>({
    {"< =", relation::at_most},
    {"> =", relation::at_least},
    {"= =", relation::equal},
    {"! =", relation::unequal},
    {"% in %", relation::among},
    {"< >", relation::unequal},
    {"=", relation::equal},
    {"& &", '&'},
    {"and", '&'},
    {"| |", '|'},
    {"or", '|'},
});

class Parser {
 public:
  explicit Parser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  FormulaSyntax formula() {
    Syntax left = chain(sums);
    if (!accept("~")) fail(Expected::tilde);
    return {std::move(left), expression(sums)};
  }

  Syntax expression(std::size_t level) {
    Syntax whole = chain(level);
    if (next().kind != Token::Kind::end) fail(Expected::operation);
    return whole;
  }

 private:
  const Token& next(std::size_t ahead = 0) const { return tokens_[index_ + ahead]; }

  bool is_one_of(std::string_view symbols, std::size_t ahead = 0) const {
    return next(ahead).kind == Token::Kind::symbol && symbols.contains(next(ahead).text);
  }

  bool accept(std::string_view symbols) {
    if (!is_one_of(symbols)) return false;
    ++index_;
    return true;
  }

  [[noreturn]] void fail(Expected expected) const {
    throw Refusal(issue::FormulaSyntax{next().position, next().text, expected});
  }

  // Consumes the next operator if its code is in `wanted`, and returns the code. Otherwise returns
  // 0.
  char take_operator(std::string_view wanted) {
    for (const auto& [spelling, meaning] : relations) {
      const std::vector<std::string_view> words = words_of(spelling);
      const Tokens ahead = Tokens(tokens_).subspan(index_);
      if (!wanted.contains(meaning) || words.size() >= ahead.size() ||
          !std::ranges::equal(words, ahead.first(words.size()), {}, {}, &Token::text))
        continue;
      index_ += words.size();
      return meaning;
    }
    return is_one_of(wanted) && is_one_of("|&<>+-*/:") ? tokens_[index_++].text.front() : '\0';
  }

  Syntax chain(std::size_t level) {
    if (level == precedence.size()) return signed_power();
    if (level == comparisons && is_one_of("!")) return negation();
    Syntax result{.kind = Kind::chain, .position = next().position};
    result.parts.push_back(chain(level + 1));
    while (const char meaning = take_operator(precedence[level])) {
      result.parts.push_back(chain(level + 1));
      result.parts.back().joined_by = meaning;
      // Comparisons cannot be chained, because `1 < x < 5` would compare TRUE or FALSE with 5.
      if (level == comparisons) break;
    }
    if (result.parts.size() == 1) return std::move(result.parts[0]);
    return result;
  }

  // Counts one more level of nesting, and refuses a formula that is nested too deeply. Every
  // recursion of the parser passes through `negation` or `signed_power`, which both call this.
  void deepen() {
    if (depth_++ > limits::formula_nesting)
      throw Refusal(issue::OverLimit{Limit::nesting, limits::formula_nesting});
  }

  Syntax negation() {
    deepen();
    Syntax result{.kind = Kind::sign, .text = "!", .position = tokens_[index_++].position};
    result.parts.push_back(chain(comparisons));
    --depth_;
    return result;
  }

  Syntax signed_power() {
    deepen();
    Syntax result{.kind = Kind::sign, .text = next().text, .position = next().position};
    if (accept("+-")) {
      result.parts.push_back(signed_power());
    } else if (Syntax base = operand(); accept("^")) {
      result.kind = Kind::power;
      result.parts.push_back(std::move(base));
      result.parts.push_back(signed_power());
    } else {
      result = std::move(base);
    }
    --depth_;
    return result;
  }

  Syntax operand() {
    Syntax result{.text = next().text, .position = next().position};
    if (accept(".")) {
      result.kind = Kind::dot;
    } else if (accept("(")) {
      result.kind = Kind::brackets;
      result.parts.push_back(chain(0));
      if (!accept(")")) fail(Expected::closing_bracket);
    } else if (next().kind == Token::Kind::number) {
      result.kind = Kind::number;
      ++index_;
    } else if (next().kind == Token::Kind::string && !next().unquoted().contains('"')) {
      result.kind = Kind::literal;
      ++index_;
    } else if (next().kind == Token::Kind::name) {
      ++index_;
      if (accept("(")) read_arguments(result);
    } else {
      fail(Expected::operand);
    }
    return result;
  }

  void read_arguments(Syntax& call) {
    call.kind = Kind::call;
    do {
      std::string argument;
      if (next().kind == Token::Kind::name && is_one_of("=", 1) && !is_one_of("=", 2)) {
        argument = next().text;
        index_ += 2;
      }
      call.parts.push_back(chain(0));
      Syntax& part = call.parts.back();
      part.argument = argument;
      const bool is_flag =
          is_among(part.text, "TRUE FALSE") ||
          (is_among(part.text, "T F") && is_among(argument, "raw center scale na.rm"));
      if (part.kind == Kind::name && is_flag && call.parts.size() > 1) part.kind = Kind::literal;
    } while (accept(","));
    if (!accept(")")) fail(Expected::closing_bracket);
  }

  std::vector<Token> tokens_;
  std::size_t index_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

FormulaSyntax parse_tokens(std::vector<Token> tokens) {
  return Parser(std::move(tokens)).formula();
}

Syntax parse_expression(std::string_view text) { return Parser(tokenize(text)).expression(sums); }

Syntax parse_condition(std::string_view text) { return Parser(tokenize(text)).expression(0); }

std::string operator_text(char joined_by) {
  const std::span all(relations);
  const auto found = std::ranges::find(all, joined_by, &Operator::meaning);
  if (found == all.end() || joined_by == '&' || joined_by == '|') return {joined_by};
  std::string text(found->tokens);
  std::erase(text, ' ');
  return text;
}

bool is_logical(const Syntax& syntax) {
  const bool is_call = syntax.kind == Kind::call;
  if (syntax.kind == Kind::brackets || (is_call && syntax.text == "I"))
    return is_logical(syntax.parts[0]);
  if (is_call && syntax.text == "ifelse")
    return std::ranges::all_of(std::span(syntax.parts).subspan(1), is_logical);
  if (syntax.kind == Kind::literal) return is_among(syntax.text, "TRUE FALSE");
  if (syntax.kind == Kind::chain)
    return !std::string_view("+-*/:").contains(syntax.parts[1].joined_by);
  return (syntax.kind == Kind::sign && syntax.text == "!") || (is_call && syntax.text == "is.na");
}

void collect_names(const Syntax& syntax, std::vector<std::string>& names) {
  if (syntax.kind == Kind::name && !std::ranges::contains(names, syntax.text)) {
    names.push_back(syntax.text);
  }
  for (const Syntax& part : syntax.parts) collect_names(part, names);
}

}  // namespace sumsq
