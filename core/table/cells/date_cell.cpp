// Parses and formats cells that hold dates and times.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "core/table/cells/cell.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::int64_t second = 1'000'000;
constexpr std::int64_t minute = 60 * second;
constexpr std::int64_t day_length = 1440 * minute;

constexpr auto month_names = std::to_array<std::string_view>({
    "jan january янв январь января",
    "feb february фев февр февраль февраля",
    "mar march мар март марта",
    "apr april апр апрель апреля",
    "may май мая",
    "jun june июн июнь июня",
    "jul july июл июль июля",
    "aug august авг август августа",
    "sep sept september сен сент сентябрь сентября",
    "oct october окт октябрь октября",
    "nov november ноя нояб ноябрь ноября",
    "dec december дек декабрь декабря",
});

constexpr std::string_view filler_words =
    "st nd rd th of г года 年 月 日 mon tue wed thu fri sat sun monday tuesday wednesday thursday "
    "friday saturday sunday";

struct Part {
  int value = 0;
  // The number of digits that were written, or 0 if the part is the name of a month.
  std::size_t digits = 0;
};

Part take_digits(std::string_view& text, std::size_t most) {
  Part part;
  for (; part.digits < most && !text.empty() && is_digit(text.front()); ++part.digits) {
    part.value = 10 * part.value + (text.front() - '0');
    text.remove_prefix(1);
  }
  return part;
}

int take_microseconds(std::string_view& text) {
  if (!take_prefix(text, ".")) return 0;
  Part fraction = take_digits(text, 6);
  for (; fraction.digits < 6; ++fraction.digits) fraction.value *= 10;
  while (take_prefix(text, "0")) continue;
  return fraction.value;
}

// Parses a lower-case time such as "9:30 pm" or "21:30:00+03:00", as microseconds since midnight
// UTC.
std::optional<std::int64_t> time_of_day(std::string_view text) {
  int hour = take_digits(text, 2).value;
  take_prefix(text, ":");
  const Part minutes = take_digits(text, 2);
  const int seconds = take_prefix(text, ":") ? take_digits(text, 2).value : 0;
  const int fraction = take_microseconds(text);
  if (minutes.digits != 2 || minutes.value > 59 || seconds > 60 || hour > 24) return std::nullopt;

  text = trimmed(text);
  if (text == "am" || text == "pm") {
    if (hour > 12) return std::nullopt;
    hour = hour % 12 + (text == "pm" ? 12 : 0);
    text = "";
  }
  int zone = 0;
  if (const bool west = take_prefix(text, "-"); west || take_prefix(text, "+")) {
    zone = 60 * take_digits(text, 2).value;
    take_prefix(text, ":");
    zone = (zone + take_digits(text, 2).value) * (west ? -1 : 1);
  }
  if (!text.empty() && !is_among(text, "z utc gmt")) return std::nullopt;
  return (60 * hour + minutes.value - zone) * minute + seconds * second + fraction;
}

// Splits a date into its numbers and month names, in order. Words such as "of" and weekdays are
// skipped. Returns an empty list if the text has any other word or sign.
std::vector<Part> parts_of(std::string_view text) {
  std::vector<Part> parts;
  while (!text.empty() && parts.size() < 4) {
    if (is_digit(text.front())) {
      parts.push_back(take_digits(text, 5));
    } else if (is_letter(text.front())) {
      const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_letter));
      text.remove_prefix(word.size());
      const std::span names(month_names);
      const auto month =
          std::ranges::find_if(names, [&](auto list) { return is_among(word, list); });
      if (month != names.end()) {
        parts.push_back({static_cast<int>(month - names.begin()) + 1});
      } else if (!is_among(word, filler_words)) {
        return {};
      }
    } else if (std::string_view("-/., ").contains(text.front())) {
      text.remove_prefix(1);
    } else {
      return {};
    }
  }
  return parts;
}

