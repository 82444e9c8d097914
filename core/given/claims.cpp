#include "core/given/claims.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/limits.hpp"
#include "core/text/fold.hpp"
#include "core/text/numerals.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// A line may hold several items, between commas or semicolons. A comma between digits is a part of
// a number, and a comma within brackets is a part of a name.
std::size_t end_of_item(std::string_view text) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    depth += (text[i] == '(' ? 1 : 0) - (text[i] == ')' ? 1 : 0);
    const bool is_in_number =
        i > 0 && i + 1 < text.size() && is_digit(text[i - 1]) && is_digit(text[i + 1]);
    if (depth <= 0 && (text[i] == ';' || (text[i] == ',' && !is_in_number))) return i;
  }
  return text.size();
}

std::optional<std::size_t> only_term_of(const Restriction& restriction) {
  const std::vector<Wide>& multiples = restriction.multiples;
  if (std::ranges::count(multiples, false, &Wide::is_zero) != 1) return std::nullopt;
  return std::ranges::find(multiples, false, &Wide::is_zero) - multiples.begin();
}

[[noreturn]] void refuse_hypothesis(std::string_view text) {
  take_prefix(text, "Hypothesis:");
  throw Refusal(issue::BadValue{{"", std::string(trimmed(text))}, Wanted::hypothesis});
}

}  // namespace

Claims::Claims(const GivenRequest& request, const std::vector<Stated>& facts)
    : of_any_model_{{"(Intercept)"}, {}, request.decimal_mark, request.decimal_mark} {
  for (std::size_t j = 0; j <= limits::given_terms; ++j) {
    const std::string index = std::to_string(j);
    of_any_model_.aliases["estimate[" + index + "]"] = j;
    const auto fact = std::ranges::find(facts, "term[" + index + "]", &Stated::name);
    if (j > 0) of_any_model_.names.push_back(fact != facts.end() ? fact->text : "x" + index);
  }
  const bool is_slope_a = request.notation && request.notation->is_slope_a;
  of_line_ = of_any_model_;
  of_line_.names.resize(2);
  of_line_.aliases = {{"x", 1}};
  for (const char* a : {"a", "â", "a\u0302"}) of_line_.aliases[a] = is_slope_a ? 1 : 0;
  for (const char* b : {"b", "b\u0302"}) of_line_.aliases[b] = is_slope_a ? 0 : 1;
}

Claims::Reading Claims::read(std::string_view text) const {
  try {
    return {read_restrictions(text, of_any_model_), false};
  } catch (const Refusal&) {
    return {read_restrictions(text, of_line_), true};
  }
}

std::vector<Restriction> Claims::read_if_possible(std::string_view text) const {
  try {
    return read(text).restrictions;
  } catch (const Refusal&) {
    return {};
  }
}

// Records an item that has no label such as "H1:", and returns true, if it is an inequality.
// "b1 > 0" gives the sign of the estimate, and any other inequality is an alternative hypothesis.
// An equality is left to be read as a given value.
bool Claims::take_unlabelled(std::string_view item) {
  const std::string plain = respelt(lower_case(item), std::to_array<Respelling>({{" ", ""}}));
  for (const auto& [ending, sign] : {std::pair("<0", "negative"), {">0", "positive"}}) {
    std::string_view subject = plain;
    if (!take_suffix(subject, ending) || !is_among(subject, "r slope b b\u0302 b1 b₁")) continue;
    signs_.push_back({"sign", sign});
    return true;
  }
  if (item.find_first_of("<>!") == std::string_view::npos && !item.contains("≠")) return false;
  const std::vector<Restriction> restrictions = read_if_possible(item);
  if (restrictions.empty() || !restrictions[0].alternative) return false;
  hypotheses_.emplace_back(item);
  awaits_other_side_ = false;
  return true;
}

