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

// The words of an R or Python script, and the model that it fits.
namespace sumsq {

struct CodeWord {
  std::string_view text;
  std::size_t position;
  bool quoted = false;

  bool is(std::string_view symbols) const { return !quoted && is_among(text, symbols); }
  bool is_name() const { return quoted || (!text.empty() && is_letter(text.front())); }
};

using CodeWords = std::span<const CodeWord>;

/// The words up to the first of `ends` that is outside brackets, or to a bracket that was opened
/// before them.
CodeWords up_to(CodeWords words, std::string_view ends);

/// The name after the last dot, so that smf.ols is ols.
std::string_view function_of(const CodeWord& word);

/// Whether the words start with a call that fits a model.
bool starts_fit(CodeWords words);

/// Line ends become semicolons. Comments and the console's prompts are left out.
std::vector<CodeWord> words_in(std::string_view text);

bool in_word(char c);

/// What was read from a script.
struct ScriptData {
  std::set<std::string, std::less<>> columns;
  std::set<std::string_view> frames;  // That hold just those columns, unchanged.
  std::size_t start = 0;              // Where the first of them is. A fit before that is prose.
  bool has_added_column = false;
};

/// The first model that the script fits. One that rests on anything but `data` is a fault.
ScriptModel model_in(std::string_view text, const std::vector<CodeWord>& words,
                     const ScriptData& data);

/// The same for a table that was pasted with its lm() line, or with Stata's regress.
ScriptModel model_beside_table(std::string_view text);

}  // namespace sumsq
