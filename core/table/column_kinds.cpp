#include "core/table/column_kinds.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t rows_seen = 20;

ColumnKind kind_of(const Column& column, const Evidence& evidence) {
  if (column.convention.is_text) return ColumnKind::text;
  if (evidence.numbers.count + evidence.dates.count == 0 && column.text_rows.empty())
    return ColumnKind::empty;
  return column.convention.is_date ? ColumnKind::date : ColumnKind::number;
}

// If every cell of a text column is TRUE, FALSE or missing, gives the column the numbers 1 and 0.
// The column stays categorical, as in R, and the numbers are used only where a number is needed.
void read_logical(const Table& table, Column& column) {
  Numbers numbers(table.rows());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (table.is_missing(row, column)) {
      numbers.append_missing();
      continue;
    }
    const std::string_view word = table.field_at(row, column).raw;
    const bool is_true = is_among(word, "TRUE True true T ИСТИНА");
    if (!is_true && !is_among(word, "FALSE False false F ЛОЖЬ")) return;
    numbers.append(is_true ? Decimal{1, 1} : Decimal{});
  }
  column.numbers = std::move(numbers);
  column.is_logical = true;
}

// Returns whether the column holds spans of years, such as the school year 2003-04. That cell could
// also be April 2003, so every cell must end in the year after its first. A text column with a
// repeated span does not count, because its spans may be categories.
bool is_span_of_years(const Table& table, const Column& column) {
  std::set<std::string> spans;
  for (std::size_t row = 0; row < std::min(rows_seen, table.rows()); ++row) {
    const std::string text = table.cell_text(row, column);
    if (!read_span_of_years(text)) return false;
    if (!spans.insert(text).second && column.kind == ColumnKind::text) return false;
  }
  return spans.size() > 1;
}

// Returns whether the column's cells could well be dates of another form than they were read in.
// `11.2020` is read as a number but may be a month. `24-01-15` is read as a day in 2015, but the
// year may be 2024.
bool is_unclear_date(const Table& table, const Column& column, const ReadOptions& options) {
  const bool is_date = column.kind == ColumnKind::date;
  if (table.rows() < 3 || (column.convention.is_chosen && !is_date) ||
      (is_date ? options.date_order.has_value() : options.decimal_mark.has_value()))
    return false;
  for (std::size_t row = 0; row < std::min(rows_seen, table.rows()); ++row) {
    const std::string text = table.cell_text(row, column);
    std::string shape = text;
    std::ranges::replace_if(shape, is_digit, '9');
    const bool could_be = is_date ? shape == "99-99-99" && text.substr(6) <= "31"
                                  : shape == "99.9999" && text < "13" && text.substr(3) > "1900" &&
                                        text.substr(3) < "2100";
    if (!could_be) return false;
  }
  return true;
}

// Returns whether each of the column's first numbers is a valid date without separators, such as
// 20210129 or 202101. Ordinary numbers would rarely all be so by chance.
bool has_compact_dates(const Table& table, const Column& column) {
  if (column.kind != ColumnKind::number || column.convention.is_chosen || table.rows() < 3)
    return false;
  const std::size_t length = table.cell_text(0, column).size();
  for (std::size_t row = 0; row < std::min(rows_seen, table.rows()); ++row) {
    const std::string text = table.cell_text(row, column);
    if (table.is_missing(row, column) && row > 0) continue;
    if ((length != 6 && length != 8) || text.size() != length || !is_year(text.substr(0, 4)) ||
        !std::ranges::all_of(text, is_digit) || !read_bare_date(text))
      return false;
  }
  return true;
}

