#include "core/formula/restrictions.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/formula/symbols.hpp"
#include "core/issue.hpp"
#include "core/numeric/decimal.hpp"
#include "core/table/cells/typed_number.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

std::string in_plain_signs(std::string_view text) {
  constexpr auto others = std::to_array<Respelling>(
      {{"½", " 1/2"}, {"¼", " 1/4"}, {"¾", " 3/4"}, {"\t", " "}, {"\r", ""}, {"`", ""}});
  return respelt(folded(text), others);
}

std::string without_spaces(std::string_view text) {
  std::string result(text);
  std::erase(result, ' ');
  return result;
}

// Matches `word` at the start of `text`, ignoring any spaces in `text`. Returns the number of bytes
// matched, or 0 if there is no match.
std::size_t length_spelling(std::string_view text, std::string_view word) {
  std::size_t length = 0;
  for (const char letter : word) {
    length = text.find_first_not_of(' ', length);
    if (length >= text.size() || text[length] != letter) return 0;
    ++length;
  }
  return length;
}

std::size_t digits_at_start(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

bool is_correlation(std::string_view word) { return is_among(word, "ρ rho r"); }

constexpr std::size_t longest_symbol = 20;

// Returns the index of the coefficient that a word such as "slope" or a symbol such as b1 stands
// for. Symbols are numbered as in the worked solution: b0 is the intercept and b1 the first slope.
std::optional<std::size_t> coefficient_called(std::string_view word,
                                              const HypothesisContext& context) {
  const std::vector<std::string>& names = context.names;
  const std::size_t first_slope = names.front() == "(Intercept)" ? 1 : 0;
  const std::string lower = lower_case(word);
  if (first_slope == 1 && is_among(lower, "intercept const constant _cons 截距")) return 0;
  if (const auto alias = context.aliases.find(std::string(word)); alias != context.aliases.end())
    return alias->second;
  const bool is_slope = is_among(lower, "slope наклон 斜率 β beta") || is_correlation(word);
  if (names.size() == first_slope + 1 && is_slope) return first_slope;
  const std::optional<CoefficientSymbol> symbol = read_coefficient(word);
  if (!symbol || !symbol->number || !is_among(symbol->letter, "b β")) return std::nullopt;
  const std::size_t place = *symbol->number + first_slope;
  if (place == 0 || place > names.size()) return std::nullopt;
  // If the model has coefficients that are really named b2 and b3, then b1 probably means the
  // reference category of a variable b. It is then not read as a symbol for the first slope.
  const bool is_taken = std::ranges::any_of(names, [&](const std::string& name) {
    const std::optional<CoefficientSymbol> own = read_coefficient(name);
    return own && own->number && own->letter == symbol->letter;
  });
  // A symbol such as b2 is not accepted if the user's own equation gave that subscript to a
  // different term. Some books count from 1, and the terms may be in another order.
  const auto given = context.numbering.find(*symbol->number);
  const bool agrees = given == context.numbering.end() || given->second == names[place - 1];
  return !is_taken && agrees ? std::optional(place - 1) : std::nullopt;
}

class Reader {
 public:
  Reader(std::string_view text, const HypothesisContext& context, Role role)
      : text_(in_plain_signs(text)), context_(context), role_(role) {
    for (const std::string& name : context.names)
      spellings_.push_back(without_spaces(in_plain_signs(name)));
  }

  std::vector<Restriction> read() {
    std::vector<Restriction> result;
    do {
      read_chain(result);
      skip_remark();
    } while (take_any({",", ";", "\n"}));
    const bool one_sided = std::ranges::any_of(result, [](const Restriction& one) {
      return one.alternative.value_or(Alternative::two_sided) != Alternative::two_sided;
    });
    if (!rest().empty() || (one_sided && result.size() > 1)) fail();
    // A hypothesis about the correlation ρ is tested through the slope. That works only for the
    // value 0, because ρ is 0 exactly when the slope is, but their other values do not correspond.
    if (names_correlation_ && !result[0].value.is_zero()) fail(text_);
    return result;
  }

 private:
  [[noreturn]] void fail(std::string_view from) const {
    throw Refusal(issue::BadHypothesis{std::string(trimmed(from)), context_.names});
  }
  [[noreturn]] void fail() const { fail(rest_); }

  // Skips leading spaces, and returns the text that is still to be read.
  std::string_view& rest() {
    while (take_prefix(rest_, " ")) continue;
    return rest_;
  }

  bool take_any(std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(signs, [&](std::string_view sign) {
      const std::size_t length = length_spelling(rest_, sign);
      rest_.remove_prefix(length);
      return length > 0;
    });
  }

  // Skips what may follow a hypothesis without changing it: a remark in brackets such as
  // "(no effect)", a calculator's "and ρ ≠ 0", or a final full stop.
  void skip_remark() {
    const std::size_t close = rest().find(')');
    if (rest_.starts_with('(') && close < rest_.size() && !has_digit(rest_.substr(0, close)))
      rest_.remove_prefix(close + 1);
    if (take_any({"andρ", "&ρ"}) && !(take_any({"≠", "<", ">", "="}) && take_any({"0"}))) fail();
    if (rest() == ".") rest_ = {};
  }

  // Consumes a relation such as = or ≤, sets the alternative that it implies, and returns whether
  // there was one. A null hypothesis includes equality, so "H0: β ≤ 0" implies the alternative β >
  // 0.
  bool take_relation(std::optional<Alternative>& alternative) {
    const auto take = [&](std::initializer_list<std::string_view> signs, Alternative meant) {
      if (!take_any(signs)) return false;
      alternative = meant;
      return true;
    };
    alternative.reset();
    if (role_ != Role::alternative && take_any({"==", "="})) return true;
    if (role_ == Role::null)
      return take({"<=", "≤", "⩽"}, Alternative::greater) ||
             take({">=", "≥", "⩾"}, Alternative::less);
    return take({"!=", "<>", "≠"}, Alternative::two_sided) || take({">"}, Alternative::greater) ||
           take({"<"}, Alternative::less);
  }

  // Reads expressions joined by relations, and adds one restriction for each relation. For example,
  // "a = b = 0" gives a = b and b = 0.
  void read_chain(std::vector<Restriction>& result) {
    is_past_relation_ = false;
    Restriction left = read_sum();
    std::optional<Alternative> alternative;
    bool has_relation = take_relation(alternative);
    is_past_relation_ = true;
    if (!has_relation) result.push_back(left);
    for (; has_relation; has_relation = take_relation(alternative)) {
      const Restriction right = read_sum();
      for (std::size_t j = 0; j < spellings_.size(); ++j) left.multiples[j] -= right.multiples[j];
      result.push_back({left.multiples, left.value - right.value, alternative});
      left = right;
    }
  }

  // Reads a linear expression as the restriction that it equals 0. Constants move to the right-hand
  // side, so "2*a + 3" gives 2a = −3.
  Restriction read_sum() {
    Restriction sum{std::vector<Wide>(spellings_.size())};
    do {
      take_any({"+"});
      Wide times = take_any({"-"}) ? -1 : 1;
      std::optional<std::size_t> name;
      read_product(times, name);
      if (name) {
        sum.multiples[*name] += times;
      } else {
        sum.value -= times;
      }
    } while (rest().starts_with('+') || rest_.starts_with('-'));
    return sum;
  }

  void read_product(Wide& times, std::optional<std::size_t>& name) {
    for (bool divides = false; true; divides = take_any({"/"})) {
      if (const std::optional<std::size_t> found = name || divides ? std::nullopt : take_name()) {
        name = found;
      } else if (const Wide number = take_number(); !divides) {
        times = times * number;
      } else if (!number.is_zero()) {
        times = times / number;
      } else {
        fail();
      }
      const bool goes_on = take_any({"*"}) || rest().starts_with('/') || (!name && peek_name());
      if (!goes_on) return;
    }
  }

  struct NameMatch {
    std::size_t place;
    std::size_t length;
    bool is_correlation = false;
  };

  std::optional<NameMatch> peek_name() {
    std::optional<NameMatch> longest;
    for (std::size_t j = 0; j < spellings_.size(); ++j) {
      const std::size_t length = length_spelling(rest(), spellings_[j]);
      if (length > (longest ? longest->length : 0)) longest = {j, length};
    }
    // A symbol is preferred to a coefficient's name only if it matches more of the text. For
    // example, the symbol b1 wins over a coefficient named b, but not over one named b1.
    for (std::size_t size = std::min(longest_symbol, rest_.size());
         size > (longest ? longest->length : 0); --size) {
      const std::string word = without_spaces(rest_.substr(0, size));
      const auto place = rest_[size - 1] == ' ' ? std::nullopt : coefficient_called(word, context_);
      if (!place) continue;
      // A symbol must be a whole word, so the a at the start of "and" is not a coefficient.
      const char next = size < rest_.size() ? rest_[size] : ' ';
      if (is_digit(next) || (next > 0 && is_letter(next))) break;
      return NameMatch{*place, size, is_correlation(word)};
    }
    return longest;
  }

  std::optional<std::size_t> take_name() {
    const std::optional<NameMatch> name = peek_name();
    if (!name) return std::nullopt;
    rest_.remove_prefix(name->length);
    names_correlation_ |= name->is_correlation;
    return name->place;
  }

  // Classifies the comma that follows the leading digits of `rest`. It may be a decimal mark, a
  // thousands separator, or the separator between two restrictions, as in "a = 1,2*b = 3". Throws a
  // `Refusal` if that cannot be decided.
  CommaIs comma_ahead(std::string_view rest) const {
    const std::size_t comma = digits_at_start(rest);
    if (comma == 0 || comma >= rest.size() - 1 || rest[comma] != ',' || !is_digit(rest[comma + 1]))
      return CommaIs::separator;
    const NumberContext context{context_.usual_mark, context_.data_mark};
    const std::string_view whole = rest.substr(0, rest.find_first_not_of("0123456789,."));
    const std::size_t end = comma + 1 + digits_at_start(rest.substr(comma + 1));
    const std::string_view tail = trimmed(rest.substr(end, rest.find_first_of(",;\n", end) - end));
    const bool may_part = is_past_relation_ && !tail.empty() && whole.size() == end;
    const bool starts_another = may_part && tail.find_first_of("=<>") != std::string_view::npos;
    if (starts_another && !context.expects_comma()) return CommaIs::separator;
    const bool is_thousands = meaning_of_comma(whole, context) == CommaIs::thousands;
    const CommaIs meaning =
        is_thousands ? CommaIs::thousands : meaning_of_comma(rest.substr(0, end), context);
    if (starts_another || meaning == CommaIs::unclear || (may_part && !context.expects_comma()))
      throw Refusal(issue::AmbiguousComma{std::string(rest.substr(0, end))});
    return is_thousands ? CommaIs::thousands : CommaIs::decimal_mark;
  }

  // Reads a number. Digits after a space belong to it if they are the fraction of a mixed number,
  // as in "1 1/2", or a group of thousands, as in "1 500". Any other digits are left unread, which
  // makes the caller refuse the hypothesis.
  Wide take_number() {
    if (const std::optional<Wide> mixed = take_mixed_number()) return *mixed;
    const std::string_view typed = rest();
    std::string joined(typed);
    std::size_t spaces = 0;
    std::size_t end = digits_at_start(joined);
    const bool may_group = end > 0 && end <= 3 && joined[0] != '0';
    const char separator = comma_ahead(typed) == CommaIs::thousands ? ',' : ' ';
    for (; may_group && joined[end] == separator && digits_at_start(joined.substr(end + 1)) == 3;
         end += 3) {
      joined.erase(end, 1);
      ++spaces;
    }
    Decimal decimal;
    const char* first = joined.data();
    const char mark = separator == ' ' && comma_ahead(joined) == CommaIs::decimal_mark ? ',' : '.';
    const std::size_t length = scan_decimal(first, first + joined.size(), mark, decimal) - first;
    if (length == 0) fail();
    rest_.remove_prefix(length + spaces);
    return Wide(decimal.precise());
  }

  std::optional<Wide> take_mixed_number() {
    std::string_view text = rest();
    std::array<double, 3> parts{};
    for (std::size_t i = 0; const std::string_view after : {" ", "/", ""}) {
      const std::optional<Decimal> part = parse_decimal(text.substr(0, digits_at_start(text)));
      text.remove_prefix(digits_at_start(text));
      if (!part || !text.starts_with(after)) return std::nullopt;
      text.remove_prefix(after.size());
      parts.at(i++) = part->value;
    }
    const auto [whole, top, bottom] = parts;
    if (top >= bottom) return std::nullopt;
    rest_ = text;
    return whole + Wide(top) / bottom;
  }

  std::string text_;
  std::string_view rest_ = text_;
  const HypothesisContext& context_;
  Role role_;
  std::vector<std::string> spellings_;
  bool is_past_relation_ = false;
  bool names_correlation_ = false;
};

// Removes the trailing punctuation or word, such as "versus", that joins one hypothesis to the
// next.
std::string_view without_connective(std::string_view text) {
  text = trimmed(text);
  for (const std::string_view connective :
       {" vs.", " vs", " versus", " against", " and", " против", ",", ";", "，", "；"}) {
    if (take_suffix(text, connective)) text = trimmed(text);
  }
  return text;
}

bool are_opposed(const Restriction& null, const Restriction& alternative) {
  const auto same = [](const Wide& a, const Wide& b) { return (a - b).is_zero(); };
  return std::ranges::equal(null.multiples, alternative.multiples, same) &&
         same(null.value, alternative.value) &&
         (!null.alternative || null.alternative == alternative.alternative);
}

}  // namespace

