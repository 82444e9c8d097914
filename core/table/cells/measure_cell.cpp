// Parses cells that hold a number with a unit ("5 kg"), a quarter (2020Q1) or a span of years.
#include <algorithm>
#include <string>

#include "core/table/cells/cell.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t longest_unit = 24;

// The recognised units, in lower case and in the form that `singular` returns, such as "inche".
constexpr std::string_view known_units =
    "° °c °f ºc ºf ℃ ℉ °с k deg degree ‰ nm µm μm um mm cm m km in inch inche ft foot feet yd mi "
    "mile meter metre "
    "µg μg ug mg g kg gram lb oz pound ton µl μl ul ml l liter litre gal cc mol mmol ppm ppb "
    "ms s sec second min minute h hr hour day week wk month mo yr year "
    "mph mpg kph rpm bpm hz khz mhz ghz v mv kv ma w kw mw kwh j kj cal kcal n kn pa kpa mpa psi "
    "bar atm mmhg db hp ω ohm "
    "kb mb gb ha acre sqft pt point unit dollar cent "
    "мм см м км мг г кг т ц га мл л с сек мин ч час ден нед мес год шт бал чел тыс млн вт квт ом "
    "年 天 岁 小时 分钟 秒 分 米 厘米 毫米 公里 千米 克 千克 公斤 吨 升 毫升 度 万 万元 亿元 人 个 "
    "件 次 平方米";

// Reduces a unit to one form for singular and plural, so that "1 hour" and "2 hours" have the same
// unit, and so do "1 год" and "5 лет".
std::string_view singular(std::string_view unit) {
  constexpr std::size_t russian_stem = 6;
  take_suffix(unit, ".");
  if (unit == "лет") return "год";
  if (is_among(unit, "дн дня дней")) return "ден";
  const bool is_russian = unit.starts_with('\xD0') || unit.starts_with('\xD1');
  if (is_russian && unit.size() > russian_stem &&
      unit.find_first_of(" /") == std::string_view::npos &&
      is_among(unit.substr(0, russian_stem), "сек мин час ден нед мес год бал чел"))
    return unit.substr(0, russian_stem);
  if (unit.size() > 2 && !unit.contains('/')) take_suffix(unit, "s");
  return unit;
}

// Returns whether a unit is known. A compound unit such as km/h, m² or "sq ft" is known if all its
// parts are.
bool is_known_unit(std::string_view unit) {
  const std::string lower = lower_case(unit);
  const std::vector<std::string_view> parts = words_of(lower, "/ ");
  return !parts.empty() && std::ranges::all_of(parts, [&](std::string_view part) {
    for (const char* power : {"²", "³", "2", "3"}) take_suffix(part, power);
    return is_among(singular(part), known_units) ||
           (parts.size() > 1 && is_among(part, "sq sq. per dl"));
  });
}

bool could_be_unit(std::string_view text) {
  if (text.empty() || text.size() > longest_unit || !is_letter(text.front())) return false;
  const std::string_view body =
      text.substr(0, text.size() - (text.ends_with('2') || text.ends_with('3') ? 1 : 0));
  return std::ranges::count(text, ' ') < 2 &&
         std::ranges::all_of(
             body, [](char c) { return is_letter(c) || c == ' ' || c == '/' || c == '.'; });
}

Cell exactly(std::uint64_t digits, int places, std::string_view unit) {
  const Decimal decimal{static_cast<double>(digits) / (places == 0 ? 1 : 100), digits, -places};
  return {Cell::Type::measure, {decimal, decimal}, unit};
}

// Parses a quarter of a year, in forms such as 2020Q1, Q1 2020, 1Q2020, I кв. 2020 and
// 2020年第一季度.
std::optional<Cell> read_quarter(std::string_view text) {
  constexpr auto numbers =
      std::to_array<std::string_view>({"1 i 一", "2 ii 二", "3 iii 三", "4 iv 四"});
  constexpr std::size_t longest = 32;
  if (text.size() < 6 || text.size() > longest) return std::nullopt;
  for (const char* ending : {" г.", " года"}) take_suffix(text, ending);
  if (text.size() < 6) return std::nullopt;
  const bool year_leads = is_year(text.substr(0, 4));
  const std::string_view year = text.substr(year_leads ? 0 : text.size() - 4, 4);
  if (!is_year(year)) return std::nullopt;
  std::string rest = lower_case(text.substr(year_leads ? 4 : 0, text.size() - 4));
  bool is_named = false;
  for (const std::string_view word : {"квартал", "кв", "季度", "q", "年", "第"}) {
    const std::size_t at = rest.find(word);
    if (at == std::string::npos) continue;
    is_named |= !is_among(word, "年 第");
    rest.erase(at, word.size());
  }
  std::erase_if(rest, [](char c) { return std::string_view(" -.:/_").contains(c); });
  for (std::size_t quarter = 0; is_named && quarter < numbers.size(); ++quarter) {
    if (is_among(rest, numbers[quarter]))
      return exactly(100 * std::stoul(std::string(year)) + 25 * quarter, 2, units::quarter);
  }
  return std::nullopt;
}

}  // namespace

bool is_unit(std::string_view word) { return could_be_unit(word) && is_known_unit(word); }

std::optional<Cell> read_measure(std::string_view text) {
  if (const std::optional<Cell> quarter = read_quarter(text)) return quarter;
  // Find the number's last digit. The final character is skipped, because it may be the unit's
  // exponent, as in "50 m2".
  const std::size_t last = text.substr(0, text.size() - 1).find_last_of("0123456789");
  if (last == std::string_view::npos || (text.front() > 0 && is_letter(text.front())))
    return std::nullopt;
  const std::string_view unit = trimmed(text.substr(last + 1));
  if (!could_be_unit(unit)) return std::nullopt;
  std::optional<Cell> cell = read_number(text.substr(0, last + 1));
  if (!cell || (!cell->unit.empty() && !is_among(unit, "k K M m B bn"))) return std::nullopt;
  // The letter l directly after a digit, as in "8l", is more often a mistyped 1 than litres.
  const bool is_known = is_known_unit(unit) && text.substr(last + 1) != "l";
  cell->type = is_known ? Cell::Type::measure : Cell::Type::suffixed;
  cell->unit = singular(unit);
  return cell;
}

std::optional<Cell> read_span_of_years(std::string_view text) {
  text = trimmed(text);
  if (!is_year(text.substr(0, 4))) return std::nullopt;
  const std::uint64_t year = std::stoul(std::string(text.substr(0, 4)));
  text.remove_prefix(4);
  if (!take_prefix(text, "-") && !take_prefix(text, "/") && !take_prefix(text, "–"))
    return std::nullopt;
  if (text.size() % 2 != 0 || text.empty() || !std::to_string(year + 1).ends_with(text))
    return std::nullopt;
  Cell cell = exactly(year, 0, "");
  cell.type = Cell::Type::number;
  return cell;
}

}  // namespace sumsq
