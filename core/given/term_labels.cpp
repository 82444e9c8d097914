#include "core/given/term_labels.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

using FactorIs = TermFactor::Is;

// People add these to a variable's name when they square it, centre it or take its logarithm.
constexpr std::string_view transform_words =
    "sq sqr sqd sqrd squ square squared quad cu cub cube cubed sqrt inv l ln lg log c d z lag x by "
    "int кв квадрат 平方";
constexpr std::size_t shortest_abbreviation = 3;
// In a model with fewer variables than this, x12 is more likely x1 times x2 than a twelfth
// variable.
constexpr std::size_t fewest_with_two_digits = 10;

bool is_bare_name(std::string_view text) {
  return !text.empty() && is_letter(text[0]) &&
         text.find_first_of("()[]{}^/+*=<>~") == std::string_view::npos && !text.contains(" - ") &&
         !text.contains("²") && !text.contains("³") && !text.contains("√");
}

// Returns x for "f(x)", and an empty text if `text` is not a call of `function`.
std::string_view argument_in(std::string_view text, std::string_view function) {
  if (!lower_case(text).starts_with(function)) return "";
  text = trimmed(text.substr(function.size()));
  return take_prefix(text, "(") && take_suffix(text, ")") ? trimmed(text) : "";
}

// Splits a product at the signs outside brackets. Each program has its own sign, and a book may
// write x1x2.
std::vector<std::string> factor_texts(std::string_view label) {
  const std::string text = respelt(
      label, std::to_array<Respelling>(
                 {{"`", ""}, {"**", "^"}, {"×", "*"}, {"·", "*"}, {" x ", "*"}, {"#", "*"}}));
  std::vector<std::string> parts(1);
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    depth += static_cast<int>(c == '(' || c == '[') - static_cast<int>(c == ')' || c == ']');
    const bool is_sign = depth == 0 && (c == '*' || c == ':');
    const bool starts_x = depth == 0 && i > 1 && c == 'x' && text[i - 2] == 'x' &&
                          is_digit(text[i - 1]) && is_digit(text[i + 1]);
    if (is_sign || starts_x) parts.emplace_back();
    if (!is_sign) parts.back() += c;
  }
  for (std::string& part : parts) part = std::string(trimmed(part));
  return parts;
}

TermFactor dummy_for(std::string_view variable, std::string_view level) {
  // R prints the polynomial contrasts of an ordered factor as .L, .Q and ^4.
  if (!is_bare_name(variable) || level.empty() || level[0] == '.' || level[0] == '^') return {};
  return {FactorIs::dummy, std::string(variable), std::string(variable), std::string(level)};
}

// Reads statsmodels' C(region)[T.South], SPSS's [sex=1], Stata's 2.region and R's factor(cyl)6.
TermFactor as_marked_dummy(std::string_view text) {
  if (const std::size_t at = text.find("[T."); at < text.size() && text.ends_with(']')) {
    const std::string_view inner = argument_in(text.substr(0, at), "c");
    return dummy_for(inner.empty() ? text.substr(0, at) : inner.substr(0, inner.find(',')),
                     text.substr(at + 3, text.size() - at - 4));
  }
  if (std::ranges::count(text, '=') == 1) {
    if (text.ends_with(']') && take_prefix(text, "[")) text.remove_suffix(1);
    const std::size_t at = text.find('=');
    return dummy_for(trimmed(text.substr(0, at)), trimmed(text.substr(at + 1)));
  }
  if (const std::size_t at = text.find_first_not_of("0123456789");
      at > 0 && at < text.size() && text[at] == '.')
    return dummy_for(text.substr(at + 1), text.substr(0, at));
  take_prefix(text, "as.");
  const std::size_t end = text.find(')') + 1;
  return dummy_for(argument_in(text.substr(0, end), "factor"), text.substr(end));
}

