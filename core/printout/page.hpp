// Lays a printout out for a fixed-width font. The result is in pieces, so that the page can make
// each figure a button.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/printout/layouts.hpp"
#include "core/steps/step.hpp"

namespace sumsq {

/// What a stretch of text in a displayed printout is, such as a heading, a number that was read, or
/// a blank that was filled in.
BOOST_DEFINE_ENUM_CLASS(Origin, words, heading, rule,
                        given,   // A figure that was read, or that comes from a fit.
                        filled,  // A blank that was worked out.
                        open,    // A blank that could not be worked out.
                        extra, unread)

struct Piece {
  std::string text;
  Origin origin = Origin::words;
  std::optional<QuantityId> id;
  std::optional<Extra> extra;
};

/// Collects lines of cells. The cells of lines with the same `block` are aligned in columns.
class Page {
 public:
  void start_line(std::size_t block);
  void start_cell();
  void add(Piece piece);
  /// Removes up to `most` spaces from the end of the line, always leaving one, and returns how
  /// many.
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
