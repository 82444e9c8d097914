#include "core/table/columns.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/progress.hpp"
#include "core/table/audit/stray_numbers.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Each column's type, decimal mark and date order are first guessed from this many rows, so that
// the whole table nearly always has to be parsed only once.
constexpr std::size_t trial_rows = 500;
constexpr std::size_t rows_between_reports = 4096;
// The most distinct cell texts whose parsed values are cached. Words and dates are slow to parse,
// and most of them occur many times.
constexpr std::size_t most_remembered = 20'000;

// The fast path for the commonest cells: up to 19 digits, with an optional minus sign and decimal
// mark. Returns the end of the number, or `at` for anything else, which is left to fast_float.
[[gnu::always_inline]] inline const char* scan_short_decimal(const char* at, char mark,
                                                             Decimal& decimal, bool& has_mark) {
  const bool negative = *at == '-';
  const char* first = negative ? at + 1 : at;
  const char* end = first;
  std::uint64_t digits = 0;
  for (; is_digit(*end); ++end) digits = 10 * digits + static_cast<unsigned>(*end - '0');
  std::ptrdiff_t count = end - first;
  std::ptrdiff_t places = 0;
  has_mark = *end == mark;
  if (has_mark) {
    const char* fraction = ++end;
    for (; is_digit(*end); ++end) digits = 10 * digits + static_cast<unsigned>(*end - '0');
    places = end - fraction;
    count += places;
  }
  if (count == 0 || count > 19 || *end == 'e' || *end == 'E' || end[-1] == ',') return at;
  const auto exponent = static_cast<int>(-places);
  // If the digits and the power of ten are both exact as doubles, their quotient is correctly
  // rounded.
  const double size =
      digits <= largest_exact_whole
          ? static_cast<double>(static_cast<std::int64_t>(digits)) / exact_powers[places]
          : nearest_double(digits, exponent);
  decimal = {negative ? -size : size, digits, exponent};
  return end;
}

bool reads_numbers(const Convention& convention) {
  return !convention.is_date && !(convention.is_text && convention.is_chosen);
}

// Reinterprets a cell according to the type that the user chose for its column. For example,
// 20201130 becomes a date in a column that the user has declared to hold dates.
Cell as_chosen(const Cell& cell, std::string_view raw, const Convention& convention) {
  if (!convention.is_chosen || cell.type <= Cell::Type::mark) return cell;
  if (convention.is_text) return {};
  if (!convention.is_date) return read_span_of_years(raw).value_or(cell);
  return cell.type == Cell::Type::date ? cell : read_bare_date(raw).value_or(cell);
}

class Reader {
 public:
  Reader(Table& table, const std::vector<Convention>& conventions, std::size_t rows)
      : table_(table),
        records_(table.text, table.reading.delimiter),
        delimiter_(spelling_of(table.reading.delimiter).front()),
        evidence_(table.width) {
    table.columns.clear();
    for (std::size_t i = 0; i < table.width; ++i) {
      const Convention& convention = conventions[i];
      table.columns.push_back({.field = i, .convention = convention, .numbers = Numbers(rows)});
      const char mark = convention.mark == DecimalMark::point ? '.' : ',';
      // The fast path needs a one-byte delimiter, so it is not used with spaces or full-width
      // commas.
      const bool plain = reads_numbers(convention) && table.reading.delimiter <= Delimiter::comma;
      quick_marks_ += plain ? mark : '\0';
    }
    for (std::size_t row = 0; row < rows; ++row) {
      if (row % rows_between_reports == 0) report_progress(Stage::reading, row, rows);
      read_row(row);
    }
  }

  const std::vector<Evidence>& evidence() const { return evidence_; }

 private:
  // Parses one row. It is not inlined, so that a WebAssembly engine can switch to its optimised
  // code between rows.
  [[gnu::noinline]] void read_row(std::size_t row) {
    // The scans below need no bounds checks, because they all stop at the string's terminating NUL.
    const char* text = table_.text.c_str();
    const char* at = text + table_.row_starts[row];
    const char* mark = quick_marks_.data();
    Evidence* evidence = evidence_.data();
    bool ended = false;
    for (Column& column : table_.columns) {
      if (ended) refuse_ragged(row);
      Decimal decimal;
      bool has_mark = false;
      const bool quoted = *at == '"';
      const char* first = quoted ? at + 1 : at;
      const bool quick = *mark != 0 && (quoted || *mark != delimiter_);
      const char* end = quick ? scan_short_decimal(first, *mark, decimal, has_mark) : first;
      const bool whole = end != first && (!quoted || *end == '"');
      end += whole && quoted ? 1 : 0;
      ended = *end == '\n' || *end == '\r';
      if (whole && (ended || *end == delimiter_)) {
        evidence->count_plain(decimal, has_mark, column.convention.mark, row);
        column.numbers.append(decimal);
        at = end + 1;
      } else {
        at = read_other(at, row, column, ended);
      }
      ++mark;
      ++evidence;
    }
    for (records_.seek(at - text); !ended; ended = records_.at_record_end()) {
      if (!trimmed(records_.next_field().raw).empty()) refuse_ragged(row);
    }
  }

