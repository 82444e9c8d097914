#include "core/table/shapes/script_changes.hpp"

#include <algorithm>
#include <utility>

namespace sumsq {
namespace {

// The Python functions and modules that are known not to modify their arguments. Any other call is
// assumed to modify them.
constexpr std::string_view python_viewers =
    "print display len type head tail describe info plot scatter hist boxplot corr cov corrcoef "
    "mean median std var sum min max pearsonr plt sns ax px";
// The R functions that can modify a variable in place. All other R functions work on copies.
constexpr std::string_view r_mutators =
    "assign eval fix edit set setDT setnames setorder setorderv setkey setattr";
constexpr std::string_view mutating_methods = "append extend insert pop remove reverse sort clear";

class ChangeFinder {
 public:
  ChangeFinder(CodeWords words, std::set<std::string, std::less<>> names)
      : names_(std::move(names)), is_r_(std::ranges::any_of(words, [](const CodeWord& word) {
          return word.is("<- c data.frame");
        })) {
    while (!words.empty() && !changes.first) {
      // Statements are split at braces too, so that each statement in the body of a loop is
      // checked.
      std::size_t length = 0;
      for (int depth = 0; length < words.size() && (depth > 0 || !words[length].is("; { }"));
           ++length)
        depth +=
            static_cast<int>(words[length].is("( [")) - static_cast<int>(words[length].is(") ]"));
      if (length > 0 && may_change(words.first(length))) changes.first = words[0].position;
      words = words.subspan(std::min(length + 1, words.size()));
    }
  }

  ScriptChanges changes;

 private:
  // Returns whether a word names one of the vectors or data frames. Python's `df.loc` is a single
  // word, so the part before the first dot is checked too.
  bool is_data(const CodeWord& word) const {
    return !word.quoted && (names_.contains(word.text) ||
                            names_.contains(word.text.substr(0, word.text.find('.'))));
  }

  bool mentions_data(CodeWords words) const {
    return std::ranges::any_of(words, [&](const CodeWord& word) { return is_data(word); });
  }

  static bool has_run(CodeWords words, std::string_view first, std::string_view second) {
    return std::ranges::adjacent_find(words, [&](const CodeWord& a, const CodeWord& b) {
             return a.is(first) && b.is(second) && a.position + a.text.size() == b.position;
           }) != words.end();
  }

  bool works_in_place(CodeWords words) const {
    const auto mutates = [&](const CodeWord& word) {
      return word.is("inplace del") || (is_data(word) && word.text.contains('.') &&
                                        is_among(function_of(word), mutating_methods));
    };
    // The pairs of signs detect data.table's `:=` and magrittr's `%<>%`, which both assign in
    // place.
    return std::ranges::any_of(words, mutates) || has_run(words, ":", "=") ||
           has_run(words, "<", ">");
  }

  // Returns whether the target of an assignment is `df$z` or `df['z']`, where z is not yet a
  // column.
  bool is_new_column(CodeWords target) const {
    const bool has_form = (target.size() == 3 && target[1].is("$")) ||
                          (target.size() == 4 && target[1].is("[") && target[2].quoted);
    return has_form && names_.contains(target[0].text) && !names_.contains(target[2].text);
  }

  bool assignment_may_change(CodeWords target, CodeWords value) {
    if (is_new_column(target)) {
      changes.added_column = target[0].position;
      return false;
    }
    if (target.size() > 1 || (is_data(target[0]) && !names_.contains(target[0].text)))
      return mentions_data(target);
    // In Python, `b = a` makes b an alias of the same list, so changes to b must be tracked too.
    if (!is_r_ && value.size() == 1 && is_data(value[0])) names_.emplace(target[0].text);
    if (!is_data(target[0]) || value.size() < 2 || !value[1].is("(")) return false;
    // Creating a data frame counts as a change if it also takes a subset, as in
    // `data.frame(x, y)[-1, ]` or `data.frame(df[-1, ])`.
    const CodeWords inside = up_to(value.subspan(2), ")");
    const CodeWords after = value.subspan(std::min(inside.size() + 3, value.size()));
    const auto is_part = [&](const CodeWord& a, const CodeWord& b) {
      return is_data(a) && b.is("[ (");
    };
    return (!after.empty() && !after[0].is(".reshape")) ||
           std::ranges::adjacent_find(inside, is_part) != inside.end();
  }

  bool may_change(CodeWords words) {
    const bool is_prose = words.size() > 1 && words[0].is_name() && words[1].is_name() &&
                          !words[0].is("for if while del with else");
    if (is_prose) return false;
    if (is_r_ && words[0].is(r_mutators)) return true;
    if (!mentions_data(words)) return false;
    if (works_in_place(words)) return true;
    if (has_run(words, "-", ">"))
      return is_data(words.back()) || !words.back().is_name() || words.end()[-2].is("$");
    const std::size_t sign = up_to(words, "= <-").size();
    const bool compares = sign + 1 < words.size() &&
                          (words[sign + 1].is("=") || (sign > 0 && words[sign - 1].is("! >")));
    if (sign > 0 && sign < words.size() && !compares)
      return assignment_may_change(words.first(sign), words.subspan(sign + 1));
    const auto is_viewer = [](const CodeWord& word) {
      return std::ranges::any_of(words_of(word.text, "."), [](std::string_view part) {
        return is_among(part, python_viewers);
      });
    };
    const auto opens = [](const CodeWord& word) { return word.is("("); };
    return !is_r_ && std::ranges::any_of(words, opens) && std::ranges::none_of(words, is_viewer);
  }

  std::set<std::string, std::less<>> names_;
  bool is_r_;
};

}  // namespace

ScriptChanges changes_in(CodeWords words, std::set<std::string, std::less<>> names) {
  return ChangeFinder(words, std::move(names)).changes;
}

}  // namespace sumsq
