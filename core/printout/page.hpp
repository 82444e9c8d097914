#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/printout/layouts.hpp"
#include "core/steps/step.hpp"

// A printout as text for a fixed-width font, in pieces that know what they are.
namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Origin, words, heading, rule,
                        given,   // A figure that was read, or one of a fit.
                        filled,  // A blank that was worked out.
                        open,    // One that could not be.
                        extra, unread)

struct Piece {
  std::string text;
  Origin origin = Origin::words;
  std::optional<QuantityId> id;
  std::optional<Extra> extra;
};

/// Lines up the cells of the lines that share a block.
class Page {
 public:
  void start_line(std::size_t block);
  void start_cell();
  void add(Piece piece);
  /// Takes back up to `most` spaces from the line's end, but never the last. Says how many.
  std::size_t take_spaces(std::size_t most);

  std::vector<Piece> pieces() const;

 private:
  using Cell = std::vector<Piece>;
  struct Line {
    std::size_t block;
    std::vector<Cell> cells;
  };

  std::vector<Line> lines_;
};

}  // namespace sumsq