  [[gnu::noinline]] const char* read_other(const char* at, std::size_t row, Column& column,
                                           bool& ended) {
    if (quick_marks_[column.field] != 0) {
      Decimal decimal;
      bool has_mark = false;
      const char* end = scan_plain(at, column.convention, decimal, has_mark);
      ended = *end == '\n' || *end == '\r';
      if (end != at && (ended || *end == delimiter_)) {
        add_plain(decimal, has_mark, row, column);
        return end + 1;
      }
    }
    records_.seek(at - table_.text.c_str());
    read_field(records_.next_field(), row, column);
    ended = records_.at_record_end();
    return table_.text.c_str() + records_.position();
  }

  const char* scan_plain(const char* at, const Convention& convention, Decimal& decimal,
                         bool& has_mark) const {
    const char mark = convention.mark == DecimalMark::point ? '.' : ',';
    if (!reads_numbers(convention) || mark == delimiter_) return at;
    const char* end = scan_short_decimal(at, mark, decimal, has_mark);
    if (end != at) return end;
    end = scan_decimal(at, table_.text.c_str() + table_.text.size(), mark, decimal);
    // A number such as `1.250e0` is left to the slow path. `count_plain` cannot see the exponent,
    // and would think that the point might be a thousands separator.
    const bool like_grouped = decimal.exponent == -3 && decimal.digits < 1'000'000;
    return end == at || like_grouped || end[-1] == ',' ? at : end;
  }

  void add_plain(const Decimal& decimal, bool has_mark, std::size_t row, Column& column) {
    evidence_[column.field].count_plain(decimal, has_mark, column.convention.mark, row);
    column.numbers.append(decimal);
  }

  Cell cell_of(std::string_view raw) {
    if (const auto known = remembered_.find(raw); known != remembered_.end()) return known->second;
    const Cell cell = read_cell(raw);
    if (remembered_.size() < most_remembered) remembered_.emplace(raw, cell);
    return cell;
  }

  void read_field(const Field& field, std::size_t row, Column& column) {
    const Convention& convention = column.convention;
    Decimal decimal;
    bool has_mark = false;
    const char* first = std::to_address(field.raw.begin());
    if (!field.raw.empty() &&
        scan_plain(first, convention, decimal, has_mark) == first + field.raw.size()) {
      add_plain(decimal, has_mark, row, column);
      return;
    }
    const Cell cell = as_chosen(cell_of(field.raw), field.raw, convention);
    evidence_[column.field].count(cell, row);
    const std::optional<Decimal>& meaning =
        cell.meanings[convention.is_date ? std::to_underlying(convention.order)
                                         : std::to_underlying(convention.mark)];
    if (meaning && convention.is_date == (cell.type == Cell::Type::date) &&
        (convention.has_suffix || !cell.has_suffix())) {
      column.numbers.append(*meaning);
      return;
    }
    column.numbers.append_missing();
    if (cell.type > Cell::Type::mark || (cell.type == Cell::Type::mark && convention.is_text))
      column.text_rows.push_back(row);
  }

  [[noreturn]] void refuse_ragged(std::size_t row) {
    std::vector<Field> unused;
    records_.seek(table_.row_starts[row]);
    const std::size_t found = records_.next(unused, 0);
    throw Refusal(
        issue::RaggedRow{table_.line_of(row).value_or(row + 1), found, table_.width,
                         found > table_.width ? first_number_in_pieces(table_.row_text(row)) : ""});
  }

  Table& table_;
  Records records_;
  char delimiter_;
  // Each column's decimal mark, or NUL if the column cannot use the fast path for plain numbers.
  std::string quick_marks_;
  std::unordered_map<std::string_view, Cell> remembered_;
  std::vector<Evidence> evidence_;
};

}  // namespace

std::vector<Evidence> read_columns(Table& table, const ChosenTypes& types,
                                   const ReadOptions& options) {
  std::vector<Convention> conventions =
      settle(std::vector<Evidence>(table.width), table.reading.delimiter, types, options);
  // The first pass reads a few rows to guess the conventions, and the second reads all rows. A
  // third pass is needed only if a later row contradicts the guess.
  for (int pass = 0; true; ++pass) {
    const std::size_t rows = pass == 0 ? std::min(trial_rows, table.rows()) : table.rows();
    const Reader reader(table, conventions, rows);
    const std::vector<Convention> settled =
        settle(reader.evidence(), table.reading.delimiter, types, options);
    bool stands = rows == table.rows();
    for (std::size_t i = 0; i < table.width; ++i) {
      stands &= settled[i].agrees_with(conventions[i], reader.evidence()[i]);
    }
    if (stands) conventions = settled;
    if (stands || pass == 2) {
      for (Column& column : table.columns) column.convention = conventions[column.field];
      return reader.evidence();
    }
    conventions = settled;
  }
}

}  // namespace sumsq
