#include "core/table/sample.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_rows = 300;
constexpr std::size_t most_fields = 200'000;
constexpr std::size_t most_bytes = std::size_t{8} << 20U;

// In scoring a delimiter, a header with the right number of cells counts as this many rows. It
// counts for more than one row because headers are typed with more care.
constexpr double header_weight = 1.5;

// The margin by which a delimiter must outscore an earlier one to replace it. It is less than the
// score of one row with values, but more than all the rows without values can add up to.
constexpr double least_lead = 0.4;

// Returns whether a cell is probably two numbers run together. In a CSV file that includes `1 250`,
// because someone who groups thousands with spaces also writes decimal commas, and so would not use
// commas as the delimiter.
bool is_two_numbers(const Sample& sample, const Row& row, std::size_t i) {
  const Field& field = row.fields[i];
  return is_glued(field, row.types[i]) || (sample.delimiter == Delimiter::comma && !field.quoted &&
                                           row.types[i] == Cell::Type::number &&
                                           field.raw.contains(' ') && !field.raw.contains('.'));
}

std::size_t usual_width(const std::vector<Row>& rows) {
  const bool any_values = std::ranges::any_of(rows, [](const Row& row) { return row.values > 0; });
  std::map<std::size_t, double> weights;
  std::size_t width = 0;
  for (const Row& row : rows) {
    // Each row votes for its number of cells as the table's width. A row without numbers or dates,
    // such as a header, gets a tiny weight, so that it only breaks a tie.
    const bool counts = row.values > 0 || !any_values;
    const double weight = weights[row.fields.size()] += counts ? 1 : 1e-3;
    if (weight >= weights[width]) width = row.fields.size();
  }
  return width;
}

// Reclassifies cells such as "100m" and "2020Q1" as text if at least as many values in their column
// are plain. Such a cell is probably the column's name.
void demote_lone_measures(std::vector<Row>& rows) {
  std::map<std::size_t, std::ptrdiff_t> lead;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.extent; ++i) {
      if (row.types[i] == Cell::Type::measure) lead[i] = 0;
    }
  }
  for (auto& [i, measures] : lead) {
    const auto has_measure = [&](const Row& row) {
      return i < row.extent && row.types[i] == Cell::Type::measure;
    };
    for (const Row& row : rows)
      measures += has_measure(row) ? 1 : -static_cast<int>(row.is_value(i));
    for (Row& row : rows) {
      if (measures > 0 || !has_measure(row)) continue;
      row.types[i] = Cell::Type::text;
      --row.values;
    }
  }
}

// Reclassifies a row of years directly under the column names as text, if its first cell is blank.
// Statistical offices use such a row to give the year of each column.
void demote_row_of_years(std::vector<Row>& rows) {
  for (std::size_t i = 1; i < 3 && i + 1 < rows.size(); ++i) {
    Row& row = rows[i];
    const auto years =
        std::ranges::count_if(row.fields, [](const Field& field) { return is_year(field.raw); });
    const bool is_unlabelled = row.types[0] == Cell::Type::blank && rows.back().is_text(0);
    if (rows[i - 1].values > 0 || !is_unlabelled || std::cmp_not_equal(years, row.values)) continue;
    std::ranges::replace(row.types, Cell::Type::number, Cell::Type::text);
    row.values = 0;
  }
}

double regularity(const Sample& sample) {
  if (sample.width < 2) return 0;
  double score = 0;
  bool past_header = false;
  const Row* previous = nullptr;
  for (const Row& row : sample.rows) {
    if (row.fits(sample.width)) {
      std::size_t glued = 0;
      for (std::size_t i = 0; i < row.extent; ++i) glued += is_two_numbers(sample, row, i) ? 1 : 0;
      const double clean = 1 - static_cast<double>(glued) / static_cast<double>(sample.width);
      const bool has_values =
          row.values > 0 || std::ranges::contains(row.types, Cell::Type::suffixed);
      score += has_values ? clean * clean : 1e-3;
      if (has_values && !std::exchange(past_header, true) && previous != nullptr &&
          previous->values == 0 && previous->fits(sample.width)) {
        score += header_weight * clean * clean;
      }
    }
    previous = &row;
  }
  return score;
}

}  // namespace

