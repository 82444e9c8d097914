// Small operations on UTF-8 text, none of which depends on a locale.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sumsq {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Returns whether the byte is an ASCII letter or a part of any non-ASCII character.
inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}

bool has_digit(std::string_view text);

/// Returns whether the byte begins a UTF-8 character, and so is not a continuation byte.
inline bool starts_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; }

/// Returns whether the byte is the first of the three UTF-8 bytes of a Chinese character.
inline bool starts_chinese(char c) { return c >= '\xE4' && c <= '\xE9'; }

/// Returns whether the text is a four-digit year from 1800 to 2100.
bool is_year(std::string_view text);

/// Returns the text without leading and trailing white space, including invisible characters such
/// as the zero-width space and the byte order mark.
std::string_view trimmed(std::string_view text);

/// Returns the text with the capitals A–Z and А–Я converted to lower case.
std::string lower_case(std::string_view text);

/// Removes `prefix` from the start of `text` if it is there, and returns whether it was. `prefix`
/// must not be empty.
bool take_prefix(std::string_view& text, std::string_view prefix);
bool take_suffix(std::string_view& text, std::string_view suffix);

struct Respelling {
  std::string_view typed;
  std::string_view plain;
};

/// Returns the text with each occurrence of a `typed` string replaced by its `plain` string. If two
/// spellings match at the same position, the earlier one in the list is used.
std::string respelt(std::string_view text, std::span<const Respelling> spellings);

/// Returns whether `word` is one of the space-separated `words`, as "b" is in "a b c".
bool is_among(std::string_view word, std::string_view words);

/// Splits the text into lines, without their line endings.
std::vector<std::string_view> lines_of(std::string_view text);

/// Returns the text from `position` to the end of that line, trimmed.
std::string_view line_from(std::string_view text, std::size_t position);

/// Returns the byte offset that is reached by skipping `lines` lines from the offset `start`.
std::size_t after_lines(std::string_view text, std::size_t lines, std::size_t start = 0);

/// Overwrites `length` bytes from `start` with spaces, so that the rest of the text keeps its
/// offsets.
void blank_out(std::string& text, std::size_t start, std::size_t length, bool keeps_line_ends);

/// Splits the text at each of the characters in `separators`. The pieces are trimmed, and empty
/// pieces are dropped.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators = " \t");

/// Returns the number of the line that contains the byte offset `position`, counting from 1.
std::size_t line_at(std::string_view text, std::size_t position);

/// Shortens a line so that a message can quote it. Runs of spaces are collapsed, delimiters at
/// either end are removed, and anything after `most` characters is replaced by "…".
std::string excerpt_of(std::string_view line, std::size_t most);

/// Quotes the text as a CSV field, doubling any quotes in it. Tabs become spaces.
std::string in_quotes(std::string_view text);

/// Joins the cells with tabs into one line that ends in a newline, quoting cells where necessary.
std::string tab_separated(std::span<const std::string> cells);

}  // namespace sumsq
