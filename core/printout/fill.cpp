#include "core/printout/fill.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/steps/names.hpp"
#include "core/text/numerals.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

class Filler {
 public:
  Filler(const Printout& printout, const ValueOf& value_of)
      : printout_(printout), value_of_(value_of) {}

  void add(const MarkedLine& line) {
    has_tabs_ = line.table == 0 && trimmed(line.text).contains('\t');
    if (!has_tabs_) ++untabbed_;
    page.start_line(line.table > 0 ? line.table : printout_.lines.size() + untabbed_);
    owed_ = 0;
    std::size_t at = 0;
    bool is_first = true;
    for (const Spot& spot : line.spots) {
      const std::size_t begin = std::max(at, spot.chunk.begin);
      add_words(std::string_view(line.text).substr(at, begin - at), line, is_first,
                spot.starts_cell);
      is_first &= line.table > 0 && !spot.starts_cell;
      at = std::max(begin, spot.chunk.end);
      if (spot.starts_cell) page.start_cell();
      add_spot(spot, line.text.substr(begin, at - begin));
    }
    std::string_view rest = std::string_view(line.text).substr(at);
    rest = rest.substr(0, rest.find_last_not_of(" \t") + 1);
    add_words(rest, line, is_first, false);
  }

  Page page;

 private:
  void add_words(std::string_view words, const MarkedLine& line, bool is_first, bool ends_cell) {
    if (line.table > 0 && !line.spots.empty()) {
      std::string plain = respelt(words, std::to_array<Respelling>({{"\t", " "}}));
      if (is_first || ends_cell) plain = is_first ? trimmed(plain) : "";
      page.add({plain});
    } else if (has_tabs_) {
      for (const std::string_view cell : words_of(words, "\t")) {
        if (!std::exchange(is_first, false)) page.start_cell();
        page.add({std::string(cell)});
      }
    } else {
      for (; owed_ > 0 && words.starts_with("  "); --owed_) words.remove_prefix(1);
      page.add({std::string(words)});
    }
  }

  void add_spot(const Spot& spot, const std::string& typed) {
    const Piece piece = piece_of(spot, typed);
    if (has_tabs_) page.start_cell();
    if (!has_tabs_ && !spot.starts_cell && piece.origin == Origin::filled) {
      // The value is right-aligned with its blank, if there is room.
      const std::size_t had = width_of(typed);
      page.add({std::string(typed.empty() ? 1 : had - std::min(had, piece.text.size()), ' ')});
      const std::size_t more = piece.text.size() - std::min(had, piece.text.size());
      owed_ += more - page.take_spaces(more);
    }
    page.add(piece);
  }

  Piece piece_of(const Spot& spot, const std::string& typed) const {
    using enum Chunk::Is;
    const Chunk::Is is = spot.chunk.is;
    if (is == word) return {spot.chunk.text, spot.starts_cell ? Origin::heading : Origin::words};
    const bool is_figure = is == number || is == garbled || is == bound;
    if (spot.name.empty() && !is_figure) return {typed, Origin::heading};
    if (spot.name.empty())
      return {typed, spot.extra ? Origin::extra : Origin::unread, {}, spot.extra};
    const QuantityId id = id_named(spot.name);
    if (is_figure) return {typed, Origin::given, id};
    const std::optional<Wide> value = value_of_(id);
    if (!value) return {typed.empty() ? " ?" : typed, Origin::open, id};
    std::string text =
        numeral_of(value->to_double(), is_count(id) ? "f0" : format_for(spot, *value));
    if (printout_.decimal_mark == DecimalMark::comma) std::ranges::replace(text, '.', ',');
    // In an equation such as "y = 3 - ? x", the minus is already printed before the blank, so the
    // value that fills the blank drops its own.
    if (spot.chunk.text.starts_with("-?") && text.starts_with('-')) text.erase(0, 1);
    return {text, Origin::filled, id};
  }

  // Chooses the format of a filled blank: the program's own if it is short, and otherwise five or
  // six digits. Any more would only reflect the rounding of the given values.
  std::string_view format_for(const Spot& spot, const Wide& value) const {
    const bool is_short = std::string_view("fpb").contains(spot.format[0]) && abs(value) >= 0.1;
    if (is_short && printout_.program != Program::textbook) return spot.format;
    return is_name_of(spot.name, "ssTotal ssModel ssResidual msTotal msModel msResidual") ? "i6"
                                                                                          : "i5";
  }

  const Printout& printout_;
  const ValueOf& value_of_;
  bool has_tabs_ = false;
  std::size_t untabbed_ = 0;
  /// The number of character positions by which values wider than their blanks have pushed the line
  /// to the right. Later runs of spaces shrink by this much, to restore the alignment.
  std::size_t owed_ = 0;
};

}  // namespace

std::vector<Piece> filled_in(const Printout& printout, const ValueOf& value_of) {
  const std::vector<MarkedLine>& lines = printout.lines;
  const auto has_text = [](const MarkedLine& line) {
    return !line.is_typed && !trimmed(line.text).empty();
  };
  Filler filler(printout, value_of);
  const auto end = std::ranges::find_if(std::views::reverse(lines), has_text).base();
  for (auto line = std::ranges::find_if(lines, has_text); line < end; ++line) {
    const bool is_merged = line->is_hidden && line + 1 < end && (line + 1)->table > 0;
    if (!line->is_typed && !is_merged) filler.add(*line);
  }
  return filler.page.pieces();
}

}  // namespace sumsq