// In "H0: b1 = 0, b2 = 0" the second item is a part of the hypothesis, and not an estimate.
bool Claims::continues_null(std::string_view item) const {
  const std::vector<Restriction> before = read_if_possible(hypotheses_.back());
  const std::vector<Restriction> next = read_if_possible(item);
  return last_role_ != Role::alternative && !before.empty() && !next.empty() &&
         only_term_of(before[0]) != only_term_of(next[0]);
}

// A null hypothesis and the alternative that comes next to it are one test, even on two lines.
void Claims::add_labelled(std::string_view item, Role role) {
  const bool is_other_side = awaits_other_side_ && role != last_role_;
  if (!is_other_side) hypotheses_.emplace_back();
  hypotheses_.back().append(is_other_side ? " " : "").append(item);
  awaits_other_side_ = !is_other_side;
  last_role_ = role;
}

std::string Claims::take_from(std::string_view line) {
  const std::string plain = folded(line, Fold::separators);
  std::string others;
  bool has_claim = false;
  bool follows_label = false;
  for (std::string_view rest = plain; !trimmed(rest).empty();) {
    rest = trimmed(rest);
    std::optional<HypothesisLabel> label = find_label(rest, of_any_model_);
    if (label && label->start > 0) label.reset();
    // An item also ends where another label starts.
    const std::size_t start = label ? label->end : 0;
    const std::optional<HypothesisLabel> next = find_label(rest.substr(start), of_any_model_);
    const std::size_t end = std::min(end_of_item(rest), next ? start + next->start : rest.size());
    const std::string_view item = trimmed(rest.substr(0, end));
    rest.remove_prefix(end);
    if (!take_prefix(rest, ",")) take_prefix(rest, ";");

    if (label && item.size() > start) {
      add_labelled(item, label->role);
      has_claim = follows_label = true;
    } else if (label || is_among(item, "vs vs. versus against and")) {
      has_claim |= label.has_value();
    } else if (follows_label && continues_null(item)) {
      hypotheses_.back().append(", ").append(item);
    } else if (take_unlabelled(item)) {
      has_claim = true;
    } else {
      others.append(item).append("; ");
      follows_label = false;
    }
  }
  return std::string(has_claim ? trimmed(others) : line);
}

std::vector<Stated> Claims::statements() const {
  std::vector<Stated> found = signs_;
  std::optional<Alternative> shared;
  for (const std::string& labelled : hypotheses_) {
    std::string_view text = labelled;
    // An exercise in a saved lesson may have an equality under the label H1, as in "H1: slope = 4".
    // The parser rejects that, so the label is dropped.
    if (read_if_possible(text).empty()) take_prefix(text, "H1:");
    if (read_if_possible(text).size() != 1) refuse_hypothesis(text);
    const auto [restrictions, needs_line] = read(text);
    const std::optional<std::size_t> term = only_term_of(restrictions[0]);
    if (!term) refuse_hypothesis(text);
    const Wide& multiple = restrictions[0].multiples[*term];
    const double value = (restrictions[0].value / multiple).to_double() + 0.0;
    found.push_back({"claimedValue[" + std::to_string(*term) + "]", numeral_of(value, "g15")});
    if (needs_line) found.push_back({"dfModel", "1"});

    std::optional<Alternative> side = restrictions[0].alternative;
    // Dividing an inequality by a negative number reverses it.
    if (multiple < 0 && side.value_or(Alternative::two_sided) != Alternative::two_sided)
      side = side == Alternative::less ? Alternative::greater : Alternative::less;
    // An exercise has a single direction for its alternative, so all its tests must agree on it.
    if (&labelled != hypotheses_.data() &&
        side.value_or(Alternative::two_sided) != shared.value_or(Alternative::two_sided))
      refuse_hypothesis(text);
    if (side) shared = side;
  }
  if (shared == Alternative::greater) found.push_back({"alternative", "greater"});
  if (shared == Alternative::less) found.push_back({"alternative", "less"});
  if (shared == Alternative::two_sided) found.push_back({"alternative", "twoSided"});
  return found;
}

}  // namespace sumsq
