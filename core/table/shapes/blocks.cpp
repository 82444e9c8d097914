// Reads tables that have more columns than variables. Either the table is printed in blocks side by
// side under a repeated header ("x y x y"), or unrelated cells stand beside it in a spreadsheet.
#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <utility>

#include "core/limits.hpp"
#include "core/table/prose.hpp"
#include "core/table/shapes/shapes.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Places = std::vector<std::size_t>;

Places filled_places(const Row& row) {
  Places places;
  for (std::size_t i = 0; i < row.extent; ++i) {
    if (row.types[i] != Cell::Type::blank) places.push_back(i);
  }
  return places;
}

// Returns the number of names after which a header repeats itself, such as 2 for "x y x y". Returns
// 0 if it does not repeat.
std::size_t period_of(const Row& row, const Places& places) {
  const auto name = [&](std::size_t i) { return row.fields[places[i]].raw; };
  std::size_t period = 1;
  while (period < places.size() && name(period) != name(0)) ++period;
  bool repeats =
      row.values == 0 && period > 1 && period < places.size() && places.size() % period == 0;
  for (std::size_t i = period; repeats && i < places.size(); ++i)
    repeats = name(i) == name(i - period);
  return repeats ? period : 0;
}

class BlockStacker {
 public:
  BlockStacker(Places places, std::size_t period)
      : places_(std::move(places)), period_(period), blocks_(places_.size() / period) {}

  // Splits a row among the side-by-side blocks. Returns false, and adds nothing, if the row ends in
  // the middle of a block or has a cell outside the blocks.
  bool add(const Row& row) {
    const auto ends_block = [&](std::size_t count) {
      const std::size_t reached = std::ranges::lower_bound(places_, count) - places_.begin();
      return reached > 0 && reached % period_ == 0;
    };
    if (!ends_block(row.fields.size()) || !std::ranges::includes(places_, filled_places(row)))
      return false;
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
      std::vector<std::string> cells;
      for (const std::size_t place : std::span(places_).subspan(block * period_, period_))
        cells.push_back(place < row.extent ? row.fields[place].text() : "");
      const auto is_blank = [](const std::string& cell) {
        return read_cell(cell).type <= Cell::Type::mark;
      };
      if (!std::ranges::all_of(cells, is_blank)) blocks_[block] += tab_separated(cells);
    }
    return true;
  }

  std::string take() {
    std::string rows;
    for (std::string& block : blocks_) rows += std::exchange(block, "");
    return rows;
  }

 private:
  Places places_;
  std::size_t period_;
  std::vector<std::string> blocks_;
};

template <class Visit>
void for_each_row(const Offer& table, std::size_t start, Visit visit) {
  Records records(table.text, table.delimiter, start);
  std::vector<Field> fields;
  for (; records.next(fields, 2 * limits::columns) > 0; start = records.position()) {
    if (!is_filler(fields)) visit(Row(table.text, start, records.position(), fields));
  }
}

// Writes a row that could not be split into blocks as tab-separated text. It keeps its cells, so
// that a damaged row is still reported to the user as one.
std::string as_it_stands(const Row& row) {
  std::vector<std::string> cells;
  for (const Field& field : std::span(row.fields).first(row.extent)) cells.push_back(field.text());
  return tab_separated(is_prose(row.line) ? std::vector{std::string(row.line)} : cells);
}

std::optional<Offer> stacked(const Offer& table, const Sample& sample, const ReadOptions& options) {
  const auto first_values =
      std::ranges::find_if(sample.rows, [](const Row& row) { return row.values > 1; });
  const auto header = std::find_if(sample.rows.begin(), first_values, [](const Row& row) {
    return period_of(row, filled_places(row)) > 0;
  });
  if (header == first_values || first_values == sample.rows.end() ||
      2 * first_values->extent <= header->extent)
    return std::nullopt;
  const Places places = filled_places(*header);
  const std::size_t period = period_of(*header, places);
  const std::size_t count = places.size() / period;
  Offer offer{.form = Form::blocks, .answer = {.blocks = true}};
  offer.notices.emplace_back(notice::BlocksStacked{count});

  // If each block has its own heading above it, such as "Men" and "Women", the blocks may be
  // different variables that should not be stacked.
  std::set<std::string_view> groups;
  for (const Row& above : std::span(sample.rows.begin(), header)) {
    offer.left_out.push_back({Omission::title, std::string(above.line)});
    groups.clear();
    for (const std::size_t place : filled_places(above)) groups.insert(above.fields[place].raw);
  }
  offer.is_spelt_out = options.blocks == true || groups.size() != count;

  BlockStacker stacker(places, period);
  std::string notes;
  for_each_row(table, header->start, [&](const Row& row) {
    const bool is_header = row.line == header->line;
    // A repeated header starts a new page. Write out the previous page's rows first. The header is
    // written again too, and is skipped when the stacked table is read.
    if (is_header) offer.text += stacker.take() + std::exchange(notes, "");
    const bool is_units = row.start == header->end && period_of(row, filled_places(row)) == period;
    if (is_header || is_units) {
      stacker.add(row);
      const std::string repeated = stacker.take();
      offer.text += repeated.substr(0, repeated.size() / count);
    } else if (row.values == 0 || (row.values < period && is_prose(row.line)) ||
               !stacker.add(row)) {
      notes += as_it_stands(row);
    }
  });
  offer.text += stacker.take() + notes;
  return offer;
}