Decimal days_in(std::int64_t microseconds) {
  const auto size = static_cast<std::uint64_t>(std::abs(microseconds));
  const double sign = microseconds < 0 ? -1 : 1;
  if (size % day_length == 0) {
    const std::uint64_t days = size / day_length;
    return {sign * static_cast<double>(days), days};
  }
  // Convert to billionths of a day, keeping the remainder. One microsecond is 5/432 of such a unit.
  Decimal decimal{0, size * 5 / 432, -9, static_cast<double>(size * 5 % 432) / 432};
  decimal.value = sign * (static_cast<double>(decimal.digits) + decimal.excess) / 1e9;
  return decimal;
}

std::string two_digits(std::uint64_t number) { return std::to_string(100 + number).substr(1); }

std::optional<Decimal> in_days(Part year, Part month, Part day, std::int64_t time) {
  namespace chrono = std::chrono;
  if ((year.digits != 2 && year.digits != 4) || month.digits > 2 || day.digits > 2)
    return std::nullopt;
  // Two-digit years follow POSIX: 69–99 are in the 1900s, and 00–68 are in the 2000s.
  if (year.digits == 2) year.value += year.value < 69 ? 2000 : 1900;
  const chrono::year_month_day date{chrono::year(year.value), chrono::month(month.value),
                                    chrono::day(day.value)};
  if (!date.ok()) return std::nullopt;
  return days_in(chrono::sys_days(date).time_since_epoch().count() * day_length + time);
}

std::array<std::optional<Decimal>, 2> meanings_of(std::string_view text, std::int64_t time) {
  const std::vector<Part> parts = parts_of(text);
  const auto either = [](const std::optional<Decimal>& date) { return std::array{date, date}; };
  if (parts.size() == 2) {
    // A year and a month are read as the first day of that month. Forms such as "2021-3" and
    // "5 2021" are not accepted, because they are too often something else.
    const Part first{1, 1};
    // "Jan-21" is January 2021, as Excel shows it. Excel's "21-Jan" is a day without a year, and is
    // not read as a date.
    if (parts[0].digits == 0 && text.contains('-'))
      return either(in_days(parts[1], parts[0], first, time));
    const bool has_sign = text.find_first_of("-/") != std::string_view::npos;
    const auto is_month = [&](Part part) {
      return part.digits == 0 || (part.digits == 2 && has_sign);
    };
    if (parts[0].digits == 4 && (is_month(parts[1]) || text.ends_with("月"))) {
      return either(in_days(parts[0], parts[1], first, time));
    }
    if (parts[1].digits == 4 && is_month(parts[0]))
      return either(in_days(parts[1], parts[0], first, time));
  }
  if (parts.size() != 3) return {};
  const auto [a, b, c] = std::array{parts[0], parts[1], parts[2]};
  if (a.digits == 0) return either(in_days(c, a, b, time));
  if (b.digits == 0 && a.digits != 4) return either(in_days(c, b, a, time));
  if (b.digits != 0 && text.contains(',')) return {};
  if (b.digits != 0 && text.find_first_of("-/.") == std::string_view::npos && !text.contains("年"))
    return {};
  if (a.digits == 4) return either(in_days(a, b, c, time));
  // Countries that write dates with dots put the day first. So a date with dots is read month first
  // only if it is invalid otherwise, as 12.25.2020 is.
  const std::optional<Decimal> day_first = in_days(c, b, a, time);
  if (text.contains('.') && day_first) return {day_first, std::nullopt};
  return {day_first, in_days(c, a, b, time)};
}

}  // namespace

