#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/printout/phrases.hpp"

// Titles and labelled figures, such as "S = 15.38" and "F(1, 30) = 76.51".
namespace sumsq {

struct Sentence {
  struct Filled {
    const PhrasePart* part;
    std::size_t begin;  // Among the chunks. An empty range is a blank.
    std::size_t end;
  };
  const Phrase* phrase = nullptr;
  std::vector<const Phrase*> alike;  // All that would have done.
  std::vector<Filled> filled;
  std::size_t end = 0;

  bool has_value() const;
};

/// The ways to read a line, or its end, as sentences.
class Sentences {
 public:
  Sentences(Chunks chunks, Program program);

  /// Those that take up every chunk from `start`, if any do.
  std::vector<Sentence> from(std::size_t start) const;
  /// Where such a run starts that has a figure, or else the number of chunks.
  std::size_t start_of_figures() const;
  /// The figures that start a line which goes on with something else.
  std::vector<Sentence> leading() const;

 private:
  std::optional<Sentence> best_at(std::size_t start, bool to_the_end) const;
  bool match(Sentence& sentence, std::size_t part, std::size_t at, bool to_the_end) const;

  Chunks chunks_;
  Program program_;
  std::vector<std::optional<Sentence>> reaching_the_end_;
};

}  // namespace sumsq