std::optional<Issue> doubt_about(const Table& table, const Column& column,
                                 const Evidence& evidence) {
  const auto text = [&](std::optional<std::size_t> row) {
    return table.cell_text(row.value_or(0), column);
  };
  if (column.kind == ColumnKind::date) {
    if (column.convention.in_doubt)
      return issue::AmbiguousDate{column.name, text(evidence.dates.undecided_row)};
    return std::nullopt;
  }
  if (column.convention.in_doubt)
    return issue::AmbiguousNumber{column.name, text(evidence.numbers.undecided_row)};
  // Look for a cell whose unit disagrees with the rest of the column. A currency on only some rows
  // is harmless, because accounts put it on the first row alone. But 12% beside 0.15 is ambiguous.
  const bool has_suffix = column.convention.has_suffix;
  const Evidence::Units& units = has_suffix ? evidence.suffixes : evidence.symbols;
  std::optional<std::size_t> other = units.other_row;
  if (!other && has_suffix) other = evidence.symbols.row;
  // Textbooks may print % on the first row only. That is accepted if some later value is above 1,
  // which shows that the later values are percentages and not fractions.
  const bool heads_column = !has_suffix && units.cells == 1 && units.row == 0 &&
                            evidence.bare_row &&
                            std::ranges::any_of(column.numbers.values().subspan(1),
                                                [](double value) { return value > 1; });
  if (!other && !heads_column && !column.unit.empty() && !column.convention.is_chosen)
    other = evidence.bare_row;
  if (other) return issue::MixedUnits{column.name, text(units.row), text(other), *other + 1};
  return std::nullopt;
}

void note_conventions(Reading& reading, const Column& column, const Evidence& evidence) {
  const Convention& convention = column.convention;
  if (convention.in_doubt) return;
  if (column.kind == ColumnKind::date && evidence.dates.depend_on_choice() && !reading.date_order) {
    reading.date_order = convention.order;
  }
  // If the columns use different decimal marks, the comma is reported, as the more notable one.
  if (column.kind == ColumnKind::number && evidence.numbers.depend_on_choice() &&
      reading.decimal_mark != DecimalMark::comma) {
    reading.decimal_mark = convention.mark;
  }
}

}  // namespace

void set_kinds(Table& table, std::span<const Evidence> evidence) {
  for (Column& column : table.columns) {
    const Evidence& found = evidence[column.field];
    column.kind = kind_of(column, found);
    if (found.symbols.unit == "%") column.unit = "%";
    if (column.convention.has_suffix) column.unit = found.suffixes.unit;
    if (column.kind == ColumnKind::text && !column.convention.is_chosen)
      read_logical(table, column);
  }
}

bool is_plain_time_name(std::string_view name) {
  return is_among(
      lower_case(name),
      "t time date datetime timestamp year yr fy quarter month week day period wave trend "
      "время дата год годы квартал месяц период 时间 时期 日期 年 年份 月份 季度");
}

std::vector<TypedColumn> dates_by_name(const Table& table) {
  std::vector<TypedColumn> dates;
  for (const Column& column : table.columns) {
    if (!table.is_accepted && is_plain_time_name(column.name) && has_compact_dates(table, column))
      dates.push_back({column.name, ColumnType::date});
  }
  return dates;
}

void note_doubts(Table& table, std::span<const Evidence> evidence, const ReadOptions& options) {
  bool has_assumed = false;
  for (Column& column : table.columns) {
    const Evidence& found = evidence[column.field];
    if (column.kind != ColumnKind::row_names && !column.convention.is_chosen &&
        is_span_of_years(table, column)) {
      column.kind = ColumnKind::date;
      column.doubt = issue::SpanOfYears{column.name, table.cell_text(0, column)};
      continue;
    }
    if (column.kind == ColumnKind::text) continue;
    column.doubt = doubt_about(table, column, found);
    if (is_unclear_date(table, column, options))
      column.doubt = issue::UnclearDate{column.name, table.cell_text(0, column)};
    if (!table.is_accepted && has_compact_dates(table, column))
      column.doubt = issue::CompactDate{column.name, table.cell_text(0, column)};
    note_conventions(table.reading, column, found);
    if (column.convention.is_assumed && !std::exchange(has_assumed, true)) {
      const std::string text = table.cell_text(found.numbers.undecided_row.value_or(0), column);
      table.notices.emplace_back(
          notice::CommaAssumed{column.name, text, column.convention.mark == DecimalMark::point});
    }
  }
}

}  // namespace sumsq
