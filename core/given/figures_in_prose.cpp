#include "core/given/figures_in_prose.hpp"

#include <algorithm>
#include <array>

#include "core/formula/restrictions.hpp"
#include "core/table/cells/typed_number.hpp"
#include "core/table/prose.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t longest_name_in_prose = 30;
constexpr std::string_view asking_words =
    "find test predict estimate compute calculate construct interpret determine what whether if "
    "hypothesis claim найдите проверьте оцените постройте определите гипотезу если";
// A name after one of these words does not own the value: in "the mean of x = 10", x is not 10.
constexpr std::string_view owning_words = "of for in для";
// A number before one of these words is not the whole value, as in "SST = 5 million".
constexpr std::string_view scale_words = "thousand million billion squared тыс млн млрд 万 亿";
constexpr std::string_view placing_words = "when at for if where при для";

// Whether the line has words besides the names of values, and so is prose. A plain list such as
// "n = 8, r = 0.6" has just one word for each equals sign.
bool has_other_words(std::string_view line) {
  const LineShape shape(line);
  const auto signs = static_cast<std::size_t>(std::ranges::count(line, '='));
  if (signs == 0 && !shape.is_punctuated) return shape.words > 1;
  return shape.words > signs || std::ranges::any_of(line, starts_chinese);
}

bool is_question(std::string_view sentence) {
  const std::string lower = lower_case(sentence);
  return lower.contains('?') || lower.contains("求") || lower.contains("检验") ||
         lower.contains("预测") ||
         std::ranges::any_of(words_of(lower, " ,:()"),
                             [](std::string_view word) { return is_among(word, asking_words); });
}

// Returns the number that `text` starts with, without the punctuation after it.
std::string_view leading_number(std::string_view text) {
  const auto up_to_gap = [&](std::size_t from) {
    std::string_view part = text.substr(0, text.find_first_not_of("0123456789.,-+eE/%", from));
    while (!part.empty() && !is_digit(part.back()) && part.back() != '%') part.remove_suffix(1);
    return part;
  };
  std::string_view number = up_to_gap(0);
  // A space may set the thousands apart, as in 1 250.
  while (!number.empty() && text.substr(number.size()).starts_with(' ')) {
    const std::string_view longer = up_to_gap(number.size() + 1);
    if (longer == number || !are_thousands(words_of(longer), {})) break;
    number = longer;
  }
  const std::string_view after = text.substr(number.size());
  // In 12.3 + 2.5x and in 2x, the number is only a part of the value.
  const bool goes_on = (!after.empty() && after[0] > 0 && is_letter(after[0])) ||
                       trimmed(after).find_first_of("+-*/^=") == 0;
  const std::string_view next = trimmed(after);
  const bool is_scaled = std::ranges::any_of(
      words_of(scale_words), [&](std::string_view word) { return next.starts_with(word); });
  return goes_on || is_scaled || read_typed(number).empty() ? "" : number;
}

class SentenceReader {
 public:
  SentenceReader(bool (*is_name)(std::string_view), FiguresInProse& found)
      : is_name_(is_name), found_(found) {}

  void read(std::string_view sentence) {
    // A labelled hypothesis runs to the end of its sentence, or to the words that give its level.
    if (const auto label = find_label(sentence, {})) {
      const std::string_view claim = sentence.substr(label->start);
      std::size_t end = claim.size() - (claim.ends_with('.') ? 1 : 0);
      for (const char* words : {" at ", " using ", " with ", " при "})
        end = std::min(end, claim.find(words));
      read(sentence.substr(0, label->start));
      found_.typed.append(claim.substr(0, end)).append("; ");
      read(claim.substr(end));
      return;
    }
    // Whether a value is part of a question is judged from the text between `start` and the value.
    // So in "Given r = 0.6, find the line", r is taken as given, since it comes before "find".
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

  // Returns the longest name of a quantity that the text ends with, or an empty text.
  std::string_view name_ending(std::string_view text) const {
    for (std::size_t at = text.size() - std::min(text.size(), longest_name_in_prose);
         at < text.size(); ++at) {
      const bool starts_word = at == 0 || std::string_view(" ,;:(").contains(text[at - 1]) ||
                               (at > 2 && starts_chinese(text[at - 3]));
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

  // Reads text that has no equals sign. "A sample of 25" and "25 observations" give n, and any
  // other number is recorded as unread.
  void read_words(std::string_view text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> words = words_of(lower, " \t:;()");
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string_view number = leading_number(words[i]);
      const bool is_enumerator = i == 0 && number.size() <= 2 && words.size() > 1 &&
                                 !words[0].ends_with(',') &&
                                 text.substr(number.size()).find_first_of(".)") == 0;
      if (number.empty() || is_enumerator) continue;
      // The 1 and the 250 of "1 250" are not numbers of their own.
      const auto is_grouped_at = [&](std::size_t first) {
        return first + 1 < words.size() && are_thousands(std::span(words).subspan(first, 2), {});
      };
      const bool is_piece = is_grouped_at(i) || (i > 0 && is_grouped_at(i - 1));
      const bool is_size =
          (i > 1 && words[i - 2] == "sample" && is_among(words[i - 1], "of size")) ||
          (i + 1 < words.size() &&
           (words[i + 1].starts_with("observations") || words[i + 1].starts_with("наблюдени")));
      if (is_size && !is_piece && std::ranges::all_of(number, is_digit)) {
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
  const bool is_named_value = !plain.contains('=') && plain.contains(':') &&
                              is_name(trimmed(std::string_view(plain).substr(0, plain.find(':'))));
  if (is_named_value || !has_other_words(plain)) return std::nullopt;
  FiguresInProse found;
  SentenceReader reader(is_name, found);
  for (std::string_view rest = trimmed(plain); !rest.empty();) {
    // The search skips three characters, because the full stop in "1. Find" does not end a
    // sentence.
    const std::size_t end = std::min(rest.find(". ", 3), rest.size() - 1) + 1;
    reader.read(rest.substr(0, end));
    rest = trimmed(rest.substr(end));
  }
  return found;
}

}  // namespace sumsq
