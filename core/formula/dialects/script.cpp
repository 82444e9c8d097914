// Extracts the formula from a line of R or Python that fits a model. An argument or a call is
// ignored only if it is known not to affect the fit. Anything else is refused.
#include <algorithm>
#include <utility>

#include "core/formula/dialects/dialects.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Functions that only display a fit or extract a part of it, so that they can be ignored.
constexpr std::string_view viewers =
    "summary summary2 print anova anova_lm coef coefficients confint plot abline tidy glance "
    "residuals resid fitted params rsquared";

constexpr std::string_view lm_order = "formula data subset weights";

bool is_string(const Token& token) { return token.kind == Token::Kind::string; }

bool has_tilde(const Token& token) {
  return token.is("~") || (is_string(token) && token.text.contains('~'));
}

// Returns the part of a name after its last dot, such as "ols" for `smf.ols`.
std::string last_word(const Token& token) {
  return token.is_name() ? token.text.substr(token.text.rfind('.') + 1) : "";
}

// Consumes the leading tokens if together they spell `text`, as < and - spell "<-". Returns whether
// they did.
bool take_tokens(Tokens& tokens, std::string_view text) {
  std::size_t count = 0;
  while (count < tokens.size() && !tokens[count].text.empty() &&
         take_prefix(text, tokens[count].text))
    ++count;
  if (text.empty()) tokens = tokens.subspan(count);
  return text.empty();
}

struct CallArgument {
  std::string name;
  Tokens value;
  Tokens whole;
};

std::vector<CallArgument> arguments_in(Tokens tokens) {
  std::vector<CallArgument> arguments;
  while (!tokens.empty()) {
    std::size_t length = 0;
    while (length < tokens.size() && !tokens[length].is(","))
      length += group_length(tokens.subspan(length));
    const Tokens whole = tokens.first(length);
    const bool is_named = length > 2 && whole[0].is_name() && whole[1].is("=") && !whole[2].is("=");
    if (length > 0)
      arguments.push_back({is_named ? whole[0].text : "", whole.subspan(is_named ? 2 : 0), whole});
    tokens = tokens.subspan(std::min(length + 1, tokens.size()));
  }
  return arguments;
}

// Returns whether a `data` argument passes the table unchanged. It must be a plain name, or a call
// such as `data.frame(x, y = y)` that only collects vectors under their own names.
bool is_whole_table(Tokens value) {
  if (value.size() > 3 && value[1].is(":") && value[2].is(":")) value = value.subspan(3);
  if (value.size() == 1) return true;
  if (!take_tokens(value, "data.frame(") || value.empty()) return false;
  return std::ranges::all_of(arguments_in(value.first(value.size() - 1)), [](const auto& column) {
    return column.value.size() == 1 && column.value[0].text == column.whole[0].text;
  });
}

void check_argument(const CallArgument& argument) {
  const std::string& name = argument.name;
  std::string value;
  for (const Token& token : argument.value) value += token.unquoted();
  if (name == "data" ? is_whole_table(argument.value) : is_among(value, "NULL None")) return;
  constexpr std::string_view usual =
      "na.action=na.omit na.action=na.exclude missing=drop method=qr method=pinv family=gaussian "
      "family=gaussian() family=gaussian(link=identity) family=sm.families.Gaussian() "
      "cov_type=nonrobust";
  if (is_among(name, "model x y qr singular.ok") || is_among(name + "=" + value, usual)) return;
  if (name == "weights") refuse_option(argument.whole, Instead::weights);
  if (name == "cov_type" && is_among(lower_case(value), "hc0 hc1 hc2 hc3"))
    refuse_option(argument.whole, Instead::robust);
  refuse_option(argument.whole,
                is_among(name, "data subset") ? Instead::excluded : Instead::nothing);
}

// Returns the tokens of a formula argument, which may be bare, in quotes or inside `as.formula()`.
// Adjacent strings are joined as in Python, which also handles a string in triple quotes.
std::vector<Token> formula_tokens(Tokens value) {
  if (value.size() > 3 && value[0].is_word("formula as.formula") && value[1].is("(") &&
      group_length(value.subspan(1)) == value.size() - 1)
    value = value.subspan(2, value.size() - 3);
  std::vector<Token> tokens;
  if (std::ranges::all_of(value, is_string)) {
    for (const Token& string : value) {
      for (Token& token : tokenize(string.typed.substr(1, string.typed.size() - 2))) {
        token.position += string.position;
        if (token.kind != Token::Kind::end) tokens.push_back(std::move(token));
      }
    }
  } else {
    tokens.assign(value.begin(), value.end());
  }
  tokens.push_back({Token::Kind::end, "", value.back().position});
  return tokens;
}

std::vector<Token> formula_among(Tokens tokens, std::string_view order) {
  std::vector<CallArgument> arguments = arguments_in(tokens);
  for (const std::string_view name : words_of(order)) {
    const auto unnamed = std::ranges::find(arguments, "", &CallArgument::name);
    if (unnamed != arguments.end() && !std::ranges::contains(arguments, name, &CallArgument::name))
      unnamed->name = name;
  }
  const auto formula = std::ranges::find(arguments, "formula", &CallArgument::name);
  if (formula == arguments.end()) refuse_option(tokens);
  for (const CallArgument& argument : arguments) {
    if (&argument != &*formula) check_argument(argument);
  }
  return formula_tokens(formula->value);
}

