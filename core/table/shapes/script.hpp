// Splits an R or Python script into tokens (called words here), and finds the model that it fits.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/table.hpp"
#include "core/text/text.hpp"

namespace sumsq {

struct CodeWord {
  std::string_view text;
  std::size_t position;
  bool quoted = false;

  bool is(std::string_view symbols) const { return !quoted && is_among(text, symbols); }
  bool is_name() const { return quoted || (!text.empty() && is_letter(text.front())); }
};

using CodeWords = std::span<const CodeWord>;

/// Returns the leading words up to the first of the space-separated `ends` that is outside
/// brackets. It also stops at a closing bracket that has no opening bracket among the words.
CodeWords up_to(CodeWords words, std::string_view ends);

/// Returns the part of a name after its last dot, such as "ols" for `smf.ols`.
std::string_view function_of(const CodeWord& word);

/// Returns whether the words start with a call that fits a model, such as `lm(y ~ x)`.
bool starts_fit(CodeWords words);

/// Splits a script into words. Each line ending becomes a semicolon, and comments and console
/// prompts are dropped.
std::vector<CodeWord> words_in(std::string_view text);

bool in_word(char c);

/// Describes the data that were read from a script, so that its model can be checked against them.
struct ScriptData {
  std::set<std::string, std::less<>> columns;
  /// The names of the data frames that hold just these columns, unchanged.
  std::set<std::string_view> frames;
  /// The offset of the statement that defines the first column. Anything before it that looks like
  /// a fit is taken for prose.
  std::size_t start = 0;
  bool has_added_column = false;
};

/// Returns the first model that the script fits. If that model depends on anything other than
/// `data`, the result has only the number of the line that could not be interpreted.
ScriptModel model_in(std::string_view text, const std::vector<CodeWord>& words,
                     const ScriptData& data);

/// Returns the model of a command that was pasted together with a table, such as a call of lm() or
/// Stata's `regress`.
ScriptModel model_beside_table(std::string_view text);

}  // namespace sumsq
