#include "core/table/cells/evidence.hpp"

#include <bit>
#include <cmath>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Votes = Evidence::Votes;

std::optional<std::size_t> majority(const Votes& votes) {
  if (votes.only_under[0] + votes.only_under[1] == 0) return std::nullopt;
  return votes.only_under[1] > votes.only_under[0] ? 1 : 0;
}

bool is_date_column(const Evidence& column) { return column.dates.count > column.numbers.count; }

// Returns, for each of the two conventions, whether some column's own cells favour it. The
// conventions are date orders if `dates` is true, and decimal marks otherwise.
std::array<bool, 2> choices_made(std::span<const Evidence> columns, bool dates) {
  std::array<bool, 2> made{};
  for (const Evidence& column : columns) {
    const Votes& votes = dates ? column.dates : column.numbers;
    if (is_date_column(column) != dates || votes.count < column.texts + 2 * column.suffixed)
      continue;
    if (const std::optional<std::size_t> choice = majority(votes)) made[*choice] = true;
  }
  return made;
}

// Returns whether a decimal point can be assumed without asking, when no cell decides the mark. It
// can in a CSV file, and for amounts in $ or £. It also can for numbers like 2.931, unless
// something suggests thousands, such as 875 in the same column or a final 0 in every such number.
bool point_is_safe(const Evidence& column, Delimiter delimiter) {
  if (delimiter == Delimiter::comma || is_among(column.symbols.unit, "$ £")) return true;
  return !column.undecided_comma && delimiter != Delimiter::semicolon &&
         !column.has_bare_hundreds && !column.undecided_end_in_zero &&
         (column.symbols.unit.empty() || column.symbols.unit == "%");
}

// Guesses the decimal mark of a column with ambiguous numbers such as 1,050. That is probably 1050
// if the column also has 875, and 1.05 if it has 2 or the delimiter is a semicolon. With no such
// clue, the result is `usual`, the mark of the user's language. If the clues conflict with each
// other or with the language, there is no guess.
std::optional<DecimalMark> likely_mark(const Evidence& column, Delimiter delimiter,
                                       std::optional<DecimalMark> usual) {
  if (!column.undecided_comma) return std::nullopt;
  const bool fraction =
      delimiter == Delimiter::semicolon || (column.has_bare_units && !column.has_bare_hundreds);
  if (!fraction && !column.has_bare_hundreds) return usual;
  const DecimalMark by_cells = fraction ? DecimalMark::comma : DecimalMark::point;
  if (fraction == column.has_bare_hundreds || usual.value_or(by_cells) != by_cells)
    return std::nullopt;
  return by_cells;
}

// Applies the `likely` decimal mark or, if there is none, flags the column so that the user is
// asked. Meanwhile a number such as 414,909 is parsed with a decimal comma if
// `fraction_is_likelier`, because that is quicker.
void assume_mark(Convention& convention, std::optional<DecimalMark> likely,
                 bool fraction_is_likelier) {
  convention.mark = likely.value_or(fraction_is_likelier ? DecimalMark::comma : convention.mark);
  convention.is_assumed = likely.has_value();
  convention.in_doubt = !likely;
}

// Returns whether the column holds numbers with a unit. With a known unit, a few text cells are
// tolerated as typos, but more of them, such as "control" among doses, make it categorical.
// A word that is not a known unit counts as one only if it follows every number in the column. Even
// then, cells that just count upwards, such as "1 group", "2 group", are taken for labels.
bool has_suffixes(const Evidence& column) {
  if (2 * column.measures > column.numbers.count + column.texts)
    return column.texts <= 1 || 10 * column.texts < column.measures;
  const bool counts_up = std::has_single_bit((column.small_suffixed | 1U) + 1);
  return column.suffixed > 1 && column.texts == 0 && !column.bare_row &&
         !column.suffixes.other_row && !counts_up;
}

