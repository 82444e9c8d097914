// Translates the ways in which R and Python refer to columns and functions, such as `d$y` and
// `np.log(x)`, into ours.
#include <map>
#include <utility>

#include "core/formula/dialects/dialects.hpp"
#include "core/formula/label.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Matches a reference such as `d$y` or `df['y']` at the start of `tokens`. Returns its length in
// tokens and the index of the column's token, or {1, 0} if there is no such reference.
std::pair<std::size_t, std::size_t> find_column(Tokens tokens) {
  // In these patterns, n matches a name, s matches a string, and any other character matches
  // itself.
  for (const std::string_view shape : {"n$n", "n$s", "n[s]", "n[[s]]", "n[,s]"}) {
    const auto fits = [](char wanted, const Token& token) {
      if (wanted == 'n') return token.is_name();
      return wanted == 's' ? token.kind == Token::Kind::string : token.is({&wanted, 1});
    };
    if (tokens.size() > shape.size() && std::ranges::equal(shape, tokens.first(shape.size()), fits))
      return {shape.size(), shape.find_last_of("ns")};
  }
  return {1, 0};
}

Syntax call_of(std::string function, std::vector<Syntax> arguments, const Syntax& original) {
  return {Syntax::Kind::call,   std::move(function), original.position,
          std::move(arguments), original.joined_by,  original.argument};
}

Syntax power_of(Syntax base, Syntax exponent) {
  Syntax power{.kind = Syntax::Kind::power, .parts = {std::move(base), std::move(exponent)}};
  for (Syntax& part : power.parts) {
    if (part.kind != Syntax::Kind::call && !part.parts.empty())
      part = {.kind = Syntax::Kind::brackets, .parts = {part}};
  }
  return power;
}

// Translates patsy's `C(g)` and `C(g, Treatment("b"))` into factor() and relevel(). Any other
// contrast coding is refused, because it would give different coefficients.
Syntax category_of(const Syntax& call) {
  const Syntax& coding = call.parts.back();
  if (call.parts.size() == 1 || (call.parts.size() == 2 && label_of(coding) == "Treatment"))
    return call_of("factor", {call.parts[0]}, call);
  const bool names_baseline = call.parts.size() == 2 && coding.text == "Treatment" &&
                              coding.parts.size() == 1 && coding.parts[0].parts.empty();
  const std::string level = names_baseline ? label_of(coding.parts[0]) : "";
  const bool is_number = names_baseline && coding.parts[0].kind == Syntax::Kind::number;
  if (!is_number && !level.starts_with('"'))
    throw Refusal(issue::UnreadOption{label_of(call), Instead::nothing});
  const Syntax baseline{.kind = Syntax::Kind::literal,
                        .text = is_number ? in_quotes(level) : level,
                        .argument = "ref"};
  return call_of("relevel", {call_of("factor", {call.parts[0]}, {}), baseline}, call);
}

}  // namespace

std::vector<Token> without_frames(Tokens tokens, const ColumnNames& names) {
  std::vector<Token> result;
  std::map<std::string, std::string> frames;
  while (!tokens.empty()) {
    const auto [length, column] = find_column(tokens);
    Token& token = result.emplace_back(tokens[0]);
    if (length > 1) {
      token.text = tokens[column].unquoted();
      // A formula with both `a$x` and `b$x` is refused, because both would become the same column
      // x.
      if (frames.emplace(token.text, tokens[0].text).first->second != tokens[0].text)
        refuse_option(tokens.first(length));
    } else if (std::string_view name = token.text; token.is_name() && !names.has(token.text)) {
      const bool is_attribute = take_prefix(name, "df.") || take_prefix(name, "data.");
      if (is_attribute && names.has(std::string(name))) token.text = std::string(name);
    }
    tokens = tokens.subspan(length);
  }
  return result;
}

void use_own_functions(Syntax& syntax) {
  for (Syntax& part : syntax.parts) use_own_functions(part);
  if (syntax.kind != Syntax::Kind::call || !syntax.parts[0].argument.empty()) return;
  std::string_view bare = syntax.text;
  const bool is_python =
      take_prefix(bare, "np.") || take_prefix(bare, "numpy.") || take_prefix(bare, "math.");
  const std::string name(bare);
  const Syntax& first = syntax.parts[0];
  const bool has_one = syntax.parts.size() == 1;
  if (is_python && is_among(name, "log log2 log10 log1p sqrt exp abs mean sin cos")) {
    syntax.text = name;
  } else if (has_one && is_among(lower_case(name), "ln lg")) {
    syntax.text = lower_case(name) == "ln" ? "log" : "log10";
  } else if (name == "C") {
    syntax = category_of(syntax);
  } else if (has_one && name == "Q" && first.text.starts_with('"') &&
             first.kind == Syntax::Kind::literal) {
    syntax.kind = Syntax::Kind::name;
    syntax.text = first.text.substr(1, first.text.size() - 2);
    syntax.parts.clear();
  } else if (has_one && name == "center") {
    syntax.text = "scale";
    syntax.parts.push_back({.kind = Syntax::Kind::literal, .text = "FALSE", .argument = "scale"});
  } else if (has_one && name == "square") {
    syntax = call_of("I", {power_of(first, {Syntax::Kind::number, "2"})}, syntax);
  } else if (is_among(name, "power pow") && syntax.parts.size() == 2 &&
             syntax.parts[1].argument.empty()) {
    syntax = call_of("I", {power_of(first, syntax.parts[1])}, syntax);
  }
}

}  // namespace sumsq