std::optional<HypothesisLabel> find_label(std::string_view text, const HypothesisContext& context) {
  // Some of these labels start with the Cyrillic letter Н, which looks like the Latin H.
  constexpr std::array labels{std::pair(Role::unsaid, "Hypothesis"),
                              std::pair(Role::null, "H0 H₀ Ho H_0 h0 Н0 Н₀"),
                              std::pair(Role::alternative, "H1 H₁ Ha HA Hₐ H_1 H_a h1 Н1 Н₁")};
  std::optional<HypothesisLabel> first;
  for (const auto& [role, spellings] : labels) {
    for (const std::string_view label : words_of(spellings)) {
      for (const std::string_view colon : {":", " :", "："}) {
        const std::string whole = std::string(label).append(colon);
        const std::size_t at = text.find(whole);
        const auto has_it = [&](const std::string& name) {
          return name.contains(without_spaces(whole));
        };
        if (at < (first ? first->start : text.size()) &&
            std::ranges::none_of(context.names, has_it))
          first = {role, at, at + whole.size()};
      }
    }
  }
  return first;
}

std::vector<Restriction> read_restrictions(std::string_view text,
                                           const HypothesisContext& context) {
  std::vector<Restriction> null;
  std::vector<Restriction> alternative;
  const auto fail = [&](std::string_view from) {
    throw Refusal(issue::BadHypothesis{std::string(from), context.names});
  };
  for (Role role = Role::unsaid;;) {
    const std::optional<HypothesisLabel> next = find_label(text, context);
    const std::string_view piece =
        next ? without_connective(text.substr(0, next->start)) : trimmed(text);
    if (!piece.empty() || !next) {
      std::vector<Restriction>& side = role == Role::alternative ? alternative : null;
      if (!side.empty()) fail(piece);
      side = Reader(piece, context, role).read();
      if (!alternative.empty() && (alternative.size() > 1 || null.size() > 1 ||
                                   (!null.empty() && !are_opposed(null[0], alternative[0]))))
        fail(piece);
    }
    if (!next) return alternative.empty() ? null : alternative;
    role = next->role;
    text.remove_prefix(next->end);
  }
}

}  // namespace sumsq
