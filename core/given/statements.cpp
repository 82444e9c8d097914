#include "core/given/statements.hpp"

#include <algorithm>
#include <array>

#include "core/formula/symbols.hpp"
#include "core/given/claims.hpp"
#include "core/given/figures_in_prose.hpp"
#include "core/given/given.hpp"
#include "core/given/new_values.hpp"
#include "core/limits.hpp"
#include "core/printout/definitions.hpp"
#include "core/printout/reader.hpp"
#include "core/steps/names.hpp"
#include "core/steps/symbols.hpp"
#include "core/table/prose.hpp"
#include "core/text/fold.hpp"
#include "core/text/numerals.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_megabytes = 1;
constexpr std::size_t longest_name = 60;
// Textbooks disagree on these abbreviations: SSR may be the regression or the residual sum of
// squares. The user's choice of notation decides what they mean.
constexpr std::string_view by_notation = "ssr sse rss ess msr mse";

bool names_text(std::string_view name) {
  return name == "response" || name.starts_with("term[") || name.starts_with("source[");
}

// Removes the hat from a symbol, so that b̂ and â are read as b and a. Chinese books write the line
// as ŷ = b̂x + â.
std::string without_hats(std::string_view name) {
  return respelt(name, std::to_array<Respelling>({{"\u0302", ""}, {"â", "a"}}));
}

bool is_name(std::string_view name) {
  return is_setting(name) || is_among(lower_case(name), by_notation) ||
         is_among(without_hats(name), "a m α alpha") || read_given_name(name);
}

// Returns where the first value in `rest` ends, which is where the next name starts. Both may
// contain commas and spaces, as in "1 250,5, cov(x, y) = 3".
std::size_t end_of_value(std::string_view rest) {
  const std::string_view before = rest.substr(0, rest.find('='));
  if (before.size() == rest.size()) return rest.size();
  constexpr std::string_view separators = " \t,;";
  const std::string_view both = before.substr(0, before.find_last_not_of(' ') + 1);
  const std::size_t start =
      std::max(both.find_first_not_of(' '), both.size() - std::min(both.size(), longest_name));
  for (std::size_t at = both.find_first_of(separators, start); at < both.size();
       at = both.find_first_of(separators, at + 1)) {
    if (is_name(trimmed(both.substr(at + 1)))) return at + 1;
  }
  return both.find_last_of(separators) + 1;
}

// Splits "n = 8, r = 0.6" into pairs. Text without an equals sign is returned with an empty name.
std::vector<Stated> pairs_in(std::string_view typed) {
  std::string text = respelt(folded(typed, Fold::separators),
                             std::to_array<Respelling>({{"＝", "="}, {"≈", "="}}));
  if (!text.contains('=')) std::ranges::replace(text, ':', '=');
  std::vector<Stated> pairs;
  for (std::string_view line = trimmed(text); !line.empty();) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return {{"", std::string(line)}};
    const std::string_view name = trimmed(line.substr(0, equals));
    line.remove_prefix(equals + 1);
    const std::size_t end = names_text(name) ? line.size() : end_of_value(line);
    std::string_view value = trimmed(line.substr(0, end));
    while (take_suffix(value, ",") ||
           (value.size() > 1 && !names_text(name) && take_suffix(value, ".")) ||
           take_suffix(value, ";") || take_suffix(value, " and"))
      value = trimmed(value);
    pairs.push_back({std::string(name), std::string(value)});
    line.remove_prefix(end);
  }
  return pairs;
}

bool is_typed(std::string_view line) {
  if (line.find_first_of("=<>:") == std::string_view::npos && !line.contains("≠") &&
      !line.contains("："))
    return false;
  const std::string rest = Claims({}, {}).take_from(line);
  // The line is not a typed value if it has neither a hypothesis nor an equals sign, as in a
  // printout's "Residuals:", or if it is the "y=a+bx" on a calculator's screen.
  if (rest == line && (!line.contains('=') || key_of(line) == "yabx" || key_of(line) == "yaxb"))
    return false;
  return std::ranges::all_of(pairs_in(rest), is_name, &Stated::name);
}

std::vector<Stated> claims_in(std::string_view line) {
  Claims claims({}, {});
  claims.take_from(line);
  return claims.statements();
}

std::string name_by_notation(const Stated& pair, const BookNotation& notation) {
  const std::string name = lower_case(pair.name);
  const std::string sum = name.starts_with('m') ? "s" + name.substr(1) : name;
  const std::string start = name.starts_with('m') ? "ms" : "ss";
  if (sum == lower_case(notation.model_sum)) return start + "Model";
  if (sum == lower_case(notation.residual_sum)) return start + "Residual";
  // MSE is the mean square error, unless the notation has SSE for the explained sum of squares.
  if (name == "mse") return "msResidual";
  throw Refusal(issue::BadValue{{"", pair.name}, Wanted::notation});
}

bool has_name(const std::vector<Stated>& pairs, KindNames kinds) {
  return std::ranges::any_of(
      pairs, [&](const Stated& pair) { return is_name_of(name_for_symbol(pair.name), kinds); });
}

