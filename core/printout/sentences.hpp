// Matches the parts of a printout that are not tables. A "sentence" here is a title or a labelled
// figure, such as "S = 15.38" or "F(1, 30) = 76.51".
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/printout/phrases.hpp"

namespace sumsq {

/// A phrase of some template, matched against the chunks of a line.
struct Sentence {
  /// The chunks from `begin` to `end` that fill one placeholder. An empty range is a blank.
  struct Filled {
    const PhrasePart* part;
    std::size_t begin;
    std::size_t end;
  };
  const Phrase* phrase = nullptr;
  /// Every phrase that matches equally well. Several programs may use the same label.
  std::vector<const Phrase*> alike;
  std::vector<Filled> filled;
  std::size_t end = 0;

  bool has_value() const;
};

/// Splits a line, or the end of a line, into titles and labelled figures.
class Sentences {
 public:
  Sentences(Chunks chunks, Program program);

  /// Returns sentences that together cover every chunk from `start` on, or none if there are no
  /// such.
  std::vector<Sentence> from(std::size_t start) const;
  /// Returns the first chunk from which the rest of the line is labelled figures, or else the
  /// number of chunks. Stata prints such figures to the right of its ANOVA table.
  std::size_t start_of_figures() const;
  /// Returns the labelled figures at the start of a line whose remainder is not understood.
  std::vector<Sentence> leading() const;

 private:
  std::optional<Sentence> best_at(std::size_t start, bool to_the_end) const;
  bool match(Sentence& sentence, std::size_t part, std::size_t at, bool to_the_end) const;

  Chunks chunks_;
  Program program_;
  std::vector<std::optional<Sentence>> reaching_the_end_;
};

}  // namespace sumsq
