// Decides each column's type, decimal mark and date order, by counting how many of its cells, and
// of the other columns' cells, are valid under each choice.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/reading.hpp"
#include "core/table/cells/cell.hpp"

namespace sumsq {

/// Counts gathered from one column's cells, from which its type and notation are decided.
struct Evidence {
  /// The evidence for a choice between two conventions: decimal point or comma, or day or month
  /// first. `only_under[i]` counts the cells that are valid only under convention i of
  /// `Cell::meanings`.
  struct Votes {
    std::size_t count = 0;
    std::array<std::size_t, 2> only_under{};
    /// The first row whose cell is valid under both conventions but with different values, as 1,250
    /// is.
    std::optional<std::size_t> undecided_row;

    bool depend_on_choice() const { return undecided_row || only_under[0] + only_under[1] > 0; }
  };

  /// The units seen in a column: the first unit, its row, and the first row with a different unit.
  struct Units {
    std::string_view unit;
    std::optional<std::size_t> row;
    std::optional<std::size_t> other_row;
    std::size_t cells = 0;

    void count(std::string_view found, std::size_t at);
  };

  /// The evidence on the decimal mark, from numbers with or without a unit.
  Votes numbers;
  Votes dates;
  std::size_t texts = 0;
  std::size_t marks = 0;
  std::size_t measures = 0;
  std::size_t suffixed = 0;
  /// A bit set of the numbers that came before an unknown word, as in "2 group". Bits 0 to 61 stand
  /// for those integers, and bit 63 for any other number.
  std::uint64_t small_suffixed = 0;
  /// The next two flags describe the ambiguous numbers, such as 1,250 and 1.250: whether any of
  /// them has a comma, and whether all of them end in 0.
  bool undecided_comma = false;
  bool undecided_end_in_zero = true;
  /// Whether the column has an unambiguous integer from 100 to 999.
  bool has_bare_hundreds = false;
  /// Whether the column has an unambiguous integer from 1 to 99.
  bool has_bare_units = false;
  Units symbols;
  Units suffixes;
  /// The first row with a non-zero number that has no currency, percent sign or unit.
  std::optional<std::size_t> bare_row;

  void count(const Cell& cell, std::size_t row);
  /// A fast version of `count` for a number that has no thousands separator or unit and was parsed
  /// with the decimal mark `mark`.
  [[gnu::always_inline]] void count_plain(const Decimal& decimal, bool has_mark, DecimalMark mark,
                                          std::size_t row) {
    ++numbers.count;
    if (!bare_row && decimal.digits != 0) bare_row = row;
    if (!has_mark) {
      count_whole(decimal.digits);
    } else if (decimal.exponent != -3 || decimal.digits < 1000 || decimal.digits >= 1'000'000) {
      ++numbers.only_under[static_cast<std::size_t>(mark)];
    } else {
      count_undecided(decimal.digits, mark == DecimalMark::comma, row);
    }
  }

 private:
  [[gnu::always_inline]] void count_whole(std::uint64_t digits) {
    has_bare_hundreds |= digits >= 100 && digits < 1000;
    has_bare_units |= digits >= 1 && digits < 100;
  }
  void count_unit(const Cell& cell, std::size_t row);
  void count_undecided(std::uint64_t digits, bool comma, std::size_t row) {
    if (!numbers.undecided_row) numbers.undecided_row = row;
    undecided_comma |= comma;
    if (undecided_end_in_zero) undecided_end_in_zero = digits % 10 == 0;
  }
};

/// The type and notation with which a column's cells are parsed.
struct Convention {
  bool is_date = false;
  bool is_text = false;
  /// Whether the column's numbers have a unit, or are times or quarters.
  bool has_suffix = false;
  /// Whether the column's type was given explicitly, and not inferred from its cells.
  bool is_chosen = false;
  DecimalMark mark = DecimalMark::point;
  DateOrder order = DateOrder::day_first;
  /// Whether the evidence leaves the decimal mark or the date order undecided.
  bool in_doubt = false;
  /// Whether the decimal mark is a guess. No cell decides it, but the user's language or the sizes
  /// of the numbers suggest it.
  bool is_assumed = false;

  /// Returns whether a column with this evidence would be parsed the same way under `other`, so
  /// that it need not be parsed again.
  bool agrees_with(const Convention& other, const Evidence& evidence) const;
};

/// The type that the user chose, if any, for each field of a record.
using ChosenTypes = std::vector<std::optional<ColumnType>>;

/// Decides how to parse each column. A column's own cells decide its decimal mark or date order if
/// they can. If they are all ambiguous, it follows the other columns.
std::vector<Convention> settle(std::span<const Evidence> columns, Delimiter delimiter,
                               const ChosenTypes& types, const ReadOptions& options);

}  // namespace sumsq