// Consumes what comes before the model's call: prompts, assignments, and openings such as
// `summary(` or `with(d,`. Returns the number of brackets that these leave open.
std::size_t take_opening(Tokens& tokens) {
  std::size_t brackets = 0;
  while (tokens.size() > 3) {
    if (take_tokens(tokens, ">") || take_tokens(tokens, "Call:") || take_tokens(tokens, "stats::"))
      continue;
    Tokens rest = tokens.subspan(1);
    if (tokens[0].is_word("with") && rest[0].is("(") && rest[1].is_name() && rest[2].is(",")) {
      rest = rest.subspan(3);
      ++brackets;
    } else if (tokens[0].is("(") ||
               (is_among(last_word(tokens[0]), viewers) && take_tokens(rest, "("))) {
      ++brackets;
    } else if (!tokens[0].is_name() || !(take_tokens(rest, "<-") || take_tokens(rest, "=") ||
                                         take_tokens(rest, "%>%") || take_tokens(rest, "|>"))) {
      break;
    }
    tokens = rest;
  }
  return brackets;
}

// Checks the tokens after the model's call, and refuses any that might change the result. It allows
// `.fit()`, display functions such as `.summary()`, and up to `brackets` closing brackets.
void check_closing(Tokens tokens, std::size_t brackets) {
  while (tokens[0].kind != Token::Kind::end) {
    if (brackets > 0 && take_tokens(tokens, ")")) {
      --brackets;
      continue;
    }
    if (take_tokens(tokens, ";") || take_tokens(tokens, "%>%") || take_tokens(tokens, "|>"))
      continue;
    const bool is_harmless = take_tokens(tokens, "$") || take_tokens(tokens, "->") ||
                             (take_tokens(tokens, ",") && tokens[0].is_word("col lwd lty"));
    if (!tokens[0].is_name()) refuse_option(tokens);
    const bool has_value = tokens[1].is("=") && tokens.size() > 3;
    const std::size_t length = tokens[1].is("(") ? 1 + group_length(tokens.subspan(1)) : 1;
    const std::string method = last_word(tokens[0]);
    if (method == "fit" && length > 1) {
      std::ranges::for_each(arguments_in(tokens.subspan(2, length - 3)), check_argument);
    } else if (!is_harmless && (!is_among(method, viewers) || length > 4 || has_value)) {
      refuse_option(tokens.first(has_value ? 3 : length));
    }
    tokens = tokens.subspan(has_value ? 3 : length);
  }
}

std::optional<std::vector<Token>> from_call(Tokens tokens) {
  const std::size_t brackets = take_opening(tokens);
  if (!tokens[0].is_name() || !tokens[1].is("(")) return std::nullopt;
  const std::string function = last_word(tokens[0]);
  const bool is_python =
      is_among(function, "ols wls") || tokens[0].text.ends_with("OLS.from_formula");
  const std::size_t length = 1 + group_length(tokens.subspan(1));
  if (!is_python && !is_among(function, "lm aov glm formula")) refuse_option(tokens.first(1));
  // The second positional argument is `family` in R's glm(), but `data` in lm() and smf.glm().
  std::vector<Token> formula = formula_among(
      tokens.subspan(2, length - 3), tokens[0].text == "glm" ? "formula family data" : lm_order);
  check_closing(tokens.subspan(length), brackets);
  const bool is_patsy = is_python || tokens[0].text.ends_with(".glm");
  for (std::size_t i = 0; is_patsy && i + 1 < formula.size(); ++i) {
    // patsy's scale() is refused because its standard deviation divides by n, and ours by n − 1.
    if (formula[i].is_word("scale") && formula[i + 1].is("(")) refuse_option({&formula[i], 1});
  }
  return formula;
}

}  // namespace

std::optional<std::vector<Token>> from_script(Tokens tokens) {
  const auto tilde = std::ranges::find_if(tokens, has_tilde);
  // A tilde before = is Stata's "not equal" operator, and not the tilde of a formula.
  if (tilde == tokens.end() || tilde[1].is("=")) return std::nullopt;
  const Tokens before(tokens.begin(), tilde);
  const auto count = [&](std::string_view symbol) {
    return std::ranges::count_if(before, [&](const Token& token) { return token.is(symbol); });
  };
  if (count("(") > count(")")) return from_call(tokens);

  // The formula is not inside a call. It still counts as code if it is assigned (`f <- y ~ x`),
  // quoted, or followed by arguments (`y ~ x, data = d`).
  Tokens value = tokens.subspan(1);
  const bool is_assigned = tokens[0].is_name() && count(",") == 0 &&
                           (take_tokens(value, "=") || take_tokens(value, "<-"));
  const auto names_data = [](const Token& a, const Token& b) {
    return a.is_word("data") && b.is("=");
  };
  const bool has_data = std::ranges::adjacent_find(tokens, names_data) != tokens.end();
  if (!is_assigned && !has_data && !is_string(*tilde)) return std::nullopt;
  if (is_assigned) tokens = value;
  return formula_among(tokens.first(tokens.size() - 1), lm_order);
}

}  // namespace sumsq
