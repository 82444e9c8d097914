#include "core/steps/names.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "core/steps/symbols.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_index_digits = 7;

std::string_view spellings_of(const Kind* kind) {
  return kind->spellings.empty() ? kind->name : kind->spellings;
}

// Returns the kind of statistic that a user's lower-cased name refers to, or null. `takes_index`
// says whether it must be one with an index, as in residual[3]. SSR and SSE are not recognised,
// because textbooks swap their meanings.
const Kind* kind_spelt(std::string_view lower, bool takes_index) {
  for (const Kind* kind : Kind::all()) {
    if (kind->named == Named::never || (kind->named != Named::plainly) != takes_index) continue;
    if (is_among(lower, lower_case(spellings_of(kind)))) return kind;
  }
  return nullptr;
}

QuantityId with_index(const Kind* kind, std::size_t index, std::string_view lower = {}) {
  QuantityId id{kind, kind->implied.row, kind->implied.term, kind->implied.other};
  if (kind->spelt_apart) {
    const std::string all = lower_case(kind->spellings);
    const std::vector<std::string_view> words = words_of(all);
    id.other += std::ranges::find(words, lower) - words.begin();
  }
  if (kind->named != Named::plainly) (kind->named == Named::by_term ? id.term : id.row) = index;
  return id;
}

std::optional<NameReading> read_own_name(std::string_view text) {
  const std::string lower = lower_case(trimmed(text));
  if (lower.empty() || lower.contains(' ')) return std::nullopt;
  if (lower == "intercept") return {{with_index(&kind::estimate, 0)}};
  if (lower == "slope") return {{with_index(&kind::estimate, 1)}};
  if (const Kind* kind = kind_spelt(lower, false)) return {{with_index(kind, 0, lower)}};

  std::string_view word = lower;
  const bool bracketed = take_suffix(word, "]");
  const std::string digits(word.substr(word.find_last_not_of("0123456789") + 1));
  word.remove_suffix(digits.size());
  if (word.empty() || digits.size() > most_index_digits) return std::nullopt;
  if (bracketed && (digits.empty() || !take_suffix(word, "["))) return std::nullopt;
  // x1 is the value of the first predictor in a prediction, but x[1] is the value of x in row 1.
  const bool is_new = word == "x" && !bracketed;
  if (is_new) word = "newx";
  const Kind* kind = kind_spelt(word, true);
  if (kind == nullptr) return std::nullopt;
  std::size_t index = digits.empty() ? 1 : 0;
  for (const char digit : digits) index = 10 * index + (digit - '0');
  return {
      {with_index(kind, is_new ? std::max<std::size_t>(index, 1) : index, word), digits.empty()}};
}

}  // namespace

std::optional<NameReading> read_name(std::string_view text) {
  const std::optional<NameReading> own = read_own_name(text);
  return own ? own : read_own_name(name_for_symbol(trimmed(text)));
}

std::optional<QuantityId> read_given_name(std::string_view text) {
  const std::optional<NameReading> named = read_name(text);
  if (!named || named->id.row > 1) return std::nullopt;
  if (named->id.kind->named != Named::by_row) return named->id;
  // A problem that gives only summary statistics has no data rows. So "fitted", "residual" and "y"
  // must refer to the new observation that is being predicted.
  if (named->id.kind == &kind::fitted) return id_named("prediction");
  if (named->id.kind == &kind::residual) return id_named("newResidual");
  return named->id.kind == &kind::y && !text.contains('[') ? std::optional(id_named("newY"))
                                                           : std::nullopt;
}

QuantityId id_named(std::string_view name) {
  // The same few names are looked up many times, so the results are cached.
  static std::map<std::string, QuantityId, std::less<>> known;
  if (const auto found = known.find(name); found != known.end()) return found->second;
  const std::optional<NameReading> read = read_name(name);
  if (!read) throw std::invalid_argument("no quantity is named " + std::string(name));
  return known[std::string(name)] = read->id;
}

std::string name_of(const QuantityId& id) {
  std::string name(words_of(spellings_of(id.kind)).front());
  const Named named = id.kind->named;
  if (named <= Named::plainly || (named == Named::by_new_row && id.row == 1)) return name;
  return name + "[" + std::to_string(named == Named::by_term ? id.term : id.row) + "]";
}

bool is_one_of(const QuantityId& id, KindNames kinds) {
  return is_among(id.kind->name, kinds.text);
}

bool is_name_of(std::string_view name, KindNames kinds) {
  // Without an index, "p" is the p-value of F and not that of a coefficient.
  return is_among(name == "p" ? "pOfF" : name.substr(0, name.find('[')), kinds.text);
}

bool is_count(const QuantityId& id) {
  return is_one_of(id, "n dropped dfModel dfResidual dfTotal smallerDf testDf termDf");
}

}  // namespace sumsq
