#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/printout/chunks.hpp"
#include "core/printout/layouts.hpp"

// The layouts' text, taken apart. layouts.hpp says what each mark means.
namespace sumsq {

struct PhrasePart {
  enum class Is { words, figure, extra, column, row, statement, keyword };
  Is is;
  std::string_view text;    // The words, or the name in braces.
  std::string_view format;  // Or what a statement says.
  std::string key;

  bool is_keyword(std::string_view name) const { return is == Is::keyword && text == name; }
};

struct Phrase {
  const PrintLayout* layout;
  std::vector<PhrasePart> parts;
  /// Of a heading or a row's label, without any numbers.
  std::string key;

  const PhrasePart* find(PhrasePart::Is is) const;
  /// The part's own format, or else the layout's.
  std::string_view format_of(const PhrasePart& part) const;
};

/// Each cell of a table's heading is a phrase of its own.
std::vector<Phrase> phrases_of(std::string_view line, const PrintLayout& layout);

struct Vocabulary {
  std::vector<Phrase> sentences;  // Titles, and figures with their labels.
  /// One with no column is the upper half of another, over a group of them.
  std::vector<Phrase> headings;
  std::vector<Phrase> rows;
};

const Vocabulary& vocabulary();

/// Where the chunks from `at` have spelt `key`, if they do.
std::optional<std::size_t> after_key(Chunks chunks, std::size_t at, std::string_view key);

/// How much of a printout speaks for each program. A label that several use is shared out.
class Votes {
 public:
  void add(const std::vector<const Phrase*>& alike);
  Program winner() const;

 private:
  std::vector<double> votes_ = std::vector<double>(std::to_underlying(Program::ti84) + 1);
};

/// The one that is `program`'s own, or else the first.
const Phrase* preferred(const std::vector<const Phrase*>& alike, Program program);

/// The phrases with the longest key that starts at `at`. That moves past them.
std::vector<const Phrase*> labels_at(const std::vector<Phrase>& labels, Chunks chunks,
                                     std::size_t& at);

Extra extra_named(std::string_view name);

}  // namespace sumsq