// Q is the residual sum of squares in Lyy = U + Q, the total in Q = QR + Qe, and the number of
// restrictions in a test of a reduced model.
std::string name_for_q(const std::vector<Stated>& pairs, const BookNotation& notation) {
  const auto has = [&](std::string_view symbols) {
    return std::ranges::any_of(
        pairs, [&](const Stated& pair) { return is_among(plain_symbol(pair.name), symbols); });
  };
  if (has("qr qe qₑ qᵣ")) return "ssTotal";
  if (notation.is_residual_q || has("u lyy")) return "ssResidual";
  if (has_name(pairs, "smallerSs smallerRSquared smallerDf testSs testF")) return "testDf";
  throw Refusal(issue::BadValue{{"", "Q"}, Wanted::notation});
}

// Returns the full name for a symbol whose meaning depends on the other symbols, as b is the slope
// beside a but the intercept beside m. Returns an empty text for any other symbol.
std::string name_among_others(const Stated& pair, const std::vector<Stated>& pairs,
                              const BookNotation& notation) {
  const auto has = [&](const char* name) {
    return std::ranges::any_of(
        pairs, [&](const Stated& other) { return without_hats(other.name) == name; });
  };
  const std::string letter = without_hats(pair.name);
  if (letter == "Q") return name_for_q(pairs, notation);
  if (is_among(letter, "m b") && has("m")) return letter == "m" ? "estimate[1]" : "estimate[0]";
  if (is_among(letter, "a b") && has("a"))
    return (letter == "a") == notation.is_slope_a ? "estimate[1]" : "estimate[0]";
  // Beside the standard deviations sx and sy, textbooks write sxy for the covariance and not for a
  // sum.
  if (!is_name_of(name_for_symbol(pair.name), "sxy") || has_name(pairs, "sxx syy") ||
      lower_case(pair.name).starts_with("ss") || !has_name(pairs, "sdX sdY varianceX varianceY"))
    return "";
  if (pair.name.starts_with('s')) return "covarianceXY";
  throw Refusal(issue::BadValue{{"", pair.name}, Wanted::covariance});
}

// Refuses a value for a prediction if its name is ambiguous. If the first term is log(x) or x3,
// then "x1 = 5" could give the value of that term or of a variable.
void check_place(const Stated& pair, const QuantityId& id, const Printout& printout) {
  if (pair.name.starts_with("new") || !is_one_of(id, "newX newY")) return;
  const bool is_x = is_one_of(id, "newX");
  for (const auto& [name, label] : printout.facts) {
    const bool is_its_own = name == (is_x ? "term[" + std::to_string(id.term) + "]" : "response");
    const std::optional<QuantityId> named =
        name.starts_with("term[") ? read_given_name(label) : std::nullopt;
    const bool is_misplaced =
        named && is_one_of(*named, "newX") && name != "term[" + std::to_string(named->term) + "]";
    if ((is_its_own && !is_plain_label(label)) || (is_x && is_misplaced))
      throw Refusal(issue::BadValue{{"", pair.name + " = " + pair.text}, Wanted::variable});
  }
}

Stated in_full(const Stated& pair, const std::vector<Stated>& pairs, const GivenRequest& request,
               const Printout& printout) {
  const BookNotation notation = request.notation.value_or(BookNotation{});
  if (is_setting(pair.name)) return pair;
  if (is_among(lower_case(pair.name), by_notation))
    return {name_by_notation(pair, notation), pair.text};
  if (const std::string name = name_among_others(pair, pairs, notation); !name.empty())
    return {name, pair.text};
  if (is_among(pair.name, "α alpha")) {
    const std::optional<Given> alpha = given_from({"p", pair.text}, request.decimal_mark);
    return {"level", alpha ? numeral_of((1 - alpha->typed.value).to_double(), "g12") : "?"};
  }
  const std::optional<QuantityId> id = read_given_name(pair.name);
  if (!id) throw Refusal(issue::UnknownName{pair.name.empty() ? pair.text : pair.name});
  if (id->term > limits::given_terms)
    throw Refusal(issue::OverLimit{Limit::coefficients, limits::given_terms});
  check_place(pair, *id, printout);
  return {name_of(*id), pair.text};
}

void read_typed_lines(const std::vector<std::string>& lines, const GivenRequest& request,
                      const Printout& printout, Statements& found) {
  std::vector<Stated> pairs;
  std::vector<Stated> facts = printout.facts;
  const auto gives_text = [](std::string_view line) {
    return names_text(trimmed(line.substr(0, line.find('='))));
  };
  for (const std::string_view line : lines) {
    if (gives_text(line)) facts.append_range(pairs_in(line));
  }
  Claims collected(request, facts);
  for (const std::string_view line : lines)
    pairs.append_range(pairs_in(gives_text(line) ? std::string(line) : collected.take_from(line)));
  const std::vector<Stated> claims = collected.statements();
  if (pairs.size() > limits::given_statements)
    throw Refusal(issue::OverLimit{Limit::given_values, limits::given_statements});
  std::vector<Stated> variables;
  bool names_line = std::ranges::contains(claims, "sign", &Stated::name);
  for (const Stated& pair : pairs) {
    if (names_variable(pair.name, printout)) {
      variables.push_back(pair);
      continue;
    }
    found.typed.push_back(in_full(pair, pairs, request, printout));
    found.rests_on_notation |= is_among(lower_case(pair.name), by_notation);
    names_line |= is_among(without_hats(lower_case(pair.name)), "slope sign a m");
  }
  found.typed.append_range(values_of_terms(variables, printout, request.decimal_mark));
  found.typed.append_range(claims);
  // Names such as "slope" and "a" belong to simple regression, so they imply one predictor.
  if (names_line && !std::ranges::contains(found.typed, kind::df_model.name, &Stated::name))
    found.typed.push_back({"dfModel", "1"});
}

