#include "core/table/row_index.hpp"

#include <algorithm>

#include "core/issue.hpp"
#include "core/limits.hpp"
#include "core/table/line_end.hpp"
#include "core/table/prose.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t rows_searched_for_prose = 2000;
constexpr std::size_t most_footer_rows = 4;
constexpr std::size_t rows_to_estimate_from = 1024;
constexpr std::size_t most_fields_in_row = 2 * limits::columns;

bool is_content(char c) { return is_digit(c) || (c > 0 && is_letter(c)); }

class Indexer {
 public:
  Indexer(std::string_view text, const Layout& layout, const ReadOptions& options)
      : text_(text),
        layout_(layout),
        records_(text, layout.delimiter),
        skips_notes_(options.notes != false) {
    for (const std::size_t line : options.take.value_or(std::vector<std::size_t>{}))
      taken_.push_back(after_lines(text, std::max<std::size_t>(line, 1) - 1));
  }

  // Indexes the record at `start`, and returns the offset of the next one. It is not inlined, so
  // that a WebAssembly engine can switch to its optimised code between rows.
  [[gnu::noinline]] std::size_t add(std::size_t start, RowIndex& index) {
    const auto [end, quote] = find_line_end(text_, start);
    const std::size_t next = end + (text_.substr(end).starts_with("\r\n") ? 2 : 1);
    if (end == start) return next;
    if (skips_notes_ && is_header(text_.substr(start, end - start))) {
      drop_footer(index);
      return next;
    }
    if (skips_notes_ && index.starts.size() < rows_searched_for_prose && is_note(start, end)) {
      index.notes.push_back(start);
      return next;
    }
    // As a shortcut, a line is taken as one whole record, without splitting it, in two cases.
    // Either its last quote follows a digit or a letter, so that no quoted field stays open. Or it
    // has no quotes and starts or ends with a digit, so that it is neither blank nor a horizontal
    // rule.
    const bool is_record = quote == std::string_view::npos
                               ? is_digit(text_[start]) || is_digit(text_[end - 1])
                               : quote > start && is_content(text_[quote - 1]);
    if (is_record && text_[start] != '#') {
      index.starts.push_back(start);
      return next;
    }
    records_.seek(start);
    const std::size_t count = records_.next(fields_, most_fields_in_row);
    if (text_[start] == '#' && count != layout_.width && read_cell(fields_[0].raw).is_text() &&
        skips_notes_) {
      index.notes.push_back(start);
    } else if (!is_filler(fields_)) {
      index.starts.push_back(start);
    }
    return records_.position();
  }

 private:
  Row row_at(std::size_t start) {
    records_.seek(start);
    records_.next(fields_, most_fields_in_row);
    return {text_, start, records_.position(), fields_};
  }

  bool is_header(std::string_view line) const {
    while (line.starts_with(' ') || line.starts_with('\t')) line.remove_prefix(1);
    return std::ranges::any_of(layout_.header_lines, [&](std::string_view header) {
      return !line.empty() && line.front() == header.front() && line.starts_with(header) &&
             trimmed(line) == header && std::ranges::any_of(layout_.header_lines[0], is_letter);
    });
  }

  // Returns whether a line among the rows is prose, such as a note or a page title, whose cells
  // could not be an observation.
  bool is_note(std::size_t start, std::size_t end) {
    const std::string_view line = text_.substr(start, end - start);
    const bool has_words =
        line.contains(' ') || std::ranges::any_of(line, [](char c) { return c < 0; });
    if (!has_words || std::ranges::none_of(line, is_letter) || std::ranges::contains(taken_, start))
      return false;
    const LineShape shape(line);
    // A page title has no full stop, but it starts with words where the rows have numbers.
    const bool is_title = layout_.holds_values[0] && shape.words > 1 && !shape.is_dense() &&
                          shape.pattern.starts_with('W');
    if (!shape.is_sentence() && !is_title) return false;
    const Row row = row_at(start);
    // A record that continues on the next line has a quoted cell with a line break, so it is data.
    if (row.end > end + 2) return false;
    std::size_t in_place = 0;
    std::size_t misplaced = 0;
    for (std::size_t i = 0; i < layout_.width; ++i) {
      in_place += layout_.holds_values[i] && row.is_value(i) ? 1 : 0;
      misplaced += layout_.holds_values[i] && row.is_text(i) ? 1 : 0;
    }
    if (misplaced > (layout_.delimiter == Delimiter::spaces ? std::max<std::size_t>(in_place, 1) - 1
                                                            : in_place + 1))
      return true;
    // A line with values in the right columns is data, even if it has too many cells because of a
    // comment with a comma in it. It is kept so that the user is told about the extra cells.
    if (in_place > 1 || (in_place == 1 && row.extent > layout_.width &&
                         layout_.delimiter != Delimiter::spaces && !is_prose(row.fields[0].raw)))
      return false;
    return !row.fits(layout_.width) || (layout_.holds_values[0] && row.is_text(0));
  }

  // Turns the last few rows into notes if they are a page number or a page title. This is called at
  // a repeated header, which shows that a page has just ended.
  void drop_footer(RowIndex& index) {
    for (std::size_t i = 0; i < most_footer_rows && !index.starts.empty(); ++i) {
      const Row row = row_at(index.starts.back());
      const bool is_page_number =
          row.extent == 1 && layout_.width > 1 && std::ranges::all_of(row.line, is_digit);
      bool is_running_title = !row.fits(layout_.width) && 2 * row.values <= row.extent;
      for (std::size_t j = 0; j < layout_.width; ++j)
        is_running_title |= layout_.holds_values[j] && row.is_text(j) &&
                            !has_digit(row.fields[j].raw) && (j == 0 || row.line.contains(' '));
      if (!is_page_number && !is_running_title) return;
      index.notes.push_back(index.starts.back());
      index.starts.pop_back();
    }
  }

  std::string_view text_;
  const Layout& layout_;
  Records records_;
  std::vector<Field> fields_;
  bool skips_notes_;
  // The offsets of the lines that the user has marked as rows of data.
  std::vector<std::size_t> taken_;
};

}  // namespace

RowIndex index_rows(std::string_view text, const Layout& layout, const ReadOptions& options) {
  RowIndex index;
  Indexer indexer(text, layout, options);
  for (std::size_t position = layout.data_start; position < text.size();) {
    position = indexer.add(position, index);
    if (index.starts.size() > limits::rows)
      throw Refusal(issue::OverLimit{Limit::rows, limits::rows});
    if (index.starts.size() == rows_to_estimate_from) {
      // Reserve room for the estimated number of rows. If the vector grew by doubling, its
      // discarded buffers would take as much memory as the final one.
      const std::size_t row_length = (position - layout.data_start) / rows_to_estimate_from;
      index.starts.reserve(std::min(text.size() / row_length / 8 * 9, limits::rows));
    }
  }

  std::ranges::sort(index.notes);
  if (index.starts.empty()) throw Refusal(issue::NoData{});
  return index;
}

}  // namespace sumsq
