#include "core/table/row_index.hpp"

#include <algorithm>
#include <utility>

#include "core/issue.hpp"
#include "core/limits.hpp"
#include "core/table/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_foot_rows = 100;
constexpr std::size_t most_fields = 2 * limits::columns;

constexpr std::string_view total_words =
    "total totals sum sums subtotal grandtotal mean means average averages avg median sd stdev "
    "итого итог всего сумма общийитог среднее 合计 总计 总和 小计 平均 平均值 均值 gesamt summe "
    "suma soma";

// The next place of one byte. It is searched for only once it has been passed, so the cost is
// linear.
class NextByte {
 public:
  NextByte(std::string_view text, char byte) : text_(text), byte_(byte), next_(text.find(byte)) {}

  std::size_t from(std::size_t position) {
    if (next_ < position) next_ = text_.find(byte_, position);
    return std::min(next_, text_.size());
  }

 private:
  std::string_view text_;
  char byte_;
  std::size_t next_;
};

class Indexer {
 public:
  Indexer(std::string_view text, const Layout& layout)
      : text_(text), layout_(layout), records_(text, layout.delimiter) {}

  // Out of line so that WebAssembly engines can swap in optimised code between rows.
  [[gnu::noinline]] std::size_t add(std::size_t start, RowIndex& index) {
    const std::size_t end = std::min(feeds_.from(start), returns_.from(start));
    const std::size_t next = end + (text_.substr(end).starts_with("\r\n") ? 2 : 1);
    if (end == start) return next;
    // A line that starts or ends with a digit is a record, and without quotes it is a whole one.
    const bool has_data =
        (is_digit(text_[start]) || is_digit(text_[end - 1])) && text_[start] != '#';
    if (has_data && quotes_.from(start) >= end) {
      index.starts.push_back(start);
      return next;
    }
    records_.seek(start);
    const std::size_t count = records_.next(fields_, most_fields);
    if (text_[start] == '#' && count != layout_.width &&
        read_cell(fields_[0].raw).type == Cell::Type::text) {
      ++index.notes;
    } else if (!is_filler(fields_)) {
      index.starts.push_back(start);
    }
    return records_.position();
  }

  Row row_at(std::size_t start) {
    records_.seek(start);
    records_.next(fields_, most_fields);
    return {text_, start, records_.position(), fields_};
  }

 private:
  std::string_view text_;
  const Layout& layout_;
  Records records_;
  std::vector<Field> fields_;
  NextByte feeds_{text_, '\n'};
  NextByte returns_{text_, '\r'};
  NextByte quotes_{text_, '"'};
};

// In a column of numbers, "Total sales" is label enough. Among names it must be the word alone.
bool is_total_label(const Field& field, bool among_values) {
  if (field.raw.starts_with("Σ") || field.raw.starts_with("∑")) return true;
  std::string joined;
  for (const std::string_view word : words_of(field.raw.substr(0, 80), " :=*.")) {
    std::string_view bare = word;
    take_suffix(bare, "：");
    if (among_values && is_among(lower_case(bare), total_words)) return true;
    joined += lower_case(bare);
  }
  return is_among(joined, total_words);
}

bool is_total(const Row& row, const Layout& layout) {
  for (std::size_t i = 0; i < row.extent; ++i) {
    const bool among_values = i < layout.width && layout.holds_values[i];
    if (row.is_text(i) && is_total_label(row.fields[i], among_values || !row.fits(layout.width)))
      return true;
    // Only the first label counts: a later column may hold "total" as a category.
    if (row.types[i] != Cell::Type::blank && !among_values) return false;
  }
  return false;
}

// Prose under the table. A row that may be damaged data is not a note, so that it gets named.
bool is_note(const Row& row, const Layout& layout, bool set_apart) {
  if (!row.is_text(0) || is_digit(row.fields[0].raw.front())) return false;
  const bool fits = row.fits(layout.width);
  const bool is_caption = row.fields[0].raw.ends_with(':') || row.fields[0].raw.starts_with('[');
  if (!layout.holds_values[0]) return !fits && (row.values == 0 || set_apart || is_caption);
  if (row.values == 0) return true;
  return (!fits && 2 * row.values <= row.extent && row.extent > 2) ||
         (set_apart && (!fits || is_caption));
}

}  // namespace

RowIndex index_rows(std::string_view text, const Layout& layout, const ReadOptions& options) {
  RowIndex index;
  Indexer indexer(text, layout);
  const auto check_limit = [&](std::size_t spare) {
    if (index.starts.size() > limits::rows + spare)
      throw Refusal(issue::OverLimit{Limit::rows, limits::rows});
  };
  for (std::size_t position = layout.data_start; position < text.size();) {
    position = indexer.add(position, index);
    check_limit(most_foot_rows);
  }

  // Rows without values stay, to be dropped as missing, unless a total stands above them.
  std::vector<std::uint32_t>& starts = index.starts;
  std::size_t passed = 0;
  for (std::size_t seen = 0; seen < most_foot_rows && starts.size() > passed + 1; ++seen) {
    const std::size_t last = starts.size() - 1 - passed;
    const Row row = indexer.row_at(starts[last]);
    const bool set_apart = indexer.row_at(starts[last - 1]).end != row.start;
    const bool total = row.values > 0 && options.totals != false &&
                       ((options.totals == true && index.totals == 0 && row.fits(layout.width)) ||
                        is_total(row, layout));
    if (total || is_note(row, layout, set_apart)) {
      ++(total ? index.totals : index.notes);
      index.notes += std::exchange(passed, 0);
      starts.resize(last);
    } else if (row.values == 0) {
      ++passed;
    } else {
      break;
    }
  }
  check_limit(0);
  if (starts.empty()) throw Refusal(issue::NoData{});
  return index;
}

}  // namespace sumsq