// Whether nothing on the line was recognised as a part of the printout.
bool is_free(const MarkedLine& line) {
  return std::ranges::all_of(line.spots,
                             [](const Spot& spot) { return spot.name.empty() && !spot.extra; });
}

// Returns the values in a line of prose. Returns nothing for a plain list such as "n = 8, r = 0.6".
std::optional<FiguresInProse> prose_in(std::string_view line) {
  const auto is_plain = [](const Stated& pair) {
    return is_setting(pair.name) || is_blank_mark(pair.text) || !read_typed(pair.text).empty();
  };
  const bool has_claims = Claims({}, {}).take_from(line) != line || line.starts_with("Hypothesis:");
  const auto label = find_label(line, {});
  const bool has_words_before_label =
      label && !is_typed(line) && LineShape(line.substr(0, label->start)).pattern.ends_with('W');
  if (has_claims ? !has_words_before_label
                 : is_typed(line) && std::ranges::all_of(pairs_in(line), is_plain))
    return std::nullopt;
  return figures_in_prose(line, is_name);
}

// Marks lines such as "age = 2" as typed values. This waits until the whole printout has been read,
// because only then is age known to be one of its variables.
void find_variables(Printout& printout) {
  for (MarkedLine& line : printout.lines) {
    if (line.is_typed || !is_free(line) || !line.text.contains('=')) continue;
    const std::vector<Stated> pairs = pairs_in(line.text);
    const auto is_variable = [&](const Stated& pair) {
      return names_variable(pair.name, printout);
    };
    line.is_typed = std::ranges::any_of(pairs, is_variable) &&
                    std::ranges::all_of(pairs, [&](const Stated& pair) {
                      return is_variable(pair) || is_name(pair.name);
                    });
    if (line.is_typed) line.spots.clear();
  }
}

// Returns the values that the user typed above or below a pasted printout, as lines like "n = 20".
// Values inside a sentence count too, as in "We know that n = 20." Such a sentence is marked as
// typed in `printout`, and its other numbers go to `found.unread` so that the user is told of them.
std::vector<std::string> typed_lines_beside(Printout& printout, Statements& found) {
  std::vector<std::string> lines;
  for (MarkedLine& line : printout.lines) {
    const auto prose =
        is_free(line) && line.text.contains('=') ? prose_in(line.text) : std::nullopt;
    if (prose && !prose->typed.empty()) {
      lines.push_back(prose->typed);
      found.unread.append_range(prose->unread);
      line = {.text = line.text, .is_typed = true};
    } else if (line.is_typed) {
      lines.push_back(line.text);
    }
  }
  return lines;
}

}  // namespace

bool is_setting(std::string_view name) {
  return names_text(name) || is_among(name, "constant weighted robust sequential sign alternative");
}

void read_statements(const GivenRequest& request, Statements& found) {
  if (request.text.size() > most_megabytes << 20U)
    throw Refusal(issue::OverLimit{Limit::megabytes, most_megabytes});
  found.printout = read_printout(request.text, {is_typed, claims_in});
  if (!found.printout) {
    std::vector<std::string> lines;
    for (const std::string_view line : words_of(request.text, "\r\n")) {
      const auto prose = prose_in(line);
      lines.emplace_back(prose ? prose->typed : line);
      if (prose) found.unread.append_range(prose->unread);
    }
    // If no line gives a value, the text's first line is parsed as values anyway. That fails with a
    // message, which tells the user more than an empty result would.
    if (!lines.empty() && std::ranges::all_of(lines, &std::string::empty))
      lines = {std::string(line_from(trimmed(request.text), 0))};
    read_typed_lines(lines, request, {}, found);
    return;
  }
  Printout& printout = *found.printout;
  find_variables(printout);
  const std::vector<std::string> lines = typed_lines_beside(printout, found);
  read_typed_lines(lines, request, printout, found);
  std::optional<double> level = request.level;
  for (const Stated& stated : found.typed) {
    const std::optional<Given> given =
        is_name_of(stated.name, "level") ? given_from(stated, request.decimal_mark) : std::nullopt;
    if (given) level = given->typed.value.to_double();
  }
  apply_definitions(printout, level, request.decimal_mark);
  found.printed = statements_in(printout);
  if (printout.fault) throw Refusal(*printout.fault);
}

}  // namespace sumsq
