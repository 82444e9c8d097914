// Parses the text of a single cell as a number, a date, a time, a number with a unit, or text.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/numeric/decimal.hpp"

namespace sumsq {

/// The possible meanings of one cell. For example, `1,250` may be 1250 or 1.25. The choice between
/// them is made later, for the whole column.
struct Cell {
  enum class Type {
    blank,
    missing,
    /// A placeholder such as a dash, asterisks or "None". It is a missing value in a numeric
    /// column, but an ordinary word in a text column.
    mark,
    number,
    date,
    /// A number with a known unit ("5 kg"), a time or a quarter. In a column of plain numbers it is
    /// treated as a typo.
    measure,
    /// A number followed by an unknown word ("5 apples"). The word is accepted as a unit only if
    /// the whole column has it.
    suffixed,
    text,
  };

  Type type = Type::text;
  /// The cell's value under each `DecimalMark` if it is a number, or under each `DateOrder` if it
  /// is a date. An element is empty if the cell is not valid under that convention.
  std::array<std::optional<Decimal>, 2> meanings;
  /// The cell's unit, if any: "%", a currency sign, a word in the singular, or a constant in
  /// `units`.
  std::string_view unit;

  bool is_value() const {
    return type == Type::number || type == Type::date || type == Type::measure;
  }
  bool is_text() const { return type == Type::text || type == Type::suffixed; }
  bool has_suffix() const { return type == Type::measure || type == Type::suffixed; }
};

/// The values of `Cell::unit` for times and quarters, which have a notation in place of a unit.
namespace units {
inline constexpr std::string_view hours_minutes = "h:mm";
inline constexpr std::string_view hours_seconds = "h:mm:ss";
inline constexpr std::string_view minutes_seconds = "m:ss.0";
inline constexpr std::string_view quarter = "yyyy:q";
inline bool is_time(std::string_view unit) { return unit.contains(':') && unit != quarter; }
}  // namespace units

Cell read_cell(std::string_view raw);

/// Parses a number that may have thousands separators, a currency or percent sign, a typographic
/// minus or accounting brackets, full-width digits, and an exponent written with e or as × 10^n.
std::optional<Cell> read_number(std::string_view text);

/// Parses a date with an optional time, as days since 1970-01-01. A time with a zone is converted
/// to UTC.
std::optional<Cell> read_date(std::string_view text);

/// Formats days since 1970-01-01 as an ISO 8601 date. The time is added, to the nearest second,
/// unless it is midnight.
std::string iso_date(double days);

/// Parses a time of day or a duration such as 1:30. The value is in days, as in a spreadsheet.
std::optional<Cell> read_time(std::string_view text);

/// Formats a time that is given in days, in the notation that `unit` names, such as "h:mm".
std::string time_text(double days, std::string_view unit);

/// Parses a number followed by a unit, such as "5 kg", or a quarter. The value of a quarter is its
/// year plus 0, ¼, ½ or ¾, so 2020Q2 is 2020.25.
std::optional<Cell> read_measure(std::string_view text);

/// Returns whether a word is a known unit, such as "kg" or "hours".
bool is_unit(std::string_view word);

/// Parses a span of two consecutive years, such as 2003-04 or 2003/2004, as its first year.
std::optional<Cell> read_span_of_years(std::string_view text);

/// Parses dates that look like numbers, such as 11.2020, 20201130, 202011 and 2020. It is meant for
/// a column that is already known to hold dates.
std::optional<Cell> read_bare_date(std::string_view text);

}  // namespace sumsq
