#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Small operations on UTF-8 text, none of which depends on a locale.
namespace sumsq {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Any character outside ASCII counts as a letter.
inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}

bool has_digit(std::string_view text);

inline bool starts_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }

/// Whether this is the first of the three bytes of a Chinese character.
inline bool starts_chinese(char c) { return c >= '\xE4' && c <= '\xE9'; }

/// Four digits that are likely to be a year.
bool is_year(std::string_view text);

/// The text without spaces of any kind, visible or not, at either end.
std::string_view trimmed(std::string_view text);

/// The text with its Latin and Russian capitals made small.
std::string lower_case(std::string_view text);

/// Removes `prefix`, which must not be empty, if it is there, and says whether it was.
bool take_prefix(std::string_view& text, std::string_view prefix);
bool take_suffix(std::string_view& text, std::string_view suffix);

struct Respelling {
  std::string_view typed;
  std::string_view plain;
};

/// The text with every `typed` in it replaced. Of two that match, the first counts.
std::string respelt(std::string_view text, std::span<const Respelling> spellings);

/// Whether `word` is in a list separated by spaces.
bool is_among(std::string_view word, std::string_view words);

/// Every line, without its ending.
std::vector<std::string_view> lines_of(std::string_view text);

/// The rest of the line at `position`, trimmed.
std::string_view line_from(std::string_view text, std::size_t position);

/// Where the text goes on after some lines, counted from `start`.
std::size_t after_lines(std::string_view text, std::size_t lines, std::size_t start = 0);

/// Overwrites a part with spaces, so that all else stays in its place.
void blank_out(std::string& text, std::size_t start, std::size_t length, bool keeps_line_ends);

/// The pieces between occurrences of any of `separators`, trimmed, without empty ones.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators = " \t");

/// The line, from 1, on which `position` lies.
std::size_t line_at(std::string_view text, std::size_t position);

/// The line with single spaces and no spare delimiters at its ends, cut to `most` characters.
std::string excerpt_of(std::string_view line, std::size_t most);

/// The text in double quotes, as a cell of any delimited table.
std::string in_quotes(std::string_view text);

/// One line of tab-separated text, with its ending.
std::string tab_separated(std::span<const std::string> cells);

}  // namespace sumsq