std::string iso_date(double days) {
  constexpr double seconds_a_day = 86'400;
  const double moment = std::round(std::clamp(days, -7e5, 2.9e6) * seconds_a_day);
  const double whole = std::floor(moment / seconds_a_day);
  const auto time = static_cast<int>(moment - whole * seconds_a_day);
  const std::chrono::year_month_day date{
      std::chrono::sys_days(std::chrono::days(static_cast<int>(whole)))};
  std::string day = std::to_string(10'000 + int{date.year()}).substr(1) + "-" +
                    two_digits(unsigned{date.month()}) + "-" + two_digits(unsigned{date.day()});
  if (time == 0) return day;
  return day + "T" + two_digits(time / 3600) + ":" + two_digits(time / 60 % 60) + ":" +
         two_digits(time % 60);
}

std::string time_text(double days, std::string_view unit) {
  const auto count = [&](double a_day) {
    return static_cast<std::uint64_t>(std::round(std::clamp(days, 0.0, 4e3) * a_day));
  };
  const auto sixtieths = [](std::uint64_t number) {
    return std::to_string(number / 60) + ":" + two_digits(number % 60);
  };
  if (unit == units::hours_minutes) return sixtieths(count(1440));
  if (unit == units::hours_seconds)
    return sixtieths(count(86'400) / 60) + ":" + two_digits(count(86'400) % 60);
  return sixtieths(count(8'640'000) / 100) + "." + two_digits(count(8'640'000) % 100);
}

std::optional<Cell> read_time(std::string_view text) {
  std::string_view rest = text;
  const Part lead = take_digits(rest, 5);
  if (lead.digits == 0 || !take_prefix(rest, ":")) return std::nullopt;
  std::int64_t count = lead.value;
  std::string_view unit = units::hours_minutes;
  for (bool more = true; more;) {
    const Part sixtieths = take_digits(rest, 2);
    if (sixtieths.digits != 2 || sixtieths.value > 59) return std::nullopt;
    count = 60 * count + sixtieths.value;
    more = unit == units::hours_minutes && take_prefix(rest, ":");
    if (more) unit = units::hours_seconds;
  }
  // Only seconds can have a fraction, so 1:23.4 is minutes and seconds, not hours and minutes.
  if (unit == units::hours_minutes && rest.starts_with('.')) unit = units::minutes_seconds;
  std::optional<std::int64_t> time =
      count * (unit == units::hours_minutes ? minute : second) + take_microseconds(rest);
  if (!rest.empty())
    time =
        is_among(lower_case(trimmed(rest)), "am pm") ? time_of_day(lower_case(text)) : std::nullopt;
  if (!time) return std::nullopt;
  return Cell{Cell::Type::measure, {days_in(*time), days_in(*time)}, unit};
}

std::optional<Cell> read_bare_date(std::string_view text) {
  std::string dashed(trimmed(text));
  if (dashed.size() == 4) dashed += "0101";
  if (dashed.size() == 6 && std::ranges::all_of(dashed, is_digit)) dashed += "01";
  if (dashed.size() == 8 && std::ranges::all_of(dashed, is_digit))
    dashed.insert(6, "-").insert(4, "-");
  std::ranges::replace(dashed, '.', '-');
  return read_date(dashed);
}

std::optional<Cell> read_date(std::string_view text) {
  constexpr std::size_t shortest = 6;
  constexpr std::size_t longest = 60;
  if (text.size() < shortest || text.size() > longest || text.starts_with('-')) return std::nullopt;
  const std::string lower = lower_case(text);
  std::string_view date = lower;
  // Stata and statistical offices write January 2020 as 2020m1 or 2020M01.
  if (date.size() <= 7 && date[4] == 'm' && is_year(date.substr(0, 4)) && is_digit(date[5]))
    return read_date(lower.substr(0, 4) + "-" + lower.substr(5) + "-1");
  std::optional<std::int64_t> time = 0;
  if (const std::size_t colon = date.find(':'); colon != std::string_view::npos) {
    const std::size_t gap = date.find_last_of(" t", colon);
    if (gap == std::string_view::npos) return std::nullopt;
    time = time_of_day(date.substr(gap + 1));
    date = trimmed(date.substr(0, gap));
    take_suffix(date, ",");
  }
  if (!time) return std::nullopt;
  const Cell cell{Cell::Type::date, meanings_of(date, *time)};
  if (!cell.meanings[0] && !cell.meanings[1]) return std::nullopt;
  return cell;
}

}  // namespace sumsq
