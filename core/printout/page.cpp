#include "core/printout/page.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "core/printout/chunks.hpp"

namespace sumsq {
namespace {

constexpr std::size_t gap = 2;

std::size_t width_of_cell(const std::vector<Piece>& cell) {
  std::size_t width = 0;
  for (const Piece& piece : cell) width += piece.origin == Origin::rule ? 0 : width_of(piece.text);
  return width;
}

// Neighbouring pieces of plain text are merged, so that the web page has fewer elements to draw.
void append(std::vector<Piece>& pieces, Piece piece) {
  if (piece.origin <= Origin::rule) piece.origin = Origin::words;
  if (piece.origin == Origin::words && !pieces.empty() && pieces.back().origin == Origin::words) {
    pieces.back().text += piece.text;
  } else {
    pieces.push_back(std::move(piece));
  }
}

void set_cell(std::vector<Piece>& pieces, const std::vector<Piece>& cell, std::size_t width,
              bool is_first) {
  const std::size_t before = is_first ? 0 : gap;
  if (!cell.empty() && cell[0].origin == Origin::rule) {
    const std::string& rule = cell[0].text;
    append(pieces,
           {std::string(std::max<std::size_t>(before + width, 1) - 1, rule[0]) + rule.back()});
    return;
  }
  const std::size_t room = width - std::min(width, width_of_cell(cell));
  const bool is_right =
      !cell.empty() && (cell[0].origin != Origin::words || cell.back().text.ends_with('|'));
  append(pieces, {std::string(before + (is_right ? room : 0), ' ')});
  for (const Piece& piece : cell) append(pieces, piece);
  append(pieces, {std::string(is_right ? 0 : room, ' ')});
}

}  // namespace

void Page::start_line(std::size_t block) { lines_.push_back({block, {{}}}); }

void Page::start_cell() { lines_.back().cells.emplace_back(); }

void Page::add(Piece piece) {
  if (!piece.text.empty()) lines_.back().cells.back().push_back(std::move(piece));
}

std::size_t Page::take_spaces(std::size_t most) {
  Cell& cell = lines_.back().cells.back();
  std::size_t taken = 0;
  for (; taken < most && !cell.empty() && cell.back().text.ends_with("  "); ++taken)
    cell.back().text.pop_back();
  return taken;
}

std::vector<Piece> Page::pieces() const {
  std::map<std::size_t, std::vector<std::size_t>> widths;
  std::size_t widest = 0;
  for (const auto& [block, cells] : lines_) {
    if (cells.size() < 2) continue;
    std::vector<std::size_t>& columns = widths[block];
    columns.resize(std::max(columns.size(), cells.size()));
    for (std::size_t j = 0; j < cells.size(); ++j)
      columns[j] = std::max(columns[j], width_of_cell(cells[j]));
    widest =
        std::max(widest, std::reduce(columns.begin(), columns.end()) + gap * (columns.size() - 1));
  }
  std::vector<Piece> pieces;
  for (const auto& [block, cells] : lines_) {
    const bool is_rule = !cells[0].empty() && cells[0][0].origin == Origin::rule;
    const std::size_t alone = is_rule ? widest : 0;
    for (std::size_t j = 0; j < cells.size(); ++j)
      set_cell(pieces, cells[j], cells.size() > 1 ? widths[block][j] : alone, j == 0);
    std::string& last = pieces.back().text;
    last.erase(last.find_last_not_of(' ') + 1);
    last += &cells == &lines_.back().cells ? "" : "\n";
  }
  return pieces;
}

}  // namespace sumsq
