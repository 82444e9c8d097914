#include "core/design/roles.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using NumericColumns = std::span<const Column* const>;

constexpr std::size_t rows_tested = 200;

// In small letters. Chinese characters and signs stand between words, like spaces.
std::vector<std::string> words_in_name(std::string_view name) {
  const std::string lower = lower_case(name.substr(0, limits::name_characters));
  std::vector<std::string> words{""};
  for (std::string_view rest = lower; !rest.empty();) {
    const auto size = static_cast<std::size_t>(
        std::ranges::find_if(rest.substr(1), starts_character) - rest.begin());
    const std::string_view letter = rest.substr(0, size);
    if (is_among(letter, "Ｘ ｘ Ｙ ｙ")) {
      words.back() += is_among(letter, "Ｘ ｘ") ? "x" : "y";
    } else if (size < 3 && (is_letter(letter[0]) || is_digit(letter[0]))) {
      words.back() += letter;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
    rest.remove_prefix(size);
  }
  return words;
}

bool has_word(std::string_view name, std::string_view list) {
  return std::ranges::any_of(words_in_name(name),
                             [&](const std::string& word) { return is_among(word, list); });
}

Mark mark_in(const Column& column) {
  const auto has = [&](std::string_view letters, std::string_view chinese) {
    const auto in = [&](const std::string& name) {
      return has_word(name, letters) || name.contains(chinese);
    };
    return in(column.name) || std::ranges::any_of(column.aliases, in);
  };
  const bool is_x = has("x xi x1 х х1 independent predictor независимая", "自变量");
  const bool is_y = has("y yi у dependent зависимая", "因变量");
  if (is_x == is_y) return Mark::none;
  return is_x ? Mark::x : Mark::y;
}

std::span<const double> tested_values(const Column& column) {
  return column.numbers.values().first(std::min(rows_tested, column.numbers.values().size()));
}

// The sum of the column's values, less those of `other`, is next to nothing.
bool adds_up_to(const Column& column, const Column* other) {
  double sum = 0;
  double size = 0;
  for (std::size_t row = 0; row < column.numbers.values().size(); ++row) {
    const double value = column.numbers.values()[row];
    const double difference = value - (other == nullptr ? 0 : other->numbers.values()[row]);
    if (std::isnan(difference)) continue;
    sum += difference;
    size += std::abs(value);
  }
  return std::abs(sum) < (other == nullptr ? 0.1 : 0.02) * size;
}

// As rows are numbered, or years.
bool counts_up(std::span<const double> values) {
  const double first = values.size() > 2 ? values[0] : NAN;
  const bool starts_so = (first >= 0 && first < 1000) || (first >= 1800 && first <= 2100);
  return starts_so && first == std::floor(first) &&
         std::ranges::adjacent_find(values, [](double a, double b) { return b != a + 1; }) ==
             values.end();
}

bool is_distinct_and_whole(std::span<const double> values) {
  std::set<double> seen;
  return std::ranges::all_of(values, [&](double value) {
    return value == std::floor(value) && seen.insert(value).second;
  });
}

// This tells a time index from a measured time, such as the minutes that a delivery took.
bool is_evenly_spaced(const Column& column) {
  if (column.kind != ColumnKind::number || column.numbers.decimals() > 0) return false;
  std::set<double> seen;
  for (const double value : column.numbers.values()) {
    if (!std::isnan(value)) seen.insert(value);
  }
  const std::vector<double> values(seen.begin(), seen.end());
  return values.size() > 1 && std::ranges::adjacent_find(values, [&](double a, double b) {
                                return b - a != values[1] - values[0];
                              }) == values.end();
}

}  // namespace

bool tells_when(const Column& column) {
  // A column of numbers with this name holds a spreadsheet's serial numbers, or 20210314.
  if (column.kind == ColumnKind::number && is_among(lower_case(column.name), "date дата 日期"))
    return true;
  return column.kind == ColumnKind::date || column.unit == units::quarter ||
         (is_among(column.unit, "年 г год") && column.numbers.values()[0] >= 1800 &&
          column.numbers.values()[0] <= 2100);
}

bool is_plain_time_name(std::string_view name) {
  return is_among(
      lower_case(name),
      "t time date datetime timestamp year yr fy quarter month week day period wave trend "
      "время дата год годы квартал месяц период 时间 时期 日期 年 年份 月份 季度");
}

TimeRole time_role_of(const Column& column) {
  const std::string name = lower_case(column.name);
  const bool is_named_year = has_word(name, "year yr fy год годы") || name.contains("年");
  const auto is_year_or_gap = [](double value) {
    return std::isnan(value) || (value >= 1000 && value <= 2200);
  };
  const bool has_years = column.kind == ColumnKind::number &&
                         (is_named_year || is_among(name, "t time period время период 时间")) &&
                         std::ranges::all_of(column.numbers.values(), is_year_or_gap);
  const auto is_year_and_month = [](double value) {
    const double month = std::fmod(value, 100);
    return value > 1800'00 && value < 2200'00 && month >= 1 && month <= 12;
  };
  const bool has_months = column.kind == ColumnKind::number && is_plain_time_name(name) &&
                          std::ranges::all_of(column.numbers.values(), is_year_and_month);
  if (tells_when(column) || has_years || has_months) return TimeRole::calendar;
  if (has_word(name, "month quarter qtr season week weekday day hour месяц квартал неделя день") ||
      is_among(name, "月 月份 季度 周 日"))
    return column.holds_text() || is_evenly_spaced(column) ? TimeRole::season : TimeRole::none;
  const bool is_named_counter =
      is_named_year || is_among(name, "t time period wave trend время период 时间 时期");
  return is_named_counter && is_evenly_spaced(column) ? TimeRole::counter : TimeRole::none;
}

