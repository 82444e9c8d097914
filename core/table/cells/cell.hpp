#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/numeric/decimal.hpp"

namespace sumsq {

/// What a cell could mean. Which meaning holds is settled for its whole column, not here.
struct Cell {
  enum class Type {
    blank,
    missing,
    mark,  // A dash, stars or "None": missing among values, and a word among words.
    number,
    date,
    measure,   // A number in a known unit, a time or a quarter. Among bare numbers it is a typo.
    suffixed,  // A number before any other word, which is a unit only if the whole column has it.
    text,
  };

  Type type = Type::text;
  /// A number under each `DecimalMark`, or a date under each `DateOrder`, where it is valid.
  std::array<std::optional<Decimal>, 2> meanings;
  std::string_view unit;  // "%", a currency, a unit in the singular, or one of `units`.

  bool is_value() const {
    return type == Type::number || type == Type::date || type == Type::measure;
  }
  bool is_text() const { return type == Type::text || type == Type::suffixed; }
  bool has_suffix() const { return type == Type::measure || type == Type::suffixed; }
};

/// The units of measures that have a notation of their own.
namespace units {
inline constexpr std::string_view hours_minutes = "h:mm";
inline constexpr std::string_view hours_seconds = "h:mm:ss";
inline constexpr std::string_view minutes_seconds = "m:ss.0";
inline constexpr std::string_view quarter = "yyyy:q";
inline bool is_time(std::string_view unit) { return unit.contains(':') && unit != quarter; }
}  // namespace units

Cell read_cell(std::string_view raw);

/// A number with any of: thousands separators, a currency or percent sign, an accounting or
/// typographic minus, full-width digits, and an exponent written with e or as × 10^n.
std::optional<Cell> read_number(std::string_view text);

/// A date with an optional time, as days since 1970-01-01. A time with a zone is taken in UTC.
std::optional<Cell> read_date(std::string_view text);

/// The other way, to the second.
std::string iso_date(double days);

/// A time of day or a duration, as a fraction of a day, which is how spreadsheets hold it.
std::optional<Cell> read_time(std::string_view text);

/// The other way, in the notation that `unit` names.
std::string time_text(double days, std::string_view unit);

/// A number followed by its unit, or a quarter as its year plus 0, ¼, ½ or ¾.
std::optional<Cell> read_measure(std::string_view text);

/// Whether a word is a known unit, such as "kg" or "hours".
bool is_unit(std::string_view word);

/// The first year of a span such as 2003-04 or 2003/2004.
std::optional<Cell> read_span_of_years(std::string_view text);

/// In a column that the user has called dates, 11.2020, 20201130, 202011 and 2020 are dates too.
std::optional<Cell> read_bare_date(std::string_view text);

}  // namespace sumsq
