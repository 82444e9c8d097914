#include "core/homework/statements.hpp"

#include <algorithm>
#include <array>

#include "core/homework/claims.hpp"
#include "core/homework/given.hpp"
#include "core/homework/names.hpp"
#include "core/homework/printout/definitions.hpp"
#include "core/homework/printout/reader.hpp"
#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_megabytes = 1;
constexpr std::size_t longest_name = 60;
// Books disagree on these.
constexpr std::string_view by_notation = "ssr sse rss ess msr mse";

bool names_text(std::string_view name) {
  return name == "response" || name.starts_with("term[") || name.starts_with("source[");
}

bool is_name(std::string_view name) {
  return is_setting(name) || is_among(lower_case(name), by_notation) || name == "a" ||
         read_given_name(name);
}

// A value runs up to the next name, so it may have commas and spaces of its own, as may a name.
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

// What has no equals sign comes back as a name without a value.
std::vector<Stated> pairs_in(std::string_view typed) {
  constexpr auto marks =
      std::to_array<Respelling>({{"＝", "="}, {"≈", "="}, {"，", ";"}, {"；", ";"}});
  std::string text = respelt(typed, marks);
  if (!text.contains('=')) std::ranges::replace(text, ':', '=');
  std::vector<Stated> pairs;
  for (std::string_view line = trimmed(text); !line.empty();) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return {{"", std::string(line)}};
    const std::string_view name = trimmed(line.substr(0, equals));
    line.remove_prefix(equals + 1);
    const std::size_t end = names_text(name) ? line.size() : end_of_value(line);
    std::string_view value = trimmed(line.substr(0, end));
    while (take_suffix(value, ",") || take_suffix(value, ";") || take_suffix(value, " and"))
      value = trimmed(value);
    pairs.push_back({std::string(name), std::string(value)});
    line.remove_prefix(end);
  }
  return pairs;
}

bool is_typed(std::string_view line) {
  std::string rest(line);
  take_claims(rest, nullptr);
  // A printout has colons, and a calculator's equation has a and b.
  if (rest == line && (!line.contains('=') || key_of(line) == "yabx" || key_of(line) == "yaxb"))
    return false;
  return std::ranges::all_of(pairs_in(rest), is_name, &Stated::name);
}

std::string name_by_notation(const Stated& pair, const BookNotation& notation) {
  const std::string name = lower_case(pair.name);
  const std::string sum = name.starts_with('m') ? "s" + name.substr(1) : name;
  const std::string start = name.starts_with('m') ? "ms" : "ss";
  if (sum == lower_case(notation.model_sum)) return start + "Model";
  if (sum == lower_case(notation.residual_sum)) return start + "Residual";
  // Only a book in which E stands for "explained" could mean anything else.
  if (name == "mse") return "msResidual";
  throw Refusal(issue::BadValue{{"", pair.name}, Wanted::notation});
}

std::string full_name(const Stated& pair, const BookNotation& notation, bool has_a) {
  if (is_setting(pair.name)) return pair.name;
  if (is_among(lower_case(pair.name), by_notation)) return name_by_notation(pair, notation);
  if (has_a && is_among(pair.name, "a b"))
    return (pair.name == "a") == notation.is_slope_a ? "estimate[1]" : "estimate[0]";
  const std::optional<QuantityId> id = read_given_name(pair.name);
  if (!id) throw Refusal(issue::UnknownName{pair.name.empty() ? pair.text : pair.name});
  if (id->term > limits::given_terms)
    throw Refusal(issue::OverLimit{Limit::coefficients, limits::given_terms});
  return name_of(*id);
}

void read_typed_lines(const std::vector<std::string_view>& lines, const GivenRequest& request,
                      Statements& found) {
  std::vector<Stated> pairs;
  std::vector<Stated> claims = found.printout ? found.printout->facts : std::vector<Stated>{};
  const auto facts = std::ssize(claims);
  for (const std::string_view line : lines) {
    std::string rest(line);
    if (!names_text(trimmed(line.substr(0, line.find('='))))) take_claims(rest, &claims);
    pairs.append_range(pairs_in(rest));
  }
  const bool has_a = std::ranges::contains(pairs, "a", &Stated::name);
  bool names_line = has_a;
  for (const Stated& pair : pairs) {
    found.typed.push_back(
        {full_name(pair, request.notation.value_or(BookNotation{}), has_a), pair.text});
    found.rests_on_notation |= is_among(lower_case(pair.name), by_notation);
    names_line |= lower_case(pair.name) == "slope" || pair.name == "sign";
  }
  found.typed.insert(found.typed.end(), claims.begin() + facts, claims.end());
  // Only a line has a slope.
  names_line |= std::ranges::contains(found.typed, "sign", &Stated::name);
  if (names_line && !std::ranges::contains(found.typed, "dfModel", &Stated::name))
    found.typed.push_back({"dfModel", "1"});
}

}  // namespace

bool is_setting(std::string_view name) {
  return names_text(name) || is_among(name, "constant weighted robust sequential sign alternative");
}

void read_statements(const GivenRequest& request, Statements& found) {
  if (request.text.size() > most_megabytes << 20U)
    throw Refusal(issue::OverLimit{Limit::megabytes, most_megabytes});
  found.printout = read_printout(request.text, is_typed);
  if (!found.printout) {
    read_typed_lines(words_of(request.text, "\r\n"), request, found);
    return;
  }
  Printout& printout = *found.printout;
  std::vector<std::string_view> lines;
  for (const MarkedLine& line : printout.lines) {
    if (line.is_typed) lines.emplace_back(line.text);
  }
  read_typed_lines(lines, request, found);
  std::optional<double> level = request.level;
  for (const Stated& stated : found.typed) {
    const std::optional<Given> given =
        stated.name == "level" ? given_from(stated, request.decimal_mark) : std::nullopt;
    if (given) level = given->typed.value.to_double();
  }
  apply_definitions(printout, level);
  found.printed = statements_in(printout);
  if (printout.fault) throw Refusal(*printout.fault);
}

}  // namespace sumsq
