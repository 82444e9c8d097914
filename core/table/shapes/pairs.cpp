// Reads data that are given as one tuple for each observation, such as "(1, 68), (2, 77)".
#include <algorithm>

#include "core/table/prose.hpp"
#include "core/table/shapes/list_line.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

bool mostly_values(const std::vector<std::string>& items) {
  return 2 * count_values(items) > items.size();
}

// Splits the inside of a tuple into items. Without spaces, as in (1,5) and (1,250), every comma is
// a separator. In (1,5; 2) and (1,250, 2), the comma between digits is part of a number.
std::vector<std::string> items_of_tuple(std::string_view text) {
  if (text.contains('"') || text.contains('\'')) {
    const std::vector<std::string_view> items = words_of(text, ",");
    return {items.begin(), items.end()};
  }
  return items_of(text, {.keeps_commas = trimmed(text).contains(' ')});
}

// If the items are key-value pairs, as in {"x": 1, "y": 2}, returns the values and stores the keys
// in `names`. Other items are returned unchanged.
std::vector<std::string> without_keys(std::vector<std::string> items,
                                      std::vector<std::string>& names) {
  if (!std::ranges::all_of(items, [](const std::string& item) {
        return item.contains("\":") || item.contains("':");
      }))
    return items;
  names.clear();
  for (std::string& item : items) {
    const std::size_t colon = item.find(':');
    names.push_back(item.substr(0, colon));
    item = trimmed(std::string_view(item).substr(colon + 1));
  }
  return items;
}

std::string line_without_quotes(std::vector<std::string> cells) {
  for (std::string& cell : cells) {
    if (cell.size() > 1 && (cell[0] == '"' || cell[0] == '\'') && cell.back() == cell[0])
      cell = cell.substr(1, cell.size() - 2);
  }
  return tab_separated(cells);
}

// Returns whether the text between two bracketed groups can separate tuples. If it has digits or
// ends in a tab, the brackets are more likely negative amounts in an accounting table.
bool separates_tuples(std::string_view between) {
  return !has_digit(between) && (!between.ends_with('\t') || between.ends_with("\n\t"));
}

// Returns the items of the line above the first tuple, as possible column names. `before` is the
// text up to that tuple. A line with a colon or = is an introduction, and gives no names.
std::vector<std::string> names_above(std::string_view before) {
  const std::vector<std::string_view> lines = lines_of(trimmed(before));
  if (lines.empty() || !before.contains('\n') ||
      lines.back().find_first_of(":=") != std::string_view::npos)
    return {};
  return items_of(lines.back());
}

bool is_word(const std::string& item) { return read_cell(item).is_text(); }

std::vector<std::string> names_or_above(std::vector<std::string> names, std::string_view before) {
  return names.empty() ? names_above(before) : std::move(names);
}

// Returns whether a bracketed group can be the first tuple. It must be mostly values and must not
// follow a number, since in "12 (3, 4)" the brackets are a note on the 12.
bool starts_tuples(std::string_view before, const std::vector<std::string>& items) {
  return mostly_values(items) && (trimmed(before).empty() || !is_digit(trimmed(before).back()));
}

Offer from_rows_of(const std::vector<List>& tuples, const std::vector<std::string>& names) {
  const std::size_t width = tuples[0].items.size();
  const bool is_named = names.size() == width;
  // Two or three long tuples without names are one variable each, and not one observation each.
  if (!is_named && tuples.size() <= 3 && width > tuples.size()) return side_by_side(tuples);
  std::string rows = is_named ? line_without_quotes(names) : "";
  for (const List& tuple : tuples) rows += line_without_quotes(tuple.items);
  return {.text = rows, .has_header = is_named, .is_spelt_out = true};
}

