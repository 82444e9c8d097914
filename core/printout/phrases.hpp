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
  /// The literal words, or the name in braces.
  std::string_view text;
  /// The format of a figure or, for a statement such as {constant=no}, the text after the = sign.
  std::string_view format;
  std::string key;

  bool is_keyword(std::string_view name) const { return is == Is::keyword && text == name; }
};

struct Phrase {
  const PrintLayout* layout;
  std::vector<PhrasePart> parts;
  /// The key (see `key_of`) of a column's title or a row's label, without any numbers in it.
  std::string key;

  const PhrasePart* find(PhrasePart::Is is) const;
  /// Returns the part's own number format, or else the usual format of its layout.
  std::string_view format_of(const PhrasePart& part) const;
};

/// Splits one line of a template into phrases. In a header row, each cell is a phrase of its own.
std::vector<Phrase> phrases_of(std::string_view line, const PrintLayout& layout);

/// The phrases of all the programs.
struct Vocabulary {
  /// The titles, and the labelled figures such as "S = {sigma}".
  std::vector<Phrase> sentences;
  /// The titles of columns. A phrase with no parts is the upper line of a two-line title.
  std::vector<Phrase> headings;
  std::vector<Phrase> rows;
};

const Vocabulary& vocabulary();

/// If the chunks from `at` on spell out `key`, returns the index of the chunk after them.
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

/// Returns the phrase in `alike` that belongs to `program`, or else the first.
const Phrase* preferred(const std::vector<const Phrase*>& alike, Program program);

/// Returns the labels that match the most chunks from `at` on, and moves `at` past those chunks.
std::vector<const Phrase*> labels_at(const std::vector<Phrase>& labels, Chunks chunks,
                                     std::size_t& at);

Extra extra_named(std::string_view name);

}  // namespace sumsq
