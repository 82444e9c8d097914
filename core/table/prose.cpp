#include "core/table/prose.hpp"

#include <algorithm>

#include "core/table/cells/cell.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Only this many bytes of a line are examined, because its start shows its pattern well enough.
constexpr std::size_t most_bytes_shaped = 4000;
constexpr std::size_t most_lines_named = 3;
constexpr std::size_t longest_line_named = 60;
// A run of this many numbers is data, even inside a sentence. A question may list a few values to
// predict at, but rarely so many.
constexpr std::size_t shortest_list_in_sentence = 6;

// Removes a list label such as "(a)", "b)" or "1." from the start of the line, provided that a word
// follows it. Returns whether it did.
bool take_enumerator(std::string_view& line) {
  constexpr std::size_t longest = 4;
  const std::size_t end = line.find_first_of(").", 1);
  if (end > longest || line.substr(0, end).contains(' ')) return false;
  const std::string_view rest = trimmed(line.substr(end + 1));
  const bool is_set_off = line[end] == ')' || line.substr(end + 1).starts_with(' ');
  if (rest.empty() || !is_letter(rest.front()) || (!is_set_off && rest.front() > 0)) return false;
  // Several letters before a full stop are an abbreviation, as in "No. of cars" and "St. Louis".
  if (line[end] == '.' && end > 1 && !has_digit(line.substr(0, end))) return false;
  line = rest;
  return true;
}

// Counts the numbers in a token that has no spaces. `1,250` has one, and `1,2,3` has three.
std::size_t numbers_in(std::string_view token) {
  while (take_suffix(token, ",") || take_suffix(token, ".") || take_suffix(token, "。")) continue;
  if (!has_digit(token)) return 0;
  // A token with three or more commas, such as `330,350,323,315`, is more likely a list than one
  // number in the billions.
  if (std::ranges::count(token, ',') < 3 && read_cell(token).is_value()) return 1;
  return std::ranges::count_if(words_of(token, ","), [](std::string_view piece) {
    return read_cell(piece).is_value() || (is_digit(piece.front()) && is_digit(piece.back()));
  });
}

// Splits a line into tokens at spaces, brackets and separators. A token without letters is not
// split at its commas, because they may belong to a number.
std::vector<std::string_view> tokens_in(std::string_view line) {
  std::vector<std::string_view> tokens;
  for (const std::string_view run : words_of(line, " \t;|()[]{}=:&\"")) {
    const bool has_words =
        run.contains(',') && std::ranges::any_of(run, is_letter) && !read_cell(run).is_value();
    tokens.append_range(has_words ? words_of(run, ",") : std::vector{run});
  }
  return tokens;
}

std::size_t word_count(std::string_view token) {
  return std::max<std::size_t>(1, std::ranges::count_if(token, starts_chinese) / 2);
}

}  // namespace

LineShape::LineShape(std::string_view line) {
  const std::string plain = folded(trimmed(line).substr(0, most_bytes_shaped), Fold::brackets);
  std::string_view rest = trimmed(plain);
  if (rest.empty()) return;
  is_punctuated = take_enumerator(rest) || std::string_view(".?!:").contains(rest.back()) ||
                  rest.ends_with("。") || rest.ends_with("？");
  std::size_t run = 0;
  for (const std::string_view token : tokens_in(rest)) {
    const std::size_t count = numbers_in(token);
    const Cell::Type type = count > 0 ? Cell::Type::number : read_cell(token).type;
    if (count > 0 || type == Cell::Type::missing) {
      pattern.append(std::max<std::size_t>(count, 1), 'N');
      numbers += count;
      run += count;
      longest_run = std::max(longest_run, run);
    } else if (type != Cell::Type::mark && std::ranges::any_of(token, is_letter)) {
      if (!pattern.ends_with('W')) pattern += 'W';
      words += word_count(token);
      run = 0;
    }
  }
}

bool LineShape::is_dense() const {
  if (longest_run >= shortest_list_in_sentence) return true;
  if (is_punctuated && words > 1) return numbers > 2 * words;
  return numbers > words || (numbers == words && (pattern.starts_with('N') || numbers > 3)) ||
         (longest_run > 3 && pattern.ends_with('N'));
}

bool LineShape::is_sentence() const { return is_punctuated && words > 2 && !is_dense(); }

bool is_prose(std::string_view line) {
  return std::ranges::any_of(line, is_letter) && LineShape(line).is_sentence();
}

std::vector<Notice> notices_of(std::span<const LeftOutLine> lines) {
  std::vector<Notice> notices;
  using enum Omission;
  for (const Omission kind : {title, beside, note, total}) {
    notice::LinesLeftOut notice{kind, 0};
    for (const auto& [taken_for, text] : lines) {
      if (taken_for == kind && has_digit(text) && notice.count++ < most_lines_named)
        notice.lines.push_back(excerpt_of(text, longest_line_named));
    }
    if (notice.count > 0) notices.emplace_back(std::move(notice));
  }
  return notices;
}

}  // namespace sumsq