std::optional<Offer> from_tuples(std::string_view rest) {
  std::vector<List> tuples;
  std::vector<std::string> names;
  for (std::size_t close = 0; (close = rest.find_first_of(")]}")) != std::string_view::npos;
       rest.remove_prefix(close + 1)) {
    const std::size_t open = rest.substr(0, close).find_last_of("([{");
    const std::string_view between = rest.substr(0, std::min(open, close));
    // Stop at a new sentence. A point in it, as in "Is (7, 70) on the line?", is not an
    // observation.
    const std::size_t stop = std::min(between.find(". "), between.find("。"));
    if (tuples.size() > 2 && stop != std::string_view::npos &&
        LineShape(between.substr(stop)).words > 0)
      break;
    // If a closing bracket is missing, as in "(1, 2 (3, 4)", the two tuples become one row that is
    // too long, so that the mistake is reported.
    const bool runs_on =
        tuples.size() > 1 && open != std::string_view::npos && between.contains('(');
    if (!tuples.empty() && !runs_on && !separates_tuples(between)) return std::nullopt;
    if (open == std::string_view::npos) continue;
    std::vector<std::string> keys = names;
    const std::size_t from = runs_on ? between.find('(') : open;
    const std::vector<std::string> items =
        without_keys(items_of_tuple(rest.substr(from + 1, close - from - 1)), keys);
    if (!tuples.empty() && keys != names) return std::nullopt;
    names = keys;
    // A tuple of words holds the column names. It may come first, or last as in pandas'
    // `columns=[...]`.
    if (std::ranges::all_of(items, is_word)) {
      names = items;
      continue;
    }
    if (items.size() < 2 || (tuples.empty() && !starts_tuples(between, items))) return std::nullopt;
    if (tuples.empty()) names = names_or_above(std::move(names), between);
    tuples.push_back({"", items});
  }
  // The text after the last tuple may have a few numbers if it is mostly words, as in
  // "(3, 6). Predict y at x = 5."
  const LineShape after(rest);
  if (tuples.size() < 2 || 2 * after.numbers > after.words) return std::nullopt;
  return from_rows_of(tuples, names);
}

// Splits the lines into groups at `between`, and each group into values at `within`. Returns one
// tab-separated row for each group, provided that all groups have two values or all have three.
std::optional<std::string> groups_in(const std::vector<std::string_view>& lines,
                                     std::string_view between, std::string_view within) {
  std::string rows;
  std::size_t width = 0;
  std::size_t longest = 0;
  for (const std::string_view line : lines) {
    const std::vector<std::string_view> groups = words_of(line, between);
    longest = std::max(longest, groups.size());
    for (const std::string_view group : groups) {
      const std::vector<std::string_view> words = words_of(group, within);
      const std::vector<std::string> items(words.begin(), words.end());
      if (width == 0) width = items.size();
      if (width < 2 || width > 3 || items.size() != width || count_values(items) != width)
        return std::nullopt;
      rows += tab_separated(items);
    }
  }
  return longest > lines.size() ? std::optional(rows) : std::nullopt;
}

// Reads pairs without brackets, such as "1,68 2,77". Several such lines could equally be a table
// with decimal commas, so they are declined if there is a header or the user writes decimal commas.
std::optional<Offer> from_bare_pairs(std::string_view text, const ReadOptions& options) {
  constexpr std::size_t most_lines = 50;
  if (options.transposed == false || text.contains('\t') ||
      after_lines(trimmed(text), most_lines) < trimmed(text).size())
    return std::nullopt;
  std::vector<std::string_view> lines = words_of(text, "\r\n");
  std::vector<std::string> names;
  if (lines.size() > 1 && LineShape(lines[0]).numbers == 0) {
    names = items_of(lines[0]);
    lines.erase(lines.begin());
  }
  const bool writes_comma =
      options.decimal_mark.value_or(options.usual_mark.value_or(DecimalMark::point)) ==
      DecimalMark::comma;
  if (lines.size() > 1 && options.shape != DataShape::pairs && (writes_comma || !names.empty()))
    return std::nullopt;
  for (const auto& [between, within] :
       {std::pair{" ", ","}, {";", ","}, {";", " "}, {",", " "}, {" ", ";"}}) {
    if (std::optional<std::string> rows = groups_in(lines, between, within)) {
      const bool is_named = names.size() == words_of(line_from(*rows, 0)).size();
      return Offer{.text = (is_named ? tab_separated(names) : "") + *rows, .has_header = is_named};
    }
  }
  return std::nullopt;
}

}  // namespace

Offers from_pairs(std::string_view text, const ReadOptions& options) {
  const std::string plain = folded(text, Fold::brackets);
  std::optional<Offer> offer = from_tuples(plain);
  if (!offer) offer = from_bare_pairs(plain, options);
  if (!offer) return {};
  if (offer->form != Form::lists) {
    offer->form = Form::pairs;
    offer->answer.shape = offer->shape = DataShape::pairs;
  }
  return {std::move(*offer)};
}

}  // namespace sumsq
