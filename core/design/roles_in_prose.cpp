#include "core/design/roles_in_prose.hpp"

#include <algorithm>
#include <array>

#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_prose_bytes = 20'000;
constexpr std::size_t most_columns_sought = 100;

// A group of synonyms. Each of the space-separated `words` is replaced by `plain`, so that a few
// patterns match many wordings. For example, "Let sales be the dependent variable" becomes "let
// sales = dependent =".
struct Synonyms {
  std::string_view plain;
  std::string_view words;
};
constexpr auto synonyms = std::to_array<Synonyms>({
    {"", "the a an of"},
    {"dependent", "response outcome зависимая зависимой результативный"},
    {"independent", "explanatory независимая независимой факторный"},
    {"independent =", "predictor"},
    {"x", "х"},
    {"y", "у"},
    {"=", "is as be denote denotes represent represents variable - переменная переменной признак"},
    {"regress",
     "regress regressing regression line equation регрессии регрессию зависимость зависимости"},
    {"predict", "predicting predicted"},
    {"depend", "зависит"},
    {"on", "from using based на по от"},
});

// These replacements are made anywhere in the text, before it is split into words. They cover
// punctuation, and Chinese words, which have no spaces around them.
constexpr auto respellings = std::to_array<Respelling>({
    {"(y)", " = dependent = "},
    {"(x)", " = independent = "},
    {"=", " = "},
    {",", " , "},
    {". ", " . "},
    {"?", " . "},
    {";", " . "},
    {"。", " . "},
    {"因变量", " dependent = "},
    {"被解释变量", " dependent = "},
    {"自变量", " independent = "},
    {"解释变量", " independent = "},
    {"作", " = "},
    {"为", " = "},
    {"是", " = "},
});

// Strips a word's ending, so that a column's name matches its English plural and its Russian case
// forms.
std::string_view stem_of(std::string_view word) {
  constexpr std::size_t russian_bytes_kept = 10;
  if (word.size() > 3) take_suffix(word, "s");
  if (!word.starts_with('\xD0') && !word.starts_with('\xD1')) return word;
  while (word.size() > 4 && is_among(word.substr(word.size() - 2), "а е и й о у ы ь ю я"))
    word.remove_suffix(2);
  return word.substr(0, russian_bytes_kept);
}

// Normalises text for matching. Each word is replaced by its standard synonym or its stem, and is
// followed by a space. Each Chinese character counts as a word.
std::string plain_words(std::string_view text) {
  const std::string lower = respelt(lower_case(folded(text)) + " ", respellings);
  std::string spaced;
  for (std::size_t i = 0; i < lower.size(); ++i) {
    const bool follows_chinese = i > 2 && starts_chinese(lower[i - 3]);
    spaced.append(starts_chinese(lower[i]) || follows_chinese ? " " : "") += lower[i];
  }
  std::string plain;
  for (const std::string_view word : words_of(spaced, " \t:!()\"'`*")) {
    const auto found = std::ranges::find_if(
        synonyms, [&](const Synonyms& some) { return is_among(word, some.words); });
    const std::string_view meant = found == synonyms.end() ? stem_of(word) : found->plain;
    const bool repeats = is_among(meant, "= on") && plain.ends_with(" " + std::string(meant) + " ");
    if (!meant.empty() && !repeats) plain.append(meant).append(" ");
  }
  return plain;
}

// Returns a column's name without its unit, normalised for matching. Both "Revenue ($)" and
// "Revenue, $" give "revenue".
std::string plain_name(const Column& column) {
  const std::string name = folded(column.name);
  return std::string(trimmed(plain_words(name.substr(0, name.find_first_of("(,/")))));
}

}  // namespace

RolesInProse::RolesInProse(ColumnList columns, const Table& table) : columns_(columns) {
  if (table.is_accepted || columns.size() > most_columns_sought) return;
  for (const LeftOutLine& line : table.left_out) {
    if (prose_.size() < most_prose_bytes)
      prose_.append(line.text.substr(0, most_prose_bytes)).append(" ");
  }
  if (!prose_.empty()) prose_ = " " + plain_words(prose_) + ". ";
}

bool RolesInProse::says(std::string_view phrase, const Column& column) const {
  const std::string name = prose_.empty() ? "" : plain_name(column);
  return !name.empty() &&
         prose_.contains(" " + respelt(phrase, std::to_array<Respelling>({{"@", name}})) + " ");
}

std::vector<const Column*> RolesInProse::columns_in(
    std::initializer_list<std::string_view> phrases) const {
  std::vector<const Column*> named;
  for (const Column* column : columns_) {
    if (std::ranges::any_of(phrases, [&](auto phrase) { return says(phrase, *column); }))
      named.push_back(column);
  }
  return named;
}

// Returns whether the text assigns both x and y to columns, as in "Let x = ads and y = sales". Both
// are required, because "y = ads + 3" alone is an equation and does not name the response.
bool RolesInProse::has_letters() const {
  return !columns_in({"x = @"}).empty() && !columns_in({"y = @"}).empty();
}

std::vector<const Column*> RolesInProse::predictors() const {
  if (has_letters()) return columns_in({"x = @"});
  return columns_in({"@ = independent =", "independent = @", "independent = , @ ,"});
}

std::vector<const Column*> RolesInProse::responses() const {
  if (has_letters()) return columns_in({"y = @"});
  std::vector<const Column*> named =
      columns_in({"@ = dependent", "dependent = @", "dependent = , @ ,", "regress @ on",
                  "predict @ on", "@ depend on", "@ 关 于"});
  const std::vector<const Column*> others = predictors();
  if (named.empty() && columns_.size() == 2 && others.size() == 1)
    return {columns_[columns_[0] == others[0] ? 1 : 0]};
  return named;
}

std::vector<const Column*> RolesInProse::predicted() const {
  // "A对B的回归" means the regression of A on B, whereas "A对B的影响" means the effect of A on B.
  // So 对 points to the response only if the text has 回归 and not 影响.
  std::vector<const Column*> named =
      columns_in({"predict @", "@ = b0", "@ = β0", "@ = function", "预 测 @"});
  if (prose_.contains("回 归") && !prose_.contains("影 响"))
    named.append_range(columns_in({"@ 对"}));
  return named;
}

const Column* RolesInProse::only_predictor_of(const Column& response) const {
  const std::string end = " " + plain_name(response) + " on @";
  const std::vector<const Column*> first = columns_in({"regress" + end, "predict" + end});
  // The predictor must end its sentence, and must never be followed by "and" or a comma, because a
  // later part of the exercise may add more predictors.
  const bool is_alone = first.size() == 1 && says(end.substr(1) + " .", *first[0]) &&
                        !says(end.substr(1) + " and", *first[0]) &&
                        !says(end.substr(1) + " ,", *first[0]);
  return is_alone ? first[0] : nullptr;
}

}  // namespace sumsq