Mark mark_of(const Column& column, const Table& table) {
  const Mark mark = mark_in(column);
  // In "Age (y)" it may be years.
  if (mark == Mark::y && column.name.contains('y') &&
      has_word(column.name, "age time duration experience tenure period") &&
      std::ranges::none_of(table.columns,
                           [](const Column& other) { return mark_in(other) == Mark::x; }))
    return Mark::none;
  return mark;
}

bool identifies_rows(const Column& column, const Table& table, bool is_first) {
  constexpr std::string_view measured =
      "t time hour hours dose age size weight length distance experience speed years время часы "
      "стаж доза возраст";
  if (is_among(lower_case(column.name), "id # № no. obs obs. row номер 序号 编号")) return true;
  // R calls the row names of its own files X when it reads them back.
  const bool is_rs_own =
      column.name == "X" && std::ranges::none_of(table.columns, [](const Column& other) {
        return mark_in(other) == Mark::y;
      });
  if ((mark_of(column, table) != Mark::none && !is_rs_own) || !column.unit.empty()) return false;
  const bool is_named_so = has_word(column.name, "id код") || column.name.ends_with("ID") ||
                           column.name.ends_with("号") || column.name.contains("№") ||
                           is_among(lower_case(column.name.substr(column.name.rfind(' ') + 1)),
                                    "no no. # student subject participant observation zip");
  if (is_named_so) return is_distinct_and_whole(tested_values(column));
  // A single letter names a variable, unless it is one of those that count.
  const bool is_variable = column.name.size() == 1 && !is_among(column.name, "i j k n N X");
  return (is_first || lower_case(column.name) == "index") && !is_variable &&
         !has_word(column.name, measured) && !column.name.contains("时间") &&
         counts_up(column.numbers.values());
}

bool is_product(const Column& column, NumericColumns numeric) {
  constexpr std::size_t most_columns = 20;
  const std::span<const double> values = tested_values(column);
  const auto equals = [&](const Column* a, const Column* b) {
    for (std::size_t row = 0; row < values.size(); ++row) {
      const double product = a->numbers.values()[row] * b->numbers.values()[row];
      if (std::abs(product - values[row]) > 0.005 * std::abs(product) + 0.005) return false;
    }
    return true;
  };
  const std::span before(numeric.begin(), std::ranges::find(numeric, &column));
  return numeric.size() <= most_columns && std::ranges::any_of(before, [&](const Column* a) {
           return std::ranges::any_of(before, [&](const Column* b) { return equals(a, b); });
         });
}

bool is_worked(const Column& column, NumericColumns numeric) {
  const std::string name = lower_case(column.name);
  const auto has_any = [&](std::initializer_list<const char*> signs) {
    return std::ranges::any_of(signs, [&](const char* sign) { return name.contains(sign); });
  };
  if (has_any({"ŷ", "Ŷ", "\u0302", "\u0304", "\u0305", "ȳ", "xbar", "ybar", "barx", "bary", "haty",
               "yhat", "y hat", "y_hat", "y-hat"}))
    return true;
  // Other names are also those of things measured, so the values must agree.
  const std::span before(numeric.begin(), std::ranges::find(numeric, &column));
  if ((has_word(name, "residual residuals resid error errors остаток остатки") ||
       name.contains("残差")) &&
      adds_up_to(column, nullptr))
    return true;
  if (has_word(name, "fitted fit fits predicted pred предсказанное расчетное расч") ||
      has_any({"预测值", "拟合值", "y'", "y′"}))
    return std::ranges::any_of(before,
                               [&](const Column* other) { return adds_up_to(column, other); });
  const bool is_terse = std::ranges::all_of(words_in_name(name), [](const std::string& word) {
    return word.empty() ||
           is_among(word,
                    "x y x2 y2 x² y² xy yx xx yy xi yi xi2 yi2 xi² yi² xiyi x·y x×y i 2 ² х у х2 "
                    "у2 х² у² ху ух х·у e ei е e2 e² d dx dy dxdy sq squared");
  });
  if (before.empty() || (!is_terse && !has_any({"*", "^", "²", "×", "·"})) ||
      is_among(name, "x y xi yi x_i y_i х у"))
    return false;
  return is_product(column, numeric) ||
         (is_terse && name != "x2" && has_any({"e", "е", "d", "-", "−"}) &&
          adds_up_to(column, nullptr));
}

}  // namespace sumsq