TermFactor as_logarithm(std::string_view printed, Program program) {
  constexpr double e = std::numbers::e;
  // In these sources a person names the columns, so a label such as log(x) may mean base 10 or e.
  const bool is_open = program == Program::textbook || program == Program::excel ||
                       program == Program::spss || program == Program::minitab;
  std::string_view text = printed;
  take_prefix(text, "np.");
  const std::string lower = lower_case(text);
  const auto logarithm_of = [&](std::string_view variable, double base) {
    return TermFactor{FactorIs::logarithm, std::string(printed), std::string(variable), "", base};
  };
  for (const auto& [function, base] : std::to_array<std::pair<std::string_view, double>>(
           {{"log10", 10}, {"log2", 2}, {"lg", 10}, {"ln", e}, {"log", 0}})) {
    if (!lower.starts_with(function)) continue;
    if (const std::string_view inner = argument_in(text, function); is_bare_name(inner))
      return logarithm_of(inner, base == 0 && !is_open ? e : base);
    std::string_view rest = text.substr(function.size());
    const bool is_apart =
        take_prefix(rest, " of ") || take_prefix(rest, " ") || take_prefix(rest, "_");
    // lnwage and lnx are logarithms, but lng is a longitude and logins is a count.
    const bool is_joined = function == "ln" && (rest.size() > 2 || lower.find_first_of("xy") == 2);
    if ((is_apart || is_joined) && is_bare_name(rest)) return logarithm_of(rest, base);
  }
  const bool is_from_gretl = program == Program::gretl && take_prefix(text, "l_");
  return is_from_gretl ? logarithm_of(text, e) : TermFactor{};
}

TermFactor as_power(std::string_view printed) {
  const std::string_view inner = argument_in(printed, "i");
  std::string_view text = inner.empty() ? printed : inner;
  const std::size_t caret = text.find('^');
  if (caret < text.size() && is_among(trimmed(text.substr(caret + 1)), "2 3 4")) {
    text = trimmed(text.substr(0, caret));
  } else if (!take_suffix(text, "²") && !take_suffix(text, "³")) {
    return {};
  }
  if (!is_bare_name(text)) return {};
  return {FactorIs::power, std::string(printed), std::string(text)};
}

// Returns the right side of the formula in R's Call, which may wrap over several lines.
std::string formula_in(const Printout& printout) {
  std::string text;
  for (const MarkedLine& line : printout.lines) {
    if (text.empty() && !trimmed(line.text).starts_with("lm(formula")) continue;
    text += line.text;
    if (std::ranges::count(text, '(') <= std::ranges::count(text, ')')) break;
  }
  return text.substr(text.find('~') + 1);
}

// Stata prints age squared as c.age#c.age, and Minitab prints it as age*age.
TermFactors with_powers_joined(TermFactors factors, std::string_view label) {
  for (const TermFactor& factor : factors) {
    const auto count = std::ranges::count(factors, factor.text, &TermFactor::text);
    if (count == 1) continue;
    if (count < std::ssize(factors) || factor.is != FactorIs::number)
      return {{FactorIs::other, std::string(label)}};
    return {{FactorIs::power, std::string(label), factor.variable}};
  }
  return factors;
}

// Whether `part`, the text before or after a variable's name in `label`, suggests a term derived
// from that variable. Examples are the "sq" of expersq and the "fem" (female) of femexper.
bool is_affix(std::string_view part, std::string_view label,
              std::span<const std::string> variables) {
  while (!part.empty() && !is_letter(part.front())) part.remove_prefix(1);
  while (!part.empty() && !is_letter(part.back())) part.remove_suffix(1);
  if (part.empty() || is_among(part, transform_words)) return true;
  const auto abbreviates = [&](std::string_view word) {
    return std::ranges::any_of(variables, [&](const std::string& name) {
      return name != label &&
             (name == word || (word.size() >= shortest_abbreviation && name.starts_with(word)));
    });
  };
  // An x may stand for "times", as in femaleXeduc.
  return abbreviates(part) ||
         ((take_prefix(part, "x") || take_suffix(part, "x")) && abbreviates(part));
}

}  // namespace

LabelReader::LabelReader(const Printout& printout, std::vector<std::string> labels)
    : program_(printout.program), labels_(std::move(labels)) {
  const std::string call = formula_in(printout);
  has_own_contrasts_ = call.contains("contr");
  formula_ = call.substr(0, call.find(" = "));
  for (const std::string_view name : words_of(formula_, " +-*:/^(),`"))
    formula_variables_.emplace_back(name);
  // If R's formula has a dot, as in `y ~ .`, it does not name all the variables, so it is not used.
  if (std::ranges::contains(formula_variables_, ".")) formula_variables_.clear();
}