// A range of adjacent columns with blank columns on both sides, and counts of what it contains.
struct Area {
  std::size_t first;
  std::size_t end;
  std::size_t values = 0;
  // The number of rows that have a value in these columns.
  std::size_t rows = 0;
  // Whether some row has both a word and a value in these columns.
  bool has_labels = false;
  std::size_t top = 0;
};

std::vector<Area> areas_of(const Sample& sample) {
  std::set<std::size_t> filled;
  for (const Row& row : sample.rows) {
    // Rows without values are ignored, because a title may be in any column.
    if (row.values > 0) std::ranges::copy(filled_places(row), std::inserter(filled, filled.end()));
  }
  std::vector<Area> areas;
  for (const std::size_t place : filled) {
    if (areas.empty() || areas.back().end < place) areas.push_back({place, place});
    areas.back().end = place + 1;
  }
  return areas;
}

void measure(Area& area, const Sample& sample) {
  for (const Row& row : sample.rows) {
    std::size_t values = 0;
    bool has_word = false;
    for (std::size_t i = area.first; i < area.end; ++i) {
      values += row.is_value(i) ? 1 : 0;
      has_word |= row.is_text(i);
    }
    if (values > 0 && area.rows++ == 0) area.top = &row - sample.rows.data();
    area.values += values;
    area.has_labels |= has_word && values > 0;
  }
}

// Returns whether `area` holds something other than more columns of the `main` table, such as
// labelled results beside it. It belongs to the table if it starts on the same row and fills most
// of the rows, or if it has a heading above it and no labels.
bool stands_apart(const Area& area, const Area& main, const Sample& sample) {
  if (&area == &main || area.values == 0) return false;
  if (area.top == main.top && area.rows <= main.rows && 5 * area.rows >= 4 * main.rows)
    return false;
  const bool is_named =
      main.top > 0 && sample.rows[main.top - 1].is_text(area.first) && area.top >= main.top;
  return area.has_labels || !is_named;
}

std::optional<Offer> without_side_cells(const Offer& table, const Sample& sample) {
  std::vector<Area> areas = areas_of(sample);
  if (areas.size() < 2 || table.keeps != Offer::Keeps::places) return std::nullopt;
  for (Area& area : areas) measure(area, sample);
  // Take the first area that could be a table and not the largest, because a regression printout
  // beside the data may be larger than the data.
  const auto main = std::ranges::find_if(
      areas, [](const Area& area) { return area.rows > 2 && 2 * area.values > 3 * area.rows; });
  if (main == areas.end()) return std::nullopt;
  const auto apart = [&](const Area& area) { return stands_apart(area, *main, sample); };
  const auto right = std::find_if(main, areas.end(), apart);
  const std::size_t first = std::any_of(areas.begin(), main, apart) ? main->first : 0;
  const std::size_t end = right == areas.end() ? limits::columns : (right - 1)->end;
  if (first == 0 && right == areas.end()) return std::nullopt;

  Offer offer = table;
  offer.unblanked = table.text;
  for_each_row(table, table.start, [&](const Row& row) {
    std::string aside;
    for (const std::size_t place : filled_places(row)) {
      if (place >= first && place < end) continue;
      const Field& field = row.fields[place];
      const std::size_t quotes = field.quoted ? 1 : 0;
      aside.append(field.raw).append(" ");
      blank_out(offer.text, std::to_address(field.raw.begin()) - table.text.c_str() - quotes,
                field.raw.size() + 2 * quotes, false);
    }
    if (!aside.empty()) offer.left_out.push_back({Omission::beside, std::string(trimmed(aside))});
  });
  return offer;
}

}  // namespace

Offers from_blocks(const Offer& table, const Sample& sample, const ReadOptions& options) {
  if (options.blocks == false) return {};
  std::optional<Offer> offer = stacked(table, sample, options);
  if (!offer) offer = without_side_cells(table, sample);
  return offer ? Offers{std::move(*offer)} : Offers{};
}

}  // namespace sumsq
