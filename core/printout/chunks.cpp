#include "core/printout/chunks.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/table/cells/typed_number.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// These undo the escapes of Markdown and HTML. An ideographic space is two columns wide.
constexpr auto escapes = std::to_array<Respelling>(
    {{"\\*", "*"}, {"\\_", "_"}, {"&lt;", "<"}, {"&gt;", ">"}, {"\u3000", "  "}});

bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

// Turns a row of a Markdown table into tab-separated cells, and returns nothing for its rule. A
// line of Stata's is left alone, since it has only one bar besides those in P>|t|.
std::optional<std::string> without_markdown(std::string_view line) {
  constexpr auto bars = std::to_array<Respelling>({{"\\|", "|"},
                                                   {">|t|", ">|t|"},
                                                   {"> |t|", "> |t|"},
                                                   {" ** ", " ** "},
                                                   {"**", ""},
                                                   {"|", "\t"}});
  std::string_view inner = trimmed(line);
  const std::string cells = respelt(inner, bars);
  if (std::ranges::count(cells, '\t') < 2 || line.contains('\t')) return std::string(line);
  if (has_only(inner, "|-: ")) return std::nullopt;
  return cells.substr(inner.starts_with('|') ? 1 : 0);
}

// Removes the comment prefix that output has when it is pasted from a script or a knitted report.
std::string_view uncommented(std::string_view line) {
  for (const std::string_view mark : {"##", "#>", "# ", "* ", "```"}) take_prefix(line, mark);
  return line;
}

// Strips brackets, footnote letters and stars from a number, as in "(3.09,", ".000b" and "0.012**".
std::string_view bare_number(std::string_view word) {
  while (take_prefix(word, "(") || take_prefix(word, "[")) continue;
  for (std::size_t size = 0; size != word.size();) {
    size = word.size();
    for (const std::string_view mark : {")", "]", ",", "*", "^", "(", "ᵃ", "ᵇ", "ᶜ"})
      take_suffix(word, mark);
    if (word.find_first_of(".,") < word.size() && word.back() >= 'a' && word.back() <= 'd')
      word.remove_suffix(1);
  }
  return word;
}

bool is_named_blank(std::string_view word) {
  const std::size_t first = word.find_first_not_of("([_");
  if (first == std::string_view::npos) return false;
  const std::string_view name = word.substr(first, word.find_last_not_of(")]_,.?") + 1 - first);
  const bool is_wrapped = first > 0 && name.size() + first < word.size();
  return (name.size() == 1 && is_letter(name[0])) ||
         (is_wrapped && name.size() <= 2 && has_only(name, "0123456789")) ||
         (is_wrapped && name.size() <= 4 && has_only(name, "ivx")) ||
         (name.size() > 1 && name.size() <= 3 && name[0] == 'Q' &&
          has_only(name.substr(1), "0123456789")) ||
         (name.size() == 3 && name >= "①" && name <= "⑳") ||
         (name.size() == 2 && name >= "А" && name <= "я");
}

Chunk::Is sort_of(std::string_view text, std::string_view bare) {
  using enum Chunk::Is;
  if (is_among(text, "NA NaN nan Inf inf #N/A #Н/Д #NUM! #ЧИСЛО! (omitted) (base) (empty) 0a 0b"))
    return missing;
  if (has_only(text, "*") || text == ".") return stars;
  if (has_only(text, "?_()[],") || is_among(text, "- -- ... … □") ||
      (text.size() > 1 && has_only(text, "Xx.,")))
    return blank;
  if (is_named_blank(text)) return letter;
  if (bare.starts_with('<') && has_digit(bare)) return bound;
  const std::size_t digit = bare.find_first_not_of("+-.,");
  if (digit > 2 || !is_digit(bare[digit])) return word;
  if (has_only(bare, "0123456789.,+-eE%") && !read_typed(bare).empty())
    return bare.size() > 2 && has_only(bare, "-0.,") ? bound : number;
  return bare.contains('.') ? garbled : word;
}

class Chunker {
 public:
  explicit Chunker(std::string_view line) : line_(line) {
    for (std::size_t at = 0; at <= line.size(); ++at) {
      if (at < line.size() && !divides(at)) continue;
      add(at);
      const char mark = at < line.size() ? line[at] : ' ';
      if (mark == '\t') ++cell_;
      if ((mark == ':' || mark == '=' || mark == '(') && !chunks.empty())
        chunks.back().is_label = true;
    }
  }

  std::vector<Chunk> chunks;

