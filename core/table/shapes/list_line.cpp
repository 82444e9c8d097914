#include "core/table/shapes/list_line.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Items = std::vector<std::string>;

bool is_wordless(std::string_view item) { return !read_cell(item).is_text(); }

// Returns the first of tab, bar and semicolon that the text contains. Unlike a comma or a space,
// these delimiters are never part of a number.
std::optional<Delimiter> strong_separator(std::string_view text) {
  for (const Delimiter one : {Delimiter::tab, Delimiter::pipe, Delimiter::semicolon}) {
    if (text.contains(spelling_of(one))) return one;
  }
  return std::nullopt;
}

std::vector<Field> pieces_of(std::string_view text, Delimiter delimiter) {
  std::vector<Field> pieces;
  Records(text, delimiter).next(pieces, limits::rows + 2);
  return pieces;
}

// Rejoins pieces that were split at a comma with a digit directly on each side, so that "1" and
// "250" become "1,250" again.
std::vector<Field> with_inner_commas(const std::vector<Field>& pieces) {
  std::vector<Field> joined;
  for (const Field& piece : pieces) {
    const std::string_view before = joined.empty() || joined.back().quoted ? "" : joined.back().raw;
    const bool joins = !before.empty() && !piece.raw.empty() && is_digit(before.back()) &&
                       is_digit(piece.raw.front()) &&
                       std::to_address(before.end()) + 1 == std::to_address(piece.raw.begin());
    if (joins) {
      joined.back().raw = {std::to_address(before.begin()), std::to_address(piece.raw.end())};
    } else {
      joined.push_back(piece);
    }
  }
  return joined;
}

Items words_with_units(std::string_view text) {
  Items words;
  for (const Field& word : pieces_of(text, Delimiter::spaces)) {
    if (!words.empty() && is_unit(word.raw) && read_number(words.back())) {
      words.back().append(" ").append(word.raw);
    } else if (word.raw != "and") {
      words.push_back(word.text());
    }
  }
  return words;
}

// Converts the pieces between delimiters into items. A piece such as "4 5" in "3, 4 5, 6" is split
// further, because the user probably forgot a separator.
Items items_in(const std::vector<Field>& pieces, const SplitOptions& how) {
  if (pieces.size() == 1 && !pieces[0].quoted) return words_with_units(pieces[0].raw);
  Items items;
  for (const Field& piece : pieces) {
    const bool may_split =
        !piece.quoted && piece.raw.contains(' ') &&
        (!is_wordless(piece.raw) || (!how.keeps_commas && read_number(piece.raw)));
    const Items words = may_split ? words_with_units(piece.raw) : Items{};
    if (may_split && std::ranges::all_of(words, is_wordless)) {
      items.insert(items.end(), words.begin(), words.end());
    } else {
      items.push_back(piece.text());
    }
  }
  return items;
}

// Returns whether the commas inside the items are too regular to be typing slips. Either they are
// all valid thousands separators, or every item has the same number of them.
bool has_regular_commas(const Items& items) {
  const auto commas = [](const std::string& item) { return std::ranges::count(item, ','); };
  const auto is_thousands = [&](const std::string& item) {
    return commas(item) == 0 ||
           (read_cell(item).meanings[0] && (commas(item) == 1 || item.contains(",0")));
  };
  return std::ranges::all_of(items, is_thousands) ||
         std::ranges::all_of(
             items, [&](const std::string& item) { return commas(item) == commas(items[0]); });
}

// Returns whether a minority of the items have a comma or a space and are at least two digits
// longer than the rest. In a list of three-digit values, `327,347` or `335 204` is probably two
// values and not one large number.
bool has_oversized_number(const Items& items) {
  std::size_t grouped = 0;
  std::array<std::ptrdiff_t, 2> most_digits{};
  for (const std::string& item : items) {
    const bool is_grouped = item.find_first_of(", ") != std::string::npos && read_number(item);
    grouped += is_grouped ? 1 : 0;
    std::ptrdiff_t& most = most_digits[is_grouped ? 1 : 0];
    most = std::max(most, std::ranges::count_if(item.substr(0, item.find('.')), is_digit));
  }
  return 2 * grouped < items.size() && most_digits[1] > most_digits[0] + 1;
}

