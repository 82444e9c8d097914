#include "core/text/text.hpp"

#include <algorithm>
#include <array>

namespace sumsq {

bool take_prefix(std::string_view& text, std::string_view prefix) {
  // Nearly every call finds no match, and comparing the first byte is the quickest way to see that.
  if (text.empty() || text.front() != prefix.front() || !text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (text.empty() || text.back() != suffix.back() || !text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

std::string respelt(std::string_view text, std::span<const Respelling> spellings) {
  // The text may be long, and almost none of its bytes begin a spelling. A lookup table of first
  // bytes avoids searching `spellings` at every position.
  std::array<bool, 256> starts_one{};
  for (const Respelling& one : spellings)
    starts_one[static_cast<unsigned char>(one.typed[0])] = true;
  const auto take = [&](const Respelling& one) { return take_prefix(text, one.typed); };
  std::string result;
  while (!text.empty()) {
    const auto found = starts_one[static_cast<unsigned char>(text[0])]
                           ? std::ranges::find_if(spellings, take)
                           : spellings.end();
    if (found != spellings.end()) {
      result += found->plain;
    } else {
      result += text.front();
      text.remove_prefix(1);
    }
  }
  return result;
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

bool is_year(std::string_view text) {
  return text.size() == 4 && std::ranges::all_of(text, is_digit) && text >= "1800" &&
         text <= "2100";
}

std::string_view trimmed(std::string_view text) {
  static constexpr auto spaces = std::to_array<std::string_view>(
      {" ", "\t", "\r", "\n", "\u00A0", "\u2009", "\u200B", "\u200E", "\u200F", "\u202F", "\u2060",
       "\u3000", "\uFEFF", "\x1A"});
  const auto is_plain = [](char c) { return c > ' ' && c < '\x7F'; };
  const auto take_any = [&](auto take) {
    return std::ranges::any_of(spaces, [&](std::string_view space) { return take(text, space); });
  };
  while (!text.empty() && !is_plain(text.front()) && take_any(take_prefix)) continue;
  while (!text.empty() && !is_plain(text.back()) && take_any(take_suffix)) continue;
  return text;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (std::size_t i = 0; i < result.size(); ++i) {
    if (result[i] >= 'A' && result[i] <= 'Z') result[i] += 'a' - 'A';
    if (result[i] != '\xD0' || i + 1 == result.size()) continue;
    // In UTF-8, the small letters for А–П keep the lead byte D0, but those for Р–Я have D1.
    const auto second = static_cast<unsigned char>(result[i + 1]);
    if (second < 0x90 || second > 0xAF) continue;
    if (second >= 0xA0) result[i] = '\xD1';
    result[i + 1] = static_cast<char>(second < 0xA0 ? second + 0x20 : second - 0x20);
  }
  return result;
}

bool is_among(std::string_view word, std::string_view words) {
  if (word.empty() || word.contains(' ')) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
      return true;
  }
  return false;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(lines.back().size());
    take_prefix(text, "\r");
    take_prefix(text, "\n");
  }
  return lines;
}

std::string_view line_from(std::string_view text, std::size_t position) {
  text.remove_prefix(position);
  return trimmed(text.substr(0, text.find_first_of("\r\n")));
}

std::size_t after_lines(std::string_view text, std::size_t lines, std::size_t start) {
  for (; lines > 0 && start < text.size(); --lines) {
    start = std::min(text.find_first_of("\r\n", start), text.size() - 1);
    start += text.substr(start).starts_with("\r\n") ? 2 : 1;
  }
  return start;
}

void blank_out(std::string& text, std::size_t start, std::size_t length, bool keeps_line_ends) {
  for (char& c : std::span(text).subspan(start, length)) {
    if (!keeps_line_ends || (c != '\n' && c != '\r')) c = ' ';
  }
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find_first_of(separators), text.size());
    if (const std::string_view word = trimmed(text.substr(0, length)); !word.empty()) {
      words.push_back(word);
    }
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return words;
}

std::size_t line_at(std::string_view text, std::size_t position) {
  std::size_t line = 1;
  for (std::size_t i = 0; i < position; ++i) {
    const bool lone_return = text[i] == '\r' && !text.substr(i + 1).starts_with('\n');
    if (text[i] == '\n' || lone_return) ++line;
  }
  return line;
}

std::string excerpt_of(std::string_view line, std::size_t most) {
  line.remove_prefix(std::min(line.find_first_not_of(",;| \t"), line.size()));
  line = line.substr(0, line.find_last_not_of(",;| \t") + 1);
  std::string result;
  for (const char c : line) {
    const bool is_space = c == ' ' || c == '\t';
    if (is_space && result.ends_with(' ')) continue;
    if (starts_character(c) && most-- == 0) return result + "…";
    result += is_space ? ' ' : c;
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) result.append(c == '"' ? 2 : 1, c == '\t' ? ' ' : c);
  return result + '"';
}

std::string tab_separated(std::span<const std::string> cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += '\t';
    line += cell.find_first_of("\"\t\r\n") == std::string::npos ? cell : in_quotes(cell);
  }
  return line + '\n';
}

}  // namespace sumsq