Convention type_of(const Evidence& column, std::optional<ColumnType> chosen) {
  if (chosen) {
    return {.is_date = chosen == ColumnType::date,
            .is_text = chosen == ColumnType::text,
            .has_suffix = chosen == ColumnType::number && column.suffixes.row,
            .is_chosen = true};
  }
  const bool has_suffix = has_suffixes(column);
  const std::size_t unread = has_suffix ? 0 : column.measures + column.suffixed;
  const std::size_t values = column.numbers.count + column.dates.count - unread;
  return {.is_date = is_date_column(column),
          .is_text = column.texts + unread > values || (values == 0 && column.marks > 0),
          .has_suffix = has_suffix};
}

}  // namespace

void Evidence::count(const Cell& cell, std::size_t row) {
  texts += cell.type == Cell::Type::text ? 1 : 0;
  marks += cell.type == Cell::Type::mark ? 1 : 0;
  if (!cell.is_value() && !cell.has_suffix()) return;
  const bool is_date = cell.type == Cell::Type::date;
  Votes& votes = is_date ? dates : numbers;
  ++votes.count;
  const auto& [first, second] = cell.meanings;
  if (!first || !second) {
    ++votes.only_under[first ? 0 : 1];
  } else if (first->value == second->value) {
    if (!is_date) count_whole(first->digits);
  } else if (is_date) {
    votes.undecided_row = votes.undecided_row.value_or(row);
  } else {
    const bool comma = std::abs(second->value) < std::abs(first->value);
    count_undecided(comma ? second->digits : first->digits, comma, row);
  }
  if (!is_date) count_unit(cell, row);
}

void Evidence::count_unit(const Cell& cell, std::size_t row) {
  const double value = cell.meanings[0].value_or(Decimal{0.5}).value;
  if (cell.unit.empty()) {
    if (!bare_row && value != 0) bare_row = row;
    return;
  }
  (cell.has_suffix() ? suffixes : symbols).count(cell.unit, row);
  measures += cell.type == Cell::Type::measure ? 1 : 0;
  if (cell.type != Cell::Type::suffixed) return;
  ++suffixed;
  const bool is_small = value >= 0 && value < 62 && value == std::floor(value);
  small_suffixed |= std::uint64_t{1} << (is_small ? static_cast<unsigned>(value) : 63U);
}

void Evidence::Units::count(std::string_view found, std::size_t at) {
  ++cells;
  if (!row) {
    unit = found;
    row = at;
  } else if (found != unit && !other_row) {
    other_row = at;
  }
}

bool Convention::agrees_with(const Convention& other, const Evidence& evidence) const {
  if (is_date != other.is_date || has_suffix != other.has_suffix) return false;
  if (is_text != other.is_text && evidence.marks > 0) return false;
  if (is_date) return order == other.order || !evidence.dates.depend_on_choice();
  return mark == other.mark || !evidence.numbers.depend_on_choice();
}

std::vector<Convention> settle(std::span<const Evidence> columns, Delimiter delimiter,
                               const ChosenTypes& types, const ReadOptions& options) {
  const std::array made{choices_made(columns, false), choices_made(columns, true)};
  std::vector<Convention> conventions;
  for (const Evidence& column : columns) {
    Convention& convention = conventions.emplace_back(type_of(column, types[conventions.size()]));
    const Votes& votes = convention.is_date ? column.dates : column.numbers;
    const auto [first, second] = made[convention.is_date ? 1 : 0];
    const std::size_t choice = majority(votes).value_or(second && !first ? 1 : 0);
    const bool open = votes.undecided_row && !majority(votes) && first == second;
    if (convention.is_date) {
      convention.order = options.date_order.value_or(static_cast<DateOrder>(choice));
      convention.in_doubt = open && !options.date_order;
    } else {
      convention.mark = options.decimal_mark.value_or(static_cast<DecimalMark>(choice));
      if (open && !options.decimal_mark && (first || !point_is_safe(column, delimiter))) {
        const std::optional<DecimalMark> likely =
            first ? std::nullopt : likely_mark(column, delimiter, options.usual_mark);
        assume_mark(convention, likely,
                    column.undecided_comma && delimiter == Delimiter::semicolon);
      }
    }
  }
  return conventions;
}

}  // namespace sumsq
