#include "core/table/layout.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "core/issue.hpp"
#include "core/limits.hpp"
#include "core/table/prose.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_header_rows = 3;

// Returns whether each column holds mostly values (numbers or dates). The first third of the rows
// is ignored, because it may include titles.
std::vector<bool> value_columns(const Sample& sample) {
  std::vector<const Row*> fitting;
  for (const Row& row : sample.rows) {
    if (row.fits_with_values(sample.width)) fitting.push_back(&row);
  }
  std::vector<bool> result(sample.width);
  for (std::size_t i = 0; i < sample.width; ++i) {
    std::size_t values = 0;
    std::size_t texts = 0;
    for (const Row* row : std::span(fitting).subspan(fitting.size() / 3)) {
      values += row->is_value(i) ? 1 : 0;
      texts += row->is_text(i) ? 1 : 0;
    }
    result[i] = values > 0 && values >= texts;
  }
  return result;
}

bool is_dashes(const Row& row) {
  return std::ranges::all_of(row.types, [](Cell::Type type) { return type == Cell::Type::mark; });
}

class Finder {
 public:
  explicit Finder(const Sample& sample)
      : sample_(sample),
        rows_(sample.rows),
        holds_values_(value_columns(sample)),
        expected_(std::ranges::count(holds_values_, true)) {
    first_clean_ =
        std::ranges::find_if(rows_, [&](const Row& row) { return is_clean(row); }) - rows_.begin();
    for (const Row& row : rows_.subspan(first_clean_)) {
      if (row.fits(sample.width)) filled_ = std::max(filled_, row.extent);
    }
  }

  Layout find(const ReadOptions& options) const {
    Layout layout{sample_.delimiter, filled_, holds_values_};
    auto [top, data] = options.skip ? after_skip() : header_span();
    if (numbers_columns(data)) ++data;
    if (options.header_row) {
      top = 0;
      data = options.header == false ? 0 : 1;
    } else if (options.header == false) {
      data = top;
    } else if (options.header == true && top == data) {
      ++data;
    }
    if (data >= rows_.size()) throw Refusal(issue::NoData{});
    for (const Row& row : rows_.subspan(top, data - top)) {
      layout.header_lines.push_back(row.line);
      const std::size_t shift = is_short_header(row) ? 1 : 0;
      std::vector<std::string>& names = layout.header.emplace_back(shift);
      for (std::size_t i = 0; i < row.extent; ++i) names.push_back(row.fields[i].text());
      layout.width = std::max(layout.width, names.size());
    }
    // If the header has too few names, its length becomes the table's width, so that the longer
    // rows are reported to the user as ragged.
    if (data == top + 1 && is_too_short(rows_[top])) layout.width = layout.header[0].size();
    if (layout.width == 0) layout.width = sample_.width;
    for (std::vector<std::string>& names : layout.header) names.resize(layout.width);
    layout.holds_values.resize(layout.width);
    if (data > top && !options.skip && !options.header_row && counts_columns(data)) {
      layout.header_lines.push_back(rows_[data].line);
      layout.titles.push_back(rows_[data++].line);
    }
    layout.data_start = rows_[data].start;
    for (const Row& row : rows_.first(top)) layout.titles.push_back(row.line);
    return layout;
  }

 private:
  struct Span {
    std::size_t top;
    std::size_t data;
  };

  // Counts of the kinds of cell that one row has in the columns that hold numbers or dates.
  struct Tally {
    std::size_t values = 0;
    std::size_t years = 0;
    std::size_t names = 0;
    // The number of cells that look like mistyped numbers, such as "8l".
    std::size_t typos = 0;
  };

  Tally tally(const Row& row) const {
    Tally result;
    for (std::size_t i = 0; i < std::min(row.extent, holds_values_.size()); ++i) {
      if (!holds_values_[i]) continue;
      result.values += row.is_value(i) ? 1 : 0;
      result.years += row.is_value(i) && is_year(row.fields[i].raw) ? 1 : 0;
      if (!row.is_text(i)) continue;
      const std::string_view text = trimmed(row.fields[i].raw);
      const bool near_number = !is_letter(text.front()) && has_digit(text) &&
                               !read_cell(text).is_value() &&
                               std::ranges::count_if(text, is_letter) < 2;
      ++(near_number ? result.typos : result.names);
    }
    return result;
  }

  bool is_clean(const Row& row) const {
    const Tally found = tally(row);
    return row.fits(sample_.width) && found.names + found.typos == 0 &&
           2 * found.values > expected_;
  }

