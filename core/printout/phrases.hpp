// Parses the programs' templates into phrases, and matches the phrases' labels against a line.
// layouts.hpp explains the syntax of the templates.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/printout/chunks.hpp"
#include "core/printout/layouts.hpp"

namespace sumsq {

struct PhrasePart {
  enum class Is { words, figure, extra, column, row, statement, keyword };
  Is is;
  /// The literal words of this part of a template or, for a placeholder such as {sigma f3}, its
  /// name.
  std::string_view text;
  /// The number format of a placeholder, such as "f3" in {sigma f3}. For a fact such as
  /// {constant=no}, it is the text after the = sign.
  std::string_view format;
  std::string key;

  bool is_keyword(std::string_view name) const { return is == Is::keyword && text == name; }
};

struct Phrase {
  const PrintLayout* layout;
  std::vector<PhrasePart> parts;
  /// A column's title or a row's label in the form used for matching: its letters in lower case,
  /// without numbers or punctuation, such as "stderror".
  std::string key;

  const PhrasePart* find(PhrasePart::Is is) const;
  /// Returns the part's own number format, or else the usual format of its layout.
  std::string_view format_of(const PhrasePart& part) const;
};

/// Splits one line of a program's output template into phrases, each of which is a title, a label
/// or a labelled number such as "S = {sigma}". In a header row, each cell is a phrase of its own.
std::vector<Phrase> phrases_of(std::string_view line, const PrintLayout& layout);

/// The titles and labels that can be recognised in a printout, from all the programs' templates.
struct Vocabulary {
  /// The patterns that recognise a pasted printout's titles and its labelled figures, such as
  /// "S = {sigma}".
  std::vector<Phrase> sentences;
  /// The titles of table columns. An entry with empty `parts` is the upper line of a two-line
  /// title.
  std::vector<Phrase> headings;
  std::vector<Phrase> rows;
};

const Vocabulary& vocabulary();

/// If the tokens from index `at` on spell out `key`, a label in lower case without punctuation such
/// as "stderror", returns the index of the token after them.
std::optional<std::size_t> after_key(Chunks chunks, std::size_t at, std::string_view key);

/// Decides which program made a printout. Each label is one vote, which is split equally among the
/// programs that use that label.
class Votes {
 public:
  void add(const std::vector<const Phrase*>& alike);
  Program winner() const;

 private:
  std::vector<double> votes_ = std::vector<double>(std::to_underlying(Program::ti84) + 1);
};

/// Chooses among template phrases that match the same text: returns the one from `program`'s
/// template, or else the first.
const Phrase* preferred(const std::vector<const Phrase*>& alike, Program program);

/// Returns those of the known `labels` that match the most tokens from index `at` on, and moves
/// `at` past those tokens.
std::vector<const Phrase*> labels_at(const std::vector<Phrase>& labels, Chunks chunks,
                                     std::size_t& at);

Extra extra_named(std::string_view name);

}  // namespace sumsq