// Reads a label as one of R's dummy variables, which joins a variable's name and its category with
// nothing between them: `sexmale` is the category male of sex.
TermFactor LabelReader::as_r_dummy(std::string_view text) const {
  if (std::ranges::contains(formula_variables_, text)) return {};
  // A label such as log(x) or poly(x, 2)1 is a call from the formula. In age(20,30] the bracket
  // starts a category instead, and the formula then has no "age(".
  const std::size_t bracket = text.find('(');
  if (bracket < text.size() && formula_.contains(text.substr(0, bracket + 1))) return {};
  std::size_t length = 0;
  for (const std::string& name : formula_variables_) {
    // Two cases are not dummy variables. A variable called X is usually a matrix, whose columns R
    // labels as Xage and so on. Labels such as region1 and region2 come from sum contrasts, whose
    // coefficients are not differences from a reference category.
    if (text.starts_with(name) && !is_among(name, "X x I") &&
        !std::ranges::contains(labels_, name + "1"))
      length = std::max(length, name.size());
  }
  if (length > 0) return dummy_for(text.substr(0, length), text.substr(length));
  // If R's printed formula does not identify the variable, only these endings of a label are safe
  // to take for a category, as in `smokerYes` and `sexM`.
  for (const std::string_view level : words_of("TRUE Yes Female female Male male F M")) {
    std::string_view name = text;
    if (take_suffix(name, level) &&
        (is_among(level, "TRUE Yes") || is_among(lower_case(name), "sex gender")))
      return dummy_for(name, level);
  }
  return {};
}

TermFactor LabelReader::factor_of(std::string_view text) const {
  TermFactor unknown{FactorIs::other, std::string(text)};
  const bool is_r = program_ == Program::r;
  if (is_r && text.size() > 2 && is_among(text.substr(text.size() - 2), ".L .Q .C")) return unknown;
  take_prefix(text, "c.");
  for (const TermFactor& found : {as_marked_dummy(text), is_r ? as_r_dummy(text) : TermFactor{},
                                  as_logarithm(text, program_), as_power(text)}) {
    if (found.is == FactorIs::dummy && has_own_contrasts_) return unknown;
    if (found.is != FactorIs::other) return found;
  }
  if (const std::string_view inner = argument_in(text, "scale"); is_bare_name(inner))
    return {FactorIs::standardized, std::string(text), std::string(inner)};
  // A unit may follow the name, as in "Education (years)".
  const std::string_view name = text.substr(0, text.ends_with(')') ? text.find(" (") : text.size());
  // In "sqrt (age)" the brackets hold an argument instead.
  const bool is_call = name != text && is_among(lower_case(name), transform_words);
  if (!is_bare_name(name) || is_call) return unknown;
  return {FactorIs::number, std::string(text), std::string(name)};
}

TermFactors LabelReader::factors_of(std::string_view label) const {
  TermFactors factors;
  for (const std::string& text : factor_texts(label)) factors.push_back(factor_of(text));
  return with_powers_joined(std::move(factors), label);
}

TermFactors LabelReader::factors_of(const CategoryRow& row) const {
  const std::vector<std::string> names = factor_texts(row.heading);
  const auto is_category = [&](const std::string& name) {
    return !name.starts_with("c.") && !std::ranges::contains(labels_, name);
  };
  const auto count = std::ranges::count_if(names, is_category);
  const std::vector<std::string_view> levels = words_of(row.level, count > 1 ? "# " : "#");
  if (std::ssize(levels) != count) return {{FactorIs::other, row.heading + " " + row.level}};
  TermFactors factors;
  auto level = levels.begin();
  for (const std::string& name : names) {
    factors.push_back(is_category(name) ? dummy_for(name, *level++) : factor_of(name));
    if (factors.back().is == FactorIs::other) factors.back().text = name;
  }
  return with_powers_joined(std::move(factors), row.heading);
}

bool seems_made_from(std::string_view label, std::string_view variable,
                     std::span<const std::string> variables) {
  if (variable.empty()) return false;
  // A name that ends in a digit must occur in the label in full, and not abbreviated. Otherwise
  // quiz2 would seem to be derived from quiz1.
  const bool is_numbered = is_digit(variable.back());
  const std::size_t least =
      is_numbered ? variable.size() : std::min(variable.size(), shortest_abbreviation);
  for (std::size_t at = 0; at < label.size(); ++at) {
    const bool starts_word = at == 0 || !is_letter(label[at - 1]);
    for (std::size_t size = least;
         size <= variable.size() && label.substr(at).starts_with(variable.substr(0, size));
         ++size) {
      const std::string_view after = label.substr(at + size);
      const char next = after.empty() ? ' ' : after[0];
      if (is_numbered && is_digit(next) && variables.size() >= fewest_with_two_digits) continue;
      const bool is_named = size == variable.size() && starts_word &&
                            (!is_letter(next) || size >= shortest_abbreviation);
      if (is_named ||
          (is_affix(label.substr(0, at), label, variables) && is_affix(after, label, variables)))
        return true;
    }
  }
  return false;
}

}  // namespace sumsq
