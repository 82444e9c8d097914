#include "core/homework/given.hpp"

#include <algorithm>
#include <array>

#include "core/homework/names.hpp"
#include "core/homework/r_output.hpp"
#include "core/inference/significance.hpp"
#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Stands for "above zero", which lets a sign pass through a division.
constexpr double barely = 1e-100;
constexpr double largest_count = 1e12;

bool names_text(std::string_view name) { return name == "response" || name.starts_with("term["); }

bool is_setting(std::string_view name) {
  return names_text(name) || name == "constant" || name == "weighted";
}

void add_pair(std::string_view name, std::string_view text, std::vector<Stated>& found) {
  text = trimmed(text);
  while (take_suffix(text, ",") || take_suffix(text, ";")) text = trimmed(text);
  if (is_setting(name)) {
    found.push_back({std::string(name), std::string(text)});
    return;
  }
  const std::optional<NameReading> named = read_name(name);
  if (!named || named->id.kind->named == Named::by_row || named->id.row > 1)
    throw Refusal(issue::UnknownName{std::string(name)});
  if (named->id.term > limits::given_terms)
    throw Refusal(issue::OverLimit{Limit::coefficients, limits::given_terms});
  found.push_back({name_of(named->id), std::string(text)});
}

// A value runs up to the next name, so it may have commas and spaces of its own.
void add_pairs(std::string_view line, std::vector<Stated>& found) {
  while (!line.empty()) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) throw Refusal(issue::UnknownName{std::string(line)});
    const std::string_view name = trimmed(line.substr(0, equals));
    line.remove_prefix(equals + 1);
    std::size_t end = names_text(name) ? std::string_view::npos : line.find('=');
    if (end != std::string_view::npos) {
      const std::string_view before = line.substr(0, line.substr(0, end).find_last_not_of(' ') + 1);
      end = before.find_last_of(" \t,;") + 1;
    }
    add_pair(name, line.substr(0, end), found);
    line.remove_prefix(std::min(end, line.size()));
  }
}

std::string in_narrow_marks(std::string_view text) {
  return respelt(text, std::to_array<Respelling>({{"＝", "="}, {"，", ";"}, {"；", ";"}}));
}

}  // namespace

Range Given::range() const {
  // R rounds some figures twice, which can move them by a further twentieth of the last digit.
  const Wide slack = 1.1 * typed.slack;
  const Range written{(typed.value - slack).to_double(), (typed.value + slack).to_double()};
  // A program that prints 17 digits has fewer that can be trusted.
  return is_count(id) ? written : written.widened(1e-13);
}

bool is_count(const QuantityId& id) {
  return is_one_of(id, "n dropped dfModel dfResidual dfTotal");
}

Range possible_values(const QuantityId& id) {
  if (is_count(id)) return {id.kind == &kind::n ? 1.0 : 0.0, largest_count};
  if (is_one_of(id, "rSquared p pOfF level")) return {0, 1};
  if (is_one_of(id, "r")) return {-1, 1};
  if (is_one_of(id, "adjRSquared")) return {.most = 1};
  if (is_one_of(id, "sxx syy sdX sdY ssTotal critical")) return {barely};
  const bool is_size = is_one_of(
      id, "ssModel ssResidual msModel msResidual sigma f stdError sumXX sumYY newLeverage press");
  return is_size ? Range{0} : Range{};
}

void read_statements(std::string_view text, std::vector<Stated>& found) {
  const bool printed = is_r_output(text);
  if (printed) read_r_output(text, found);
  bool names_line = false;
  const std::string narrow = in_narrow_marks(text);
  for (const std::string_view line : words_of(narrow, "\r\n")) {
    if (printed && !states_quantity(line)) continue;
    add_pairs(line, found);
    const std::string lower = lower_case(line);
    names_line |=
        lower.contains("slope") && !lower.starts_with("term[") && !lower.starts_with("response");
  }
  // Only a line has a slope.
  if (names_line && !std::ranges::contains(found, "dfModel", &Stated::name))
    found.push_back({"dfModel", "1"});
}

std::optional<Given> given_from(const Stated& stated, std::optional<DecimalMark> mark) {
  if (is_setting(stated.name) || is_blank_mark(stated.text)) return std::nullopt;
  const auto require = [&](bool holds, Wanted wanted) {
    if (!holds) throw Refusal(issue::BadValue{stated, wanted});
  };
  const std::vector<Typed> meanings = read_typed(stated.text, mark);
  require(!meanings.empty(), Wanted::number);
  Given given{id_named(stated.name), stated.text, meanings[0]};
  Wide& value = given.typed.value;
  const bool is_level = is_one_of(given.id, "level");
  // Nobody writes a count with three decimals.
  require(meanings.size() == 1 || is_count(given.id), Wanted::plain_number);
  if (is_count(given.id)) {
    const Wide whole = floor(value + 0.5);
    require(abs(whole - value) < 1e-30, Wanted::count);
    value = whole;
  }
  if (is_level && value > 1) value = value / 100;
  if (is_level || is_count(given.id)) given.typed.slack = 0;
  if (is_level) check_level(value.to_double());
  // Below a half it is α, in all likelihood.
  require(!is_level || value >= 0.5, Wanted::level);
  require(!common(possible_values(given.id), given.range()).empty(), Wanted::possible_value);
  return given;
}

}  // namespace sumsq
