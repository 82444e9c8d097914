// Matches the parts of a printout that are not tables. A "sentence" here is a title or a labelled
// figure, such as "S = 15.38" or "F(1, 30) = 76.51".
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/printout/phrases.hpp"

namespace sumsq {

/// A title or a labelled number in a printout, such as "S = 15.38", together with the template that
/// it matches, such as "S = {sigma}".
struct Sentence {
  /// The line's tokens, from index `begin` up to `end`, that match one placeholder such as {sigma}.
  /// An empty range means that the value was left blank.
  struct Filled {
    const PhrasePart* part;
    std::size_t begin;
    std::size_t end;
  };
  const Phrase* phrase = nullptr;
  /// Every template phrase that matches this text equally well. Several programs may use one label.
  std::vector<const Phrase*> alike;
  std::vector<Filled> filled;
  std::size_t end = 0;

  bool has_value() const;
};

/// Splits a line, or the end of a line, into titles and labelled figures.
class Sentences {
 public:
  Sentences(Chunks chunks, Program program);

  /// Returns the titles and labelled numbers that together cover every token from index `start` on,
  /// or an empty list if the tokens cannot all be matched.
  std::vector<Sentence> from(std::size_t start) const;
  /// Returns the index of the first token from which the rest of the line is labelled numbers, such
  /// as "R-squared = 0.72", or else the number of tokens. Stata prints these beside its ANOVA
  /// table.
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