// Returns whether the commas inside the items can be decimal marks or thousands separators. Each
// item with a comma must be a valid number, and no two items may need different decimal marks.
bool commas_are_marks(const Items& items, std::optional<DecimalMark> mark) {
  if (std::ranges::none_of(items, [](const std::string& item) { return item.contains(','); }))
    return true;
  bool needs_point = mark == DecimalMark::point;
  bool needs_comma = false;
  bool has_millions = false;
  for (const std::string& item : items) {
    const Cell cell = read_cell(item);
    if (!cell.is_value() && item.contains(',')) return false;
    has_millions |= std::ranges::count(item, ',') > 1;
    needs_point |= cell.is_value() && !cell.meanings[1] && !item.contains(',');
    needs_comma |= cell.is_value() && !cell.meanings[0];
  }
  return (!needs_point || !needs_comma) && (!has_millions || has_regular_commas(items));
}

// Returns the position of the colon or = that follows a list's name, or npos if there is none. The
// colon of a time, as in "Ann 10:30 11:15", does not count.
std::size_t sign_in(std::string_view line) {
  const std::size_t sign = line.find_first_of(":=");
  if (sign == std::string_view::npos || sign == 0 || !is_letter(line.front()))
    return std::string_view::npos;
  const std::string_view name = line.substr(0, sign);
  const std::string_view last_word = name.substr(name.find_last_of(" ,") + 1);
  const bool is_time = read_time(line.substr(sign - last_word.size(), last_word.size() + 3)) &&
                       (name.contains(',') || std::ranges::count(line, ':') > 1);
  return is_time || strong_separator(trimmed(name)) ? std::string_view::npos : sign;
}

// Returns the length of the name at the start of `cell`. The name ends at the first value that is
// not in brackets, so in "Price (in 1000s) 5 7" it ends before the 5.
std::size_t length_of_name(std::string_view cell) {
  int depth = 0;
  std::string_view before;
  for (const std::string_view word : words_of(cell, " ")) {
    if (is_among(std::exchange(before, word), "per на") && word.starts_with("10")) continue;
    const Cell read = read_cell(word.substr(0, word.find(',', 1)));
    if (depth <= 0 && !read.is_text() && read.type != Cell::Type::mark && !word.starts_with('('))
      return std::to_address(word.begin()) - std::to_address(cell.begin());
    depth += static_cast<int>(std::ranges::count(word, '(') - std::ranges::count(word, ')'));
  }
  return cell.size();
}

// Moves the name at the start of `line` into `list`, for a line that has no colon or = after its
// name, such as "hours 1 2 3".
void take_list_name(ListLine& list, std::string_view& line, const SplitOptions& how) {
  const Delimiter delimiter =
      how.delimiter.value_or(strong_separator(line).value_or(Delimiter::comma));
  Records records(line, delimiter);
  Field first = records.next_field();
  bool is_joined = false;
  // A comma inside brackets, as in "Sales ($1,000s)", does not end the name.
  if (const std::size_t close = line.find(')'); !first.quoted && first.raw.contains('(') &&
                                                !first.raw.contains(')') &&
                                                close != std::string_view::npos) {
    records.seek(close);
    first.raw = {std::to_address(line.begin()), std::to_address(records.next_field().raw.end())};
  }
  // A name may continue after a comma. In "Age, x 2 3 5", the name is "Age, x".
  for (Records ahead = records; delimiter == Delimiter::comma && !how.delimiter && !first.quoted &&
                                !ahead.at_record_end() &&
                                length_of_name(first.raw) == first.raw.size() &&
                                line.substr(ahead.position()).starts_with(' ');) {
    const Field next = ahead.next_field();
    const std::size_t words = length_of_name(next.raw);
    if (words == 0 || next.quoted || is_digit(next.raw.front())) break;
    if (words == next.raw.size()) continue;
    first.raw = {std::to_address(line.begin()), std::to_address(next.raw.end())};
    is_joined = true;
  }
  if (!read_cell(first.raw).is_text() || is_digit(first.raw.front()) ||
      std::ranges::none_of(first.raw, is_letter))
    return;
  const bool is_whole = first.quoted || (how.names_are_cells && !is_joined) ||
                        (delimiter == Delimiter::tab || delimiter == Delimiter::pipe);
  if (delimiter == Delimiter::spaces && !first.quoted) first.raw = line;
  const std::size_t length = is_whole && !records.at_record_end() && delimiter != Delimiter::spaces
                                 ? first.raw.size()
                                 : length_of_name(first.raw);
  list.name_is_cell = length == first.raw.size() && !records.at_record_end() && first.raw != line;
  list.name = list.name_is_cell ? first.text() : trimmed(line.substr(0, length));
  line.remove_prefix(list.name_is_cell ? records.position() : length);
}

}  // namespace

