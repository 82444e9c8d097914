#include "core/design/roles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "core/limits.hpp"
#include "core/table/column_kinds.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t rows_tested = 200;

// Splits a column's name into lower-case words. Punctuation and Chinese characters separate words
// as spaces do, so "销售额y" contains the word "y".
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
  const bool is_x = has("x xi xt x1 x1t x1i х хt х1 independent predictor независимая", "自变量");
  const bool is_y = has("y yi yt у уt уi dependent зависимая", "因变量");
  if (is_x == is_y) return Mark::none;
  return is_x ? Mark::x : Mark::y;
}

std::span<const double> tested_values(const Column& column) {
  return column.numbers.values().first(std::min(rows_tested, column.numbers.values().size()));
}

bool is_distinct_and_whole(std::span<const double> values) {
  std::set<double> seen;
  return std::ranges::all_of(values, [&](double value) {
    return value == std::floor(value) && seen.insert(value).second;
  });
}

// Returns whether the column's distinct values are evenly spaced integers. This distinguishes a
// time index from a measured time, such as the minutes that a delivery took.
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
  // A numeric column named "date" holds dates as numbers, either a spreadsheet's serial numbers or
  // values such as 20210314.
  if (column.kind == ColumnKind::number && is_among(lower_case(column.name), "date дата 日期"))
    return true;
  return column.kind == ColumnKind::date || column.unit == units::quarter ||
         (is_among(column.unit, "年 г год") && column.numbers.values()[0] >= 1800 &&
          column.numbers.values()[0] <= 2100);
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
  // In a name such as "Age (y)", the y may mean years. It marks the response only if another column
  // is marked as x.
  if (mark == Mark::y && column.name.contains('y') &&
      has_word(column.name, "age time duration experience tenure period") &&
      std::ranges::none_of(table.columns,
                           [](const Column& other) { return mark_in(other) == Mark::x; }))
    return Mark::none;
  return mark;
}

Answer identifies_rows(const Column& column, const Table& table, bool is_first) {
  // `numbered` lists column names under which 1, 2, 3 are probably IDs, such as "student".
  // `measured` lists names under which 1, 2, 3 may be real measurements, such as "dose".
  constexpr std::string_view numbered =
      "id no nr number num index case obs observation row record item unit sample run trial "
      "student pupil subject participant patient person respondent child employee worker customer "
      "store shop firm company house home car plot city region country school team player zip "
      "i j k n код номер наблюдение предприятие район регион студент магазин семья";
  constexpr std::string_view measured =
      "t time hour hours dose age size weight length distance experience speed years время часы "
      "стаж доза возраст";
  const std::string& name = column.name;
  if (column.convention.is_chosen) return Answer::no;
  if (is_among(lower_case(name), "id # № no. obs obs. row номер 序号 编号")) return Answer::yes;
  // When R reads back a file that it wrote, it names the column of row numbers X. So a column named
  // X may be an ID, and is assumed to be the predictor only if another column's name marks it as y.
  const auto is_y = [](const Column& other) { return mark_in(other) == Mark::y; };
  const bool has_y = std::ranges::any_of(table.columns, is_y);
  const bool is_rs_own = name == "X" && !has_y;
  if ((mark_of(column, table) != Mark::none && !is_rs_own) || !column.unit.empty())
    return Answer::no;
  // Distinct integers in any order count as an ID, but only if the column's name says that it is
  // one.
  const bool is_id = has_word(name, "id код") || name.ends_with("ID") || name.ends_with("号") ||
                     name.contains("№") ||
                     is_among(lower_case(name.substr(name.rfind(' ') + 1)),
                              "no no. # номер student subject participant observation zip");
  if (is_id) return is_distinct_and_whole(tested_values(column)) ? Answer::yes : Answer::no;

  const RowNumbering numbering =
      is_first || lower_case(name) == "index" ? row_numbering_of(column) : RowNumbering::none;
  const bool is_named_so = has_word(name, numbered) || is_rs_own;
  // A column is not an ID if it does not count 1, 2, 3, or if it is named like a measurement. A
  // name of one letter suggests a measurement, unless it is a usual index such as i, j, k or n.
  if (numbering == RowNumbering::none || has_word(name, measured) || name.contains("时间") ||
      (name.size() == 1 && is_letter(name[0]) && !is_named_so))
    return Answer::no;
  if (numbering == RowNumbering::with_gaps) {
    if (table.is_accepted || time_role_of(column) != TimeRole::none) return Answer::no;
    return is_named_so ? Answer::yes : Answer::unclear;
  }
  // The column runs 1, 2, 3 and so on. It is taken as row numbers if the run is too long for a real
  // measurement, or if there is other evidence, such as another column that is marked as x.
  constexpr std::size_t longest_measured_run = 15;
  const auto is_x = [](const Column& other) { return mark_in(other) == Mark::x; };
  const bool is_settled =
      is_named_so || table.rows() > longest_measured_run || table.is_accepted ||
      table.reading.header_rows == 0 || time_role_of(column) != TimeRole::none ||
      column.numbers.values()[0] >= 1800 || std::ranges::any_of(table.columns, is_x);
  return is_settled ? Answer::yes : Answer::unclear;
}

bool names_working(const Column& column, ColumnList operands) {
  constexpr std::string_view arithmetic =
      "product prod times square squared squares sq sum total difference diff deviation dev minus "
      "plus произведение квадрат сумма итого всего разность отклонение";
  const std::string name = lower_case(column.name);
  const auto has = [&](const char* sign) { return name.contains(sign); };
  const auto is_within = [&](const Column* operand) {
    return name.contains(lower_case(operand->name));
  };
  // Short names such as xy, x2 and dx, which use only the characters below, are typical of the
  // columns that a student adds to compute a regression by hand.
  const bool is_terse = respelt(name, std::to_array<Respelling>({{"х", "x"}, {"у", "y"}}))
                            .find_first_not_of("xyied2_() ") == std::string::npos;
  return is_terse || has_word(name, arithmetic) || std::ranges::all_of(operands, is_within) ||
         std::ranges::any_of(
             std::array{"*", "^", "²", "×", "·", "+", "−", "-", "积", "平方", "差", "和", "计"},
             has);
}

bool is_from_a_fit(const Column& column, ColumnList earlier) {
  const std::string name = lower_case(column.name);
  const auto has_any = [&](std::initializer_list<const char*> signs) {
    return std::ranges::any_of(signs, [&](const char* sign) { return name.contains(sign); });
  };
  // A hat or a bar marks a fitted value (ŷ) or a mean (ȳ), or is part of a residual's name, as in
  // "y − ŷ".
  const bool has_accent = has_any({"ŷ", "Ŷ", "\u0302", "\u0304", "\u0305", "ȳ"}) ||
                          has_word(name, "hat yhat haty bar xbar ybar barx bary");
  const bool names_residual =
      has_word(name, "e ei е d dx dy residual residuals resid error errors остаток остатки") ||
      has_any({"残差"});
  const bool names_fit =
      has_word(name, "fitted fit fits predicted pred предсказанное расчетное расч") ||
      has_any({"预测值", "拟合值", "y'", "y′"});
  const auto has_its_sum = [&](const Column* other) { return adds_up_to(column, other); };
  const bool is_square =
      has_any({"²", "^2"}) && (has_accent || names_residual) && earlier.size() > 1;
  return is_square || ((has_accent || names_residual) && adds_up_to(column, nullptr)) ||
         ((has_accent || names_fit) && std::ranges::any_of(earlier, has_its_sum));
}

}  // namespace sumsq