  // Returns whether the row is a header that has one cell fewer than the data because the first
  // column holds row names. R writes its tables that way.
  bool is_short_header(const Row& row) const {
    if (filled_ < 3 || row.fields.size() != filled_ - 1 || row.extent != filled_ - 1 ||
        row.values > 0) {
      return false;
    }
    std::set<std::string_view> labels;
    bool counts_up = true;
    const std::span<const Row> data = rows_.subspan(first_clean_);
    for (const Row& below : data) {
      if (!below.fits(sample_.width) || below.fields[0].raw == "NA") continue;
      const std::string_view label = below.fields[0].raw;
      const std::string number =
          std::to_string(labels.size() + (data[0].fields[0].raw == "0" ? 0 : 1));
      counts_up &= label == number || label == number + ".";
      if (!labels.insert(label).second) return false;
    }
    const bool indented = sample_.delimiter == Delimiter::spaces && row.indented;
    // In a CSV file, the row `1,52,5` under two names could also be 1 and the decimal 52,5. So a
    // first column that counts up proves nothing if two adjacent columns are all integers.
    for (std::size_t i = 1; i < filled_ && sample_.delimiter == Delimiter::comma; ++i) {
      counts_up &= !std::ranges::all_of(data, [&](const Row& below) {
        const auto is_whole = [&](std::size_t j) {
          return j < below.extent && std::ranges::all_of(below.fields[j].raw, is_digit);
        };
        return is_whole(i - 1) && is_whole(i);
      });
    }
    return counts_up || indented || !holds_values_[0] || data[0].fields[0].quoted;
  }

  // Returns whether the row is a header that lacks names for some columns. With spaces as the
  // delimiter it may lack only one, because a shorter line is more likely a title.
  bool is_too_short(const Row& row) const {
    const std::size_t least = sample_.delimiter == Delimiter::spaces ? filled_ - 1 : 2;
    return row.values == 0 && row.fields.size() < filled_ && !row.line.starts_with('#') &&
           row.extent >= std::max<std::size_t>(2, least) && !is_short_header(row);
  }

  bool names_columns(const Row& row) const {
    if (is_short_header(row)) return true;
    const bool overlong = row.extent > sample_.width && sample_.delimiter == Delimiter::spaces;
    if (row.fields.size() < filled_ || overlong) return false;
    const Tally found = tally(row);
    const std::size_t names = found.names + found.years;
    const bool covers = 2 * names > expected_ || (expected_ > 2 && 2 * names == expected_);
    return found.names > 0 && covers && found.values - found.years + found.typos < found.names;
  }

  // Returns whether the row is a header whose column names are numbers: years, as in
  // "Country,2019,2020", or the default names of pandas, as in ",0,1".
  bool is_numbered_header(std::size_t index) const {
    if (index + 1 >= rows_.size() || expected_ < 2) return false;
    const Row& row = rows_[index];
    if (tally(row).years == expected_ && tally(rows_[index + 1]).years == 0) return true;
    bool counts_up =
        row.fields[0].raw.empty() && rows_[index + 1].fields[0].raw == "0" && row.extent > 2;
    for (std::size_t i = 1; i < row.extent; ++i)
      counts_up &= row.fields[i].raw == std::to_string(i - 1);
    return counts_up;
  }

  // Returns whether the row only numbers the columns as (1), (2), (3), as printed tables do. If
  // later rows have bracketed numbers too, they are all negative amounts in accounting notation.
  bool numbers_columns(std::size_t index) const {
    if (index + 1 >= rows_.size()) return false;
    const Row& row = rows_[index];
    std::size_t count = 0;
    for (std::size_t i = 0; i < row.extent; ++i) {
      const bool is_next = row.fields[i].raw.starts_with("(" + std::to_string(count + 1) + ")");
      if (!is_next && row.is_value(i)) return false;
      count += is_next ? 1 : 0;
    }
    const auto has_negative = [](const Row& below) {
      return std::ranges::any_of(below.fields, [](const Field& field) {
        return field.raw.ends_with(')') && read_cell(field.raw).is_value();
      });
    };
    return count > 1 && std::ranges::none_of(rows_.subspan(index + 1), has_negative);
  }

  // Returns whether the row only numbers the columns as 1, 2, 3 or А, 1, 2, as Russian tables do
  // under the header. The next row tells it from data, by starting with a label or with another 1.
  bool counts_columns(std::size_t index) const {
    const Row& row = rows_[index];
    if (index + 2 >= rows_.size() || row.extent < 3) return false;
    const std::string_view first = row.fields[0].raw;
    const std::string_view below = rows_[index + 1].fields[0].raw;
    const bool is_lettered = is_among(first, "A А") && below.size() > 2;
    bool counts =
        is_lettered ||
        (first == "1" &&
         (rows_[index + 1].is_text(0) ||
          (below == "1" && rows_[index + 2].fields[0].raw == "2" &&
           std::ranges::count(rows_, "2", [](const Row& one) { return one.fields[0].raw; }) == 1)));
    for (std::size_t i = 1; i < row.extent; ++i)
      counts &= row.fields[i].raw == std::to_string(is_lettered ? i : i + 1);
    return counts;
  }

