#include "core/given/figures_in_prose.hpp"

#include <algorithm>
#include <array>

#include "core/table/cells/typed_number.hpp"
#include "core/table/prose.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t longest_name = 30;
constexpr std::string_view asking_words =
    "find test predict estimate compute calculate construct interpret determine what whether if "
    "hypothesis claim найдите проверьте оцените постройте определите гипотезу если";
// In "the mean of x = 10" the value is not x's.
constexpr std::string_view owning_words = "of for in для";
constexpr std::string_view placing_words = "when at for if where при для";

bool is_word(std::string_view text) {
  return text.size() > 1 && std::ranges::all_of(text, is_letter);
}

bool has_run_of_words(std::string_view line) {
  const LineShape shape(line);
  const std::vector<std::string_view> words = words_of(line, " \t.?!");
  const auto are_words = [](std::string_view a, std::string_view b) {
    return is_word(a) && is_word(b);
  };
  const bool has_no_figures = !line.contains('=') && shape.is_punctuated && shape.words > 0;
  // Chinese has no spaces, so it has more words than runs.
  return has_no_figures || shape.words > words.size() + 1 ||
         (shape.words > 1 + static_cast<std::size_t>(std::ranges::count(line, '=')) &&
          std::ranges::adjacent_find(words, are_words) != words.end());
}

bool is_question(std::string_view sentence) {
  const std::string lower = lower_case(sentence);
  return lower.contains('?') || lower.contains("求") || lower.contains("检验") ||
         lower.contains("预测") ||
         std::ranges::any_of(words_of(lower, " ,:()"),
                             [](std::string_view word) { return is_among(word, asking_words); });
}

// The number that `text` starts with, without the punctuation after it.
std::string_view leading_number(std::string_view text) {
  std::string_view number = text.substr(0, text.find_first_not_of("0123456789.,-+eE/%"));
  while (!number.empty() && !is_digit(number.back()) && number.back() != '%')
    number.remove_suffix(1);
  const std::string_view after = text.substr(number.size());
  // In 12.3 + 2.5x and in 2x, the number is only a part of the value.
  const bool goes_on = (!after.empty() && after[0] > 0 && is_letter(after[0])) ||
                       trimmed(after).find_first_of("+-*/^=") == 0;
  return goes_on || read_typed(number).empty() ? "" : number;
}

class SentenceReader {
 public:
  SentenceReader(bool (*is_name)(std::string_view), FiguresInProse& found)
      : is_name_(is_name), found_(found) {}

  void read(std::string_view sentence) {
    // In "Given r = 0.6, find the line" only the part from the verb on is the question.
    const auto start = sentence.begin();
    for (std::size_t sign = 0; (sign = sentence.find('=')) != std::string_view::npos;) {
      const std::string_view before = trimmed(sentence.substr(0, sign));
      const std::string_view rest = trimmed(sentence.substr(sign + 1));
      const std::string_view name = name_ending(before);
      const std::string_view value = leading_number(rest);
      const std::string_view words = before.substr(0, before.size() - name.size());
      read_words(words);
      const bool is_taken = !name.empty() && !value.empty() &&
                            may_take(name, words, is_question({start, before.end()}));
      if (is_taken) add(name, value);
      sentence = rest.substr(is_taken ? value.size() : 0);
    }
    read_words(sentence);
  }

 private:
  void add(std::string_view name, std::string_view value) {
    found_.typed.append(name).append("=").append(value).append("; ");
  }

  // The longest name that the text ends with.
  std::string_view name_ending(std::string_view text) const {
    for (std::size_t at = text.size() - std::min(text.size(), longest_name); at < text.size();
         ++at) {
      const auto before = static_cast<unsigned char>(at > 2 ? text[at - 3] : 0);
      const bool starts_word = at == 0 || std::string_view(" ,;:(").contains(text[at - 1]) ||
                               (before >= 0xE4 && before <= 0xE9);
      if (starts_word && text[at] != ' ' && !text.substr(at).starts_with("a ") &&
          is_name_(text.substr(at)))
        return text.substr(at);
    }
    return "";
  }

  static bool may_take(std::string_view name, std::string_view words, bool is_asked) {
    const std::string lower = lower_case(words);
    const std::vector<std::string_view> all = words_of(lower, " (");
    const std::string_view last = all.empty() ? "" : all.back();
    if (is_among(name, "α alpha")) return true;
    if (is_among(name, "x X x0 x₀")) return is_among(last, placing_words) || last.ends_with("当");
    const bool is_count = name == "n";
    return is_count || (!is_asked && !is_among(name, "y Y") && !name.starts_with("β") &&
                        !is_among(last, owning_words) && !last.ends_with("的"));
  }

  // "A sample of 25" and "25 observations" give n.
  void read_words(std::string_view text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> words = words_of(lower, " \t:;()");
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string_view number = leading_number(words[i]);
      const bool is_enumerator = i == 0 && number.size() <= 2 && words.size() > 1 &&
                                 !words[0].ends_with(',') &&
                                 text.substr(number.size()).find_first_of(".)") == 0;
      if (number.empty() || is_enumerator) continue;
      const bool is_size =
          (i > 1 && words[i - 2] == "sample" && is_among(words[i - 1], "of size")) ||
          (i + 1 < words.size() &&
           (words[i + 1].starts_with("observations") || words[i + 1].starts_with("наблюдени")));
      if (is_size && std::ranges::all_of(number, is_digit)) {
        add("n", number);
      } else {
        found_.unread.emplace_back(number);
      }
    }
  }

  bool (*is_name_)(std::string_view);
  FiguresInProse& found_;
};

}  // namespace

std::optional<FiguresInProse> figures_in_prose(std::string_view line,
                                               bool (*is_name)(std::string_view)) {
  const std::string plain =
      respelt(folded(line), std::to_array<Respelling>({{"≈", "="}, {"。", ". "}}));
  if (!has_run_of_words(plain)) return std::nullopt;
  FiguresInProse found;
  SentenceReader reader(is_name, found);
  for (std::string_view rest = trimmed(plain); !rest.empty();) {
    // The full stop of "1. Find" ends no sentence.
    const std::size_t end = std::min(rest.find(". ", 3), rest.size() - 1) + 1;
    reader.read(rest.substr(0, end));
    rest = trimmed(rest.substr(end));
  }
  return found;
}

}  // namespace sumsq
