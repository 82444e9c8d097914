// Reads a table that was copied with each cell on a separate line, as happens with some web pages
// and PDFs. The column names come first, and the cells follow by rows or by columns.
#include <algorithm>
#include <cmath>

#include "core/table/shapes/shapes.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

std::vector<List> arrange_in_columns(std::span<const std::string_view> lines, std::size_t width,
                                     bool by_rows) {
  std::vector<List> lists;
  const std::size_t rows = lines.size() / width - 1;
  for (std::size_t j = 0; j < width; ++j) {
    List& list = lists.emplace_back(std::string(lines[j]));
    for (std::size_t i = 0; i < rows; ++i)
      list.items.emplace_back(lines[width + (by_rows ? i * width + j : j * rows + i)]);
  }
  return lists;
}

// Returns the total within-list sum of squares of the values, on an asinh scale. It is small if
// each list holds values of similar size. Returns nothing if a list mixes words and values.
std::optional<double> within_sum_of_squares(const std::vector<List>& lists) {
  double total = 0;
  for (const List& list : lists) {
    std::vector<double> sizes;
    bool has_words = false;
    for (const std::string& item : list.items) {
      const Cell cell = read_cell(item);
      has_words |= cell.is_text();
      if (cell.is_value())
        sizes.push_back(
            std::asinh(cell.meanings[cell.meanings[0] ? 0 : 1].value_or(Decimal{}).value));
    }
    if (has_words && !sizes.empty()) return std::nullopt;
    double mean = 0;
    for (const double size : sizes) mean += size / static_cast<double>(sizes.size());
    for (const double size : sizes) total += (size - mean) * (size - mean);
  }
  return total;
}

// If the cells are arranged in the wrong order, each column mixes different variables and varies
// more. An order wins outright if its within-column sum of squares is this many times smaller.
constexpr double clear_lead = 4;

struct Arrangements {
  Offers offers;
  // The smallest within-column sum of squares among the arrangements.
  double sum_of_squares = 0;
};

// Arranges the lines into `width` columns, both row by row and column by column. An arrangement is
// dropped if its columns mix words and values, or vary much more than those of the other.
Arrangements arrangements_of(std::span<const std::string_view> lines, std::size_t width,
                             const ReadOptions& options) {
  const bool has_decimal_commas = options.usual_mark == DecimalMark::comma;
  const bool has_csv_header = std::ranges::any_of(lines.first(width), has_bare_comma);
  if (has_csv_header && !has_decimal_commas) return {};
  Offers offers;
  std::vector<double> sums_of_squares;
  for (const bool by_rows : {true, false}) {
    const std::vector<List> lists = arrange_in_columns(lines, width, by_rows);
    const std::optional<double> sum_of_squares = within_sum_of_squares(lists);
    if (!sum_of_squares || options.shape == (by_rows ? DataShape::lists : DataShape::table))
      continue;
    Offer& offer = offers.emplace_back(side_by_side(lists));
    offer.shape = by_rows ? DataShape::table : DataShape::lists;
    offer.answer.shape = offer.shape;
    // Lines such as `1,5` could also be CSV rows under a title. Reading each line as one cell is
    // preferred only if the user chose the data's shape, or if their language has decimal commas.
    offer.is_spelt_out =
        options.shape || (has_decimal_commas && !has_csv_header && offer.text.contains(','));
    sums_of_squares.push_back(*sum_of_squares);
  }
  if (offers.size() == 2 && clear_lead * sums_of_squares[0] < sums_of_squares[1]) offers.pop_back();
  if (offers.size() == 2 && clear_lead * sums_of_squares[1] < sums_of_squares[0])
    offers.erase(offers.begin());
  return {offers, sums_of_squares.empty() ? 0 : std::ranges::min(sums_of_squares)};
}

// Keeps in `best` the better of two arrangements with different numbers of columns. For example,
// four lines of words may be four names, or two titles and two names. If neither is clearly better,
// both are kept so that the user can be asked.
void keep_better(Arrangements& best, Arrangements narrower) {
  constexpr double slight_lead = 2;
  if (narrower.offers.empty()) return;
  if (best.offers.empty() || slight_lead * narrower.sum_of_squares < best.sum_of_squares) {
    best = std::move(narrower);
  } else if (narrower.sum_of_squares < slight_lead * best.sum_of_squares) {
    best.offers.push_back(std::move(narrower.offers[0]));
  }
}

}  // namespace

Offers from_cell_lines(std::string_view whole, std::size_t from, const ReadOptions& options) {
  const std::string_view text = whole.substr(from);
  constexpr std::size_t lines_glanced_at = 40;
  const std::vector<std::string_view> start =
      words_of(text.substr(0, after_lines(text, lines_glanced_at)), "\r\n");
  if (std::ranges::none_of(start, [](std::string_view line) { return read_cell(line).is_value(); }))
    return {};
  const std::vector<std::string_view> lines = words_of(text, "\r\n");
  const auto is_name = [](std::string_view line) { return read_cell(line).is_text(); };
  const auto words =
      static_cast<std::size_t>(std::ranges::find_if_not(lines, is_name) - lines.begin());
  // The leading lines of words are not all column names. The first few may be titles, and the last
  // may be the label of the first row, so each possibility is tried.
  Arrangements best;
  for (std::size_t headings = 0; headings + 1 < words && (headings == 0 || !options.skip);
       ++headings) {
    const std::span rest = std::span(lines).subspan(headings);
    for (const std::size_t width : {words - headings, words - headings - 1}) {
      if (width < 2 || width > rest.size() / 3 || rest.size() % width != 0) continue;
      Arrangements found = arrangements_of(rest, width, options);
      for (Offer& offer : found.offers) {
        offer.answer.skip = line_at(whole, rest[0].data() - whole.data()) - 1;
        for (const std::string_view heading : std::span(lines).first(headings))
          offer.left_out.push_back({Omission::title, std::string(heading)});
      }
      keep_better(best, std::move(found));
    }
  }
  return std::move(best.offers);
}

}  // namespace sumsq