  // Returns whether the row is a title, such as "Exam results", that happens to have as many words
  // as there are columns. The sign is a longer line of words below it, which is the real header.
  // That line does not count if it starts with a bracket, or if the row has short symbols such as
  // "x y".
  bool is_title_over_names(std::size_t index) const {
    const Row& next = rows_[index + 1];
    const auto is_symbol = [](const Field& field) { return field.raw.size() < 3; };
    return sample_.delimiter == Delimiter::spaces && next.values == 0 &&
           next.extent > sample_.width && is_letter(next.line.front()) && !rows_[index].indented &&
           !is_prose(next.line) && std::ranges::none_of(rows_[index].fields, is_symbol);
  }

  Span after_skip() const {
    const Span found = header_span();
    return found.top == 0 ? found : Span{0, rows_[0].values == 0 ? 1U : 0U};
  }

  Span header_span() const {
    if (first_clean_ == rows_.size()) return {0, rows_[0].values == 0 ? 1U : 0U};
    for (std::size_t last = first_clean_; last-- > 0;) {
      // A line that starts with "# " can be the header only if it is directly above the data or
      // above a row of units.
      const bool is_far_comment = rows_[last].line.starts_with("# ") && last + 1 < first_clean_ &&
                                  !rows_[last + 1].fits(sample_.width);
      if (is_far_comment || !names_columns(rows_[last]) || is_title_over_names(last)) continue;
      std::size_t top = last;
      const auto joins = [&](std::size_t i) {
        return rows_[i].end == rows_[i + 1].start && rows_[i].values == 0 &&
               rows_[i].extent <= rows_[last].fields.size() && names_columns(rows_[i]);
      };
      while (top > 0 && last - top + 1 < most_header_rows && joins(top - 1)) --top;
      // A row of units under the names belongs to the header, even if only some columns have a
      // unit.
      const Row& next = rows_[last + 1];
      const bool units = last + 1 < first_clean_ && next.values == 0 && next.fits(sample_.width) &&
                         (tally(next).names > 0 || is_dashes(next)) && tally(next).typos == 0;
      // pandas prints the name of its index on a separate line, which also belongs to the header.
      const bool index_name =
          last + 2 == first_clean_ && next.extent == 1 && next.is_text(0) && rows_[last].indented;
      return {top, last + (units || index_name ? 2 : 1)};
    }
    if (is_numbered_header(first_clean_)) return {first_clean_, first_clean_ + 1};
    return without_header();
  }

  // Finds the first row of data when no row names all the columns. It goes up from the first row
  // without mistakes, and includes each row that looks more like data than like a title.
  Span without_header() const {
    std::size_t data = first_clean_;
    const auto is_data = [&](const Row& row) {
      // A title such as "Table 1" starts with a whole word where the rows have a number. A mistyped
      // number does not.
      const bool starts_with_word =
          row.is_text(0) && row.fields[0].raw.size() > 3 && is_letter(row.fields[0].raw.front());
      if (starts_with_word && holds_values_[0]) return false;
      if (row.fits(sample_.width))
        return tally(row).values > 0 || (tally(row).names == 0 && !row.is_text(0));
      const bool glued = row.extent == 1 && is_glued(row.fields[0], row.types[0]);
      return glued || (row.is_value(0) && 2 * row.values > row.extent) ||
             (row.values >= expected_ && row.extent <= sample_.width + 2 &&
              row.end == (&row + 1)->start);
    };
    while (data > 0 && is_data(rows_[data - 1])) --data;
    const bool short_above =
        data > 0 && rows_[data - 1].end == rows_[data].start && is_too_short(rows_[data - 1]);
    return {short_above ? data - 1 : data, data};
  }

  const Sample& sample_;
  std::span<const Row> rows_;
  std::vector<bool> holds_values_;
  std::size_t expected_;
  std::size_t first_clean_;
  // The number of columns up to and including the last one that has a non-blank cell.
  std::size_t filled_ = 0;
};

}  // namespace

Layout find_layout(const Sample& sample, const ReadOptions& options) {
  if (sample.rows.empty()) throw Refusal(issue::NoData{});
  Layout layout = Finder(sample).find(options);
  if (layout.width > limits::columns)
    throw Refusal(issue::OverLimit{Limit::columns, limits::columns});
  return layout;
}

}  // namespace sumsq