 private:
  bool divides(std::size_t at) {
    const char c = line_[at];
    if (c == '(' && line_.substr(start_, at - start_) == "F") return within_f_ = true;
    // An exercise may print (4) in place of a value to be found, as in F((4), 21). That inner
    // bracket does not close the F(…).
    const bool closes_blank = c == ')' && line_.substr(start_, at - start_).contains('(');
    if (c == ')' && within_f_ && !closes_blank) return !(within_f_ = false);
    // If tabs or several spaces separate the columns, "- 17.5" is a single negative number.
    if (c == ' ' && line_.substr(start_, at - start_) == "-" && at + 1 < line_.size() &&
        is_digit(line_[at + 1]))
      return line_.contains('=') || (!line_.contains('\t') && !line_.contains("  "));
    if (c == '|') return !line_.substr(start_, at - start_).contains('>') && !is_absolute(at);
    return std::string_view(" \t=:;").contains(c) || (c == ',' && within_f_);
  }

  bool is_absolute(std::size_t at) const {
    return line_.substr(at).starts_with("|t|") || line_.substr(start_).starts_with("|t|");
  }

  void add(std::size_t end) {
    const std::size_t begin = std::exchange(start_, end + 1);
    const std::string_view word = line_.substr(begin, end - begin);
    if (word.empty() || is_among(word, "( ) [ ] ,")) return;
    if (word.starts_with("- ")) {
      const std::string number = "-" + std::string(bare_number(word.substr(2)));
      chunks.push_back({sort_of(number, number), number, key_of(word), begin, end, cell_});
      return;
    }
    const std::string_view bare = bare_number(word);
    Chunk chunk{sort_of(word, bare), std::string(word), key_of(word), begin, end, cell_};
    if (chunk.is == Chunk::Is::number) {
      chunk.text = bare;
      chunk.begin = begin + word.find(bare);
      chunk.end = chunk.begin + bare.size();
    }
    if (less_than_ && has_digit(word)) {
      chunk.is = Chunk::Is::bound;
      chunk.begin = *less_than_;
    }
    less_than_ = word == "<" ? std::optional(begin) : std::nullopt;
    if (chunk.is == Chunk::Is::blank && names_blank(chunk)) {
      chunk.begin = chunks.back().begin;
      chunk.text = line_.substr(chunk.begin, end - chunk.begin);
      chunks.pop_back();
    }
    if (chunk.is_value() || !chunk.key.empty()) chunks.push_back(std::move(chunk));
  }

  // Whether the previous token is just the name that an exercise gives to this blank, as in
  // "(a) ____" and "A = ?".
  bool names_blank(const Chunk& blank) const {
    if (chunks.size() < 2 || chunks.back().is != Chunk::Is::letter ||
        chunks.back().cell != blank.cell)
      return false;
    const Chunk& name = chunks.back();
    const std::string_view between = line_.substr(name.end, blank.begin - name.end);
    if (name.text.ends_with(')') && between == " ") return blank.text.starts_with("__");
    // After a word, these letters are the end of a statistic's label and not the name of a blank,
    // as in "Prob > F = ?" and "Multiple R = ?".
    const bool is_label = is_among(name.text, "F R S p r s t n") &&
                          (&name - 1)->cell == name.cell &&
                          (!(&name - 1)->is_value() || name.text != "F");
    return trimmed(between) == "=" && !is_label;
  }

  std::string_view line_;
  std::size_t start_ = 0;
  std::size_t cell_ = 0;
  /// True inside the brackets of "F(1,30)", where a comma separates two numbers.
  bool within_f_ = false;
  std::optional<std::size_t> less_than_;
};

}  // namespace

std::vector<std::string> plain_lines(std::string_view text) {
  const std::string plain = folded(respelt(text, escapes));
  std::vector<std::string> lines;
  for (const std::string_view line : lines_of(plain)) {
    if (const auto kept = without_markdown(uncommented(line))) lines.push_back(*kept);
  }
  return lines;
}

std::vector<Chunk> chunks_of(std::string_view line) { return Chunker(line).chunks; }

std::string key_of(std::string_view text) {
  constexpr auto marks = std::to_array<Respelling>({{"²", "2"}, {"·", ""}, {"ᵃ", ""}, {"ᵇ", ""}});
  std::string key = lower_case(respelt(text, marks));
  std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c) && c != '~'; });
  return key;
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (const char c : text) {
    // In UTF-8, a combining mark starts with 0xCC, and a double-width character with 0xE3 to 0xE9.
    const auto byte = static_cast<unsigned char>(c);
    if (starts_character(c) && byte != 0xCC) width += byte >= 0xE3 && byte <= 0xE9 ? 2 : 1;
  }
  return width;
}

}  // namespace sumsq
