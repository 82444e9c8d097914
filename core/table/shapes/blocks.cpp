// A table that is wider than its variables: printed in blocks, or with other cells beside it.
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

// How many names come before they start again, or 0.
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

class Stack {
 public:
  Stack(Places places, std::size_t period)
      : places_(std::move(places)), period_(period), blocks_(places_.size() / period) {}

  // Says whether the row has whole blocks, and nothing outside them.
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

// With a tab for each delimiter, so that a damaged row is still named as one.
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

  // "Men" and "Women" over the blocks may make them different variables.
  std::set<std::string_view> groups;
  for (const Row& above : std::span(sample.rows.begin(), header)) {
    offer.left_out.push_back({Omission::title, std::string(above.line)});
    groups.clear();
    for (const std::size_t place : filled_places(above)) groups.insert(above.fields[place].raw);
  }
  offer.is_spelt_out = options.blocks == true || groups.size() != count;

  Stack stack(places, period);
  std::string notes;
  for_each_row(table, header->start, [&](const Row& row) {
    const bool is_header = row.line == header->line;
    // A new page, which the reader of the stacked table will see too.
    if (is_header) offer.text += stack.take() + std::exchange(notes, "");
    const bool is_units = row.start == header->end && period_of(row, filled_places(row)) == period;
    if (is_header || is_units) {
      stack.add(row);
      const std::string repeated = stack.take();
      offer.text += repeated.substr(0, repeated.size() / count);
    } else if (row.values == 0 || (row.values < period && is_prose(row.line)) || !stack.add(row)) {
      notes += as_it_stands(row);
    }
  });
  offer.text += stack.take() + notes;
  return offer;
}

// What some neighbouring columns hold, between two blank ones.
struct Area {
  std::size_t first;
  std::size_t end;
  std::size_t values = 0;
  std::size_t rows = 0;     // That have a value in it.
  bool has_labels = false;  // A word below its first row.
  std::size_t top = 0;
};

std::vector<Area> areas_of(const Sample& sample) {
  std::set<std::size_t> filled;
  for (const Row& row : sample.rows) {
    // A title may spill over any column.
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

// Results are labelled numbers that do not line up with the observations. More columns of the table
// start on its first row and fill most rows, or at least have a name above and no labels.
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
  // The first that could be a table, since a printout beside it may be the larger.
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
