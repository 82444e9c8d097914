#include "core/homework/claims.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/homework/names.hpp"
#include "core/homework/symbols.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// One character for each relation, and \n before each hypothesis.
constexpr auto relations = std::to_array<Respelling>({
    {"≠", "!"},
    {"!=", "!"},
    {"<>", "!"},
    {"<=", "≤"},
    {">=", "≥"},
    {"H0:", "\n0"},
    {"H₀:", "\n0"},
    {"Ho:", "\n0"},
    {"H1:", "\n1"},
    {"H₁:", "\n1"},
    {"Ha:", "\n1"},
    {"HA:", "\n1"},
    {"Hₐ:", "\n1"},
});

struct Claim {
  std::string subject;
  char relation;
  std::string value;
};

std::optional<Claim> claim_in(std::string_view text, bool is_null) {
  constexpr auto at_the_edge = std::to_array<Respelling>({{"≤", "="}, {"≥", "="}});
  const std::string plain = is_null ? respelt(text, at_the_edge) : std::string(text);
  const std::size_t at = plain.find_first_of("=<>!");
  if (at == std::string::npos) return std::nullopt;
  const std::vector<std::string_view> words =
      words_of(std::string_view(plain).substr(at + 1), " \t;&");
  // Only a calculator's second half, or a word such as "versus", may follow.
  if (words.empty() || (words.size() > 1 && has_digit(words.back()) && !plain.contains("ρ")))
    return std::nullopt;
  std::string_view value = words[0];
  take_suffix(value, ",");
  return Claim{std::string(trimmed(plain.substr(0, at))), plain[at], std::string(value)};
}

std::optional<std::size_t> term_of(const Claim& claim, const std::vector<Stated>& found) {
  for (const Stated& stated : found) {
    if (stated.name.starts_with("term[") && stated.text == claim.subject)
      return id_named("b" + stated.name.substr(4)).term;
  }
  const bool is_correlation = claim.subject.ends_with("ρ") || is_among(claim.subject, "rho r");
  if (is_correlation) return claim.value == "0" ? std::optional(1) : std::nullopt;
  const std::optional<QuantityId> id = read_given_name(claim.subject);
  return id && id->kind == &kind::estimate ? std::optional(id->term) : std::nullopt;
}

void add_hypothesis(const Claim& claim, std::size_t term, std::vector<Stated>& found) {
  found.push_back({"claimedValue[" + std::to_string(term) + "]", claim.value});
  if (claim.relation == '<' || claim.relation == '>')
    found.push_back({"alternative", claim.relation == '<' ? "less" : "greater"});
  if (claim.subject.ends_with("ρ") || is_among(claim.subject, "rho slope"))
    found.push_back({"dfModel", "1"});
}

// Without its H, only an inequality is a claim.
bool take_inequality(std::string_view text, std::vector<Stated>& found) {
  const std::optional<Claim> claim = claim_in(text, false);
  const std::optional<std::size_t> term = claim ? term_of(*claim, found) : std::nullopt;
  if (!claim || !term || claim->relation == '=') return false;
  const bool is_estimate = is_among(lower_case(claim->subject), "r slope b b1 b₁");
  if (is_estimate && claim->value == "0" && claim->relation != '!') {
    found.push_back({"sign", claim->relation == '<' ? "negative" : "positive"});
  } else {
    add_hypothesis(*claim, *term, found);
  }
  return true;
}

}  // namespace

void take_claims(std::string& line, std::vector<Stated>* found) {
  const std::string marked = "\n-" + respelt(line, relations);
  const std::vector<std::string_view> parts = words_of(marked, "\n");
  std::vector<Stated> unwanted;
  std::string rest;
  bool has_any = parts.size() > 1;
  const std::string head = respelt(parts[0].substr(1), std::to_array<Respelling>({{", ", ";"}}));
  for (const std::string_view item : words_of(head, ";")) {
    const bool is_taken = take_inequality(item, found != nullptr ? *found : unwanted);
    has_any |= is_taken;
    if (!is_taken) rest.append(item).append("; ");
  }
  for (std::size_t i = 1; found != nullptr && i < parts.size(); ++i) {
    const std::optional<Claim> claim = claim_in(parts[i].substr(1), parts[i][0] == '0');
    const std::optional<std::size_t> term = claim ? term_of(*claim, *found) : std::nullopt;
    if (!claim || !term)
      throw Refusal(
          issue::BadValue{{"", std::string(trimmed(parts[i].substr(1)))}, Wanted::hypothesis});
    add_hypothesis(*claim, *term, *found);
  }
  if (has_any) line = trimmed(rest);
}

}  // namespace sumsq