Row::Row(std::string_view text, std::size_t from, std::size_t to, std::vector<Field> record)
    : start(from),
      end(to),
      line(line_from(text, from)),
      indented(text[from] == ' ' || text[from] == '\t'),
      fields(std::move(record)) {
  for (const Field& field : fields) {
    const Cell cell = read_cell(field.raw);
    types.push_back(cell.type);
    if (cell.type != Cell::Type::blank) extent = types.size();
    if (cell.is_value()) ++values;
  }
}

bool is_filler(const std::vector<Field>& fields) {
  if (fields.front().raw.starts_with("```")) return true;
  const auto is_stroke = [](std::string_view text) {
    return text.find_first_not_of("-=_:+| \t") == std::string_view::npos;
  };
  // A single dash is a missing value and not a rule, except in a Markdown row such as |-|-|.
  const bool barred = fields.size() > 2 && fields.front().raw.empty() && fields.back().raw.empty();
  return std::ranges::all_of(fields, [&](const Field& field) {
    const std::string_view text = trimmed(field.raw);
    return text.empty() || (is_stroke(text) && (text.size() > 1 || barred));
  });
}

bool is_glued(const Field& field, Cell::Type type) {
  const std::string_view text = field.raw;
  if (field.quoted || type != Cell::Type::text || !has_digit(text)) return false;
  if (text.find_first_of("\t;|") != std::string_view::npos) return true;
  const bool has_gap = text.find_first_of(", ") != std::string_view::npos || text.contains("，");
  return has_gap && text.find_first_not_of("0123456789 ,.:+-/，") == std::string_view::npos;
}

std::vector<Row>::const_iterator Sample::first_full_row() const {
  return std::ranges::find_if(rows, [&](const Row& row) { return row.fits_with_values(width); });
}

Sample take_sample(std::string_view text, std::size_t start, Delimiter delimiter) {
  Sample sample{delimiter};
  Records records(text.substr(0, start + most_bytes), delimiter, start);
  std::vector<Field> fields;
  for (std::size_t room = most_fields; room > 0 && sample.rows.size() < most_rows;) {
    const std::size_t position = records.position();
    const std::size_t count = records.next(fields, most_fields);
    sample.complete = count == 0 && position == text.size();
    if (count == 0) break;
    if (is_filler(fields)) continue;
    // NumPy and gnuplot write the header as a comment, as in "# x y". The # is not a column name.
    const bool commented =
        delimiter == Delimiter::spaces && fields.size() > 2 && fields[0].raw == "#";
    if (commented && !read_cell(fields.back().raw).is_value()) fields.erase(fields.begin());
    sample.rows.emplace_back(text, position, records.position(), fields);
    room -= std::min(room, count);
  }
  demote_lone_measures(sample.rows);
  demote_row_of_years(sample.rows);
  sample.width = usual_width(sample.rows);
  return sample;
}

Sample best_sample(std::string_view text, std::size_t start) {
  using enum Delimiter;
  const std::string_view head = text.substr(start, most_bytes / 8);
  Sample best = take_sample(text, start, tab);
  double best_score = regularity(best);
  // In a tie, the earlier delimiter wins. Commas and spaces come last, because they are the most
  // likely to occur inside a cell.
  for (const Delimiter delimiter :
       {semicolon, pipe, comma, full_width_comma, either_comma, spaces}) {
    const std::string_view sign =
        spelling_of(delimiter == either_comma ? full_width_comma : delimiter);
    if (delimiter != spaces && !head.contains(sign)) continue;
    Sample sample = take_sample(text, start, delimiter);
    const double score = regularity(sample);
    if (score > best_score + (best_score < 1 ? 0 : least_lead)) {
      best_score = score;
      best = std::move(sample);
    }
  }
  return best;
}

}  // namespace sumsq