std::size_t count_values(const Items& items) {
  return std::ranges::count_if(items,
                               [](const std::string& item) { return read_cell(item).is_value(); });
}

Items items_of(std::string_view text, const SplitOptions& how) {
  if (trimmed(text).empty()) return {};
  if (const std::optional<Delimiter> strong =
          how.delimiter ? how.delimiter : strong_separator(text);
      strong && (how.delimiter || trimmed(text).find(';') + 1 != trimmed(text).size()))
    return items_in(pieces_of(text, *strong), {});
  text = trimmed(text);
  take_suffix(text, "。");
  if (!take_suffix(text, ",") && !take_suffix(text, ";") && text.size() > 1 &&
      is_digit(text[text.size() - 2]))
    take_suffix(text, ".");
  const std::vector<Field> pieces = pieces_of(text, Delimiter::comma);
  if (how.keeps_commas) {
    Items items = items_in(with_inner_commas(pieces), how);
    if (commas_are_marks(items, how.mark)) return items;
  }
  return items_in(pieces, how);
}

ListLine read_list_line(std::string_view line, const SplitOptions& how) {
  ListLine list{{}, trimmed(line)};
  if (list.text.starts_with('|')) {
    line = list.text.substr(1);
    take_suffix(line, "|");
  }
  while (take_prefix(line, " ") || take_prefix(line, "• ") ||
         (line.size() > 2 && is_letter(line[2]) &&
          (take_prefix(line, "- ") || take_prefix(line, "* "))))
    continue;
  std::string plain = folded(line, Fold::brackets);
  std::string_view rest;
  if (const std::size_t sign = how.delimiter ? std::string_view::npos : sign_in(plain);
      sign != std::string_view::npos) {
    list.name = trimmed(std::string_view(plain).substr(0, sign));
    list.has_sign = true;
    rest = trimmed(std::string_view(plain).substr(sign + 1));
    take_prefix(rest, "|");
    const bool is_bracketed = rest.size() > 1 && rest.find_first_of(")]}") == rest.size() - 1 &&
                              rest.find_first_of("([{") == 0;
    if (is_bracketed) rest = rest.substr(1, rest.size() - 2);
  } else {
    plain = folded(line, Fold::separators);
    rest = plain;
    take_list_name(list, rest, how);
    std::string_view name = list.name;
    for (const char* ending : {":", " -", " –", " —"}) take_suffix(name, ending);
    list.name = std::string(name);
  }
  // After a name, a run of digits and commas without spaces, as in "x: 100,200,300", is several
  // numbers and not one.
  SplitOptions own = how;
  own.keeps_commas &= list.name.empty() || trimmed(rest).contains(' ') ||
                      (std::ranges::count(rest, ',') == 1 && std::ranges::count(plain, ',') == 1);
  list.items = items_of(rest, own);
  for (const std::string& item : list.items) {
    const Cell cell = read_cell(item);
    list.values += cell.is_value() ? 1 : 0;
    list.words += cell.is_text() ? 1 : 0;
  }
  const bool has_separating_comma =
      std::ranges::count(rest, ',') > std::ranges::count(tab_separated(list.items), ',');
  list.has_doubtful_commas = has_separating_comma && !strong_separator(rest) &&
                             (!has_regular_commas(list.items) || has_oversized_number(list.items));
  return list;
}

}  // namespace sumsq
