#include "core/table/read.hpp"

#include <algorithm>
#include <utility>

#include "core/table/audit/stray_numbers.hpp"
#include "core/table/audit/summary_labels.hpp"
#include "core/table/audit/summary_rows.hpp"
#include "core/table/block.hpp"
#include "core/table/choose.hpp"
#include "core/table/column_kinds.hpp"
#include "core/table/columns.hpp"
#include "core/table/names.hpp"
#include "core/table/offers.hpp"
#include "core/table/prose.hpp"
#include "core/table/row_index.hpp"
#include "core/table/shapes/script.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Returns the delimiter that a first line such as "sep=;" declares, which is Excel's convention.
std::optional<Delimiter> declared_delimiter(std::string_view text) {
  take_prefix(text, "\"");
  if (lower_case(text.substr(0, 4)) != "sep=") return std::nullopt;
  using enum Delimiter;
  for (const Delimiter delimiter : {tab, semicolon, pipe, comma, spaces}) {
    if (text.substr(4).starts_with(spelling_of(delimiter))) return delimiter;
  }
  return std::nullopt;
}

// Applies the user's choice of lines, and returns the offset at which reading starts. Excluded
// lines after that offset are blanked or cut off, and `unblanked` then receives the original text.
std::size_t crop(std::string& text, std::string& unblanked, ReadOptions& options) {
  const std::size_t origin = text.starts_with("\uFEFF") ? 3 : 0;
  const auto start_of = [&](std::size_t line) {
    return after_lines(text, std::max<std::size_t>(line, 1) - 1, origin);
  };
  const std::optional<Delimiter> declared =
      declared_delimiter(std::string_view(text).substr(origin));
  if (!options.delimiter) options.delimiter = declared;
  if (options.header_row) options.skip = std::max<std::size_t>(*options.header_row, 1) - 1;
  const std::size_t start =
      start_of(1 + std::max<std::size_t>(options.skip.value_or(0), declared ? 1 : 0));
  if (options.first_row || options.last_row || options.leave) unblanked = text;
  for (const std::size_t line : options.leave.value_or(std::vector<std::size_t>{}))
    blank_out(text, start_of(line), start_of(line + 1) - start_of(line), true);
  if (options.last_row) {
    const std::size_t end = after_lines(text, *options.last_row, origin);
    text.resize(std::max(end, start));
  }
  if (!options.first_row) return start;
  const Sample sample =
      options.delimiter ? take_sample(text, start, *options.delimiter) : best_sample(text, start);
  const std::size_t data = find_layout(sample, options).data_start;
  const std::size_t first = start_of(*options.first_row);
  if (data <= first) {
    blank_out(text, data, first - data, true);
    return start;
  }
  // The user's first row is above the detected start of the data, so the supposed header is data.
  options.skip = *options.first_row - 1;
  options.header = false;
  return first;
}

// Finds the block of data, records the lines above and below it as left out, and cuts off those
// below. Returns the offset at which reading starts.
std::size_t cut_to_block(std::string& text, std::size_t start, const ReadOptions& options,
                         Table& table) {
  std::vector<std::size_t> taken;
  for (const std::size_t line : options.take.value_or(std::vector<std::size_t>{}))
    taken.push_back(after_lines(text, std::max<std::size_t>(line, 1) - 1));
  const TableBlock block = find_block(text, start, taken);
  // If the user has said where the table starts or ends, that overrides the detected boundary.
  if (!options.skip) {
    for (const std::string_view line : block.above)
      table.left_out.push_back({Omission::title, std::string(line)});
    start = block.start;
  }
  if (!options.last_row) {
    for (const std::string_view line : block.below) {
      const LineShape shape(line);
      const bool is_total =
          shape.numbers > 0 && shape.words <= shape.numbers + 1 && names_summary(line);
      table.left_out.push_back({is_total ? Omission::total : Omission::note, std::string(line)});
    }
    table.below = text.substr(block.end);
    text.resize(block.end);
  }
  return start;
}

// Returns the candidate readings of the text. In code and LaTeX the syntax shows where the data
// are. In any other text, the block of data has to be located first.
Offers readings_of(std::string text, std::size_t start, const ReadOptions& options, Table& table) {
  const std::string_view rest = std::string_view(text).substr(start);
  if (Offers offers = offers_in_markup(rest, options); !offers.empty()) return offers;
  const ScriptModel model = model_beside_table(rest);
  if (options.notes != false) start = cut_to_block(text, start, options, table);
  Offers offers = offers_for(std::move(text), start, options);
  for (Offer& offer : offers) offer.model = model;
  return offers;
}

ChosenTypes types_by_field(const Table& table, const std::vector<TypedColumn>& chosen) {
  ChosenTypes types(table.width);
  for (const auto& [name, type] : chosen) {
    const Column* column = table.find(name);
    if (column == nullptr) throw Refusal(issue::UnknownTypedColumn{name, table.names()});
    if (type != ColumnType::unused) types[column->field] = type;
  }
  return types;
}

// Finds the data rows in the text of the chosen reading `offer`, and records them and the omitted
// lines in `table`. Returns the rows of the header.
std::vector<std::vector<std::string>> find_rows(Table& table, const Offer& offer,
                                                const ReadOptions& options) {
  Layout layout = layout_of(offer, options);
  RowIndex index = index_rows(offer.text, layout, options);
  for (const std::string_view title : layout.titles)
    table.left_out.push_back({Omission::title, std::string(title)});
  const auto is_title = [](const LeftOutLine& line) { return line.taken_for == Omission::title; };
  const auto last_title =
      std::ranges::find_if(table.left_out.rbegin(), table.left_out.rend(), is_title);
  const std::string title = last_title == table.left_out.rend() ? "" : last_title->text;
  for (const std::uint32_t start : index.notes) {
    const std::string_view note = line_from(offer.text, start);
    table.left_out.push_back({Omission::note, std::string(note)});
    if (!table.doubt && !note.starts_with('#')) table.doubt = find_second_title(title, note);
  }
  table.left_out.append_range(offer.left_out);
  const auto count = [&](Omission kind) {
    return static_cast<std::size_t>(
        std::ranges::count(table.left_out, kind, &LeftOutLine::taken_for));
  };
  table.width = layout.width;
  table.row_starts = std::move(index.starts);
  table.reading = {.form = offer.form,
                   .delimiter = offer.delimiter,
                   .transposed = offer.transposed,
                   .header_rows = layout.header.size(),
                   .skipped_above = count(Omission::title),
                   .skipped_notes = count(Omission::note),
                   .totals_rows = count(Omission::total),
                   .categories = offer.categories};
  return std::move(layout.header);
}

void leave_out(Table& table, const std::vector<std::size_t>& rows) {
  for (const std::size_t row : rows)
    table.left_out.push_back({Omission::total, std::string(table.row_text(row))});
  std::size_t row = 0;
  std::erase_if(table.row_starts,
                [&](std::uint32_t) { return std::ranges::binary_search(rows, row++); });
  table.reading.totals_rows += rows.size();
}

// Parses the cells into named columns. They are parsed again if summary rows such as totals are
// removed, and again if some columns are given explicit types.
void fill_columns(Table& table, const std::vector<std::vector<std::string>>& header,
                  const ReadOptions& options) {
  std::vector<Evidence> evidence;
  const auto read = [&](const ChosenTypes& types) {
    evidence = read_columns(table, types, options);
    set_kinds(table, evidence);
    name_columns(table, header);
  };
  read(ChosenTypes(table.width));
  SummaryRows summaries = find_summary_rows(table, options);
  leave_out(table, summaries.certain);
  if (summaries.possible) summaries.possible->row -= summaries.certain.size();
  table.possible_total = summaries.possible;
  if (!summaries.certain.empty()) read(ChosenTypes(table.width));

  std::vector<TypedColumn> chosen = dates_by_name(table);
  for (const std::string& name : table.reading.categories)
    chosen.push_back({name, ColumnType::text});
  chosen.append_range(options.types.value_or(std::vector<TypedColumn>{}));
  if (!chosen.empty()) read(types_by_field(table, chosen));
  for (Column& column : table.columns) {
    column.is_unused = std::ranges::any_of(chosen, [&](const TypedColumn& typed) {
      return typed.column == column.name && typed.type == ColumnType::unused;
    });
  }
  note_doubts(table, evidence, options);
}

}  // namespace

Table read_table(std::string text, const ReadOptions& given) {
  Table table{.usual_mark = given.usual_mark, .is_accepted = given.accepted == true};
  ReadOptions options = given;
  if (options.thousands == true) text = with_pieces_joined(text);
  const std::size_t start = crop(text, table.unblanked, options);
  const std::size_t skipped = options.skip.value_or(0);
  Offer offer = choose(readings_of(std::move(text), start, options, table), options);
  if (offer.fault) throw Refusal(*offer.fault);
  options = options_for(offer, options);
  table.notices = std::move(offer.notices);
  const std::vector<std::vector<std::string>> header = find_rows(table, offer, options);
  table.reading.skipped_above += skipped;
  if (offer.keeps != Offer::Keeps::places) table.below.clear();
  if (offer.keeps != Offer::Keeps::places || table.unblanked.empty())
    table.unblanked = offer.unblanked.empty() ? "" : offer.unblanked + table.below;
  table.text = std::move(offer.text);
  table.keeps_lines = offer.keeps != Offer::Keeps::nothing;
  table.model = std::move(offer.model);
  fill_columns(table, header, options);
  table.notices.insert_range(table.notices.begin(), notices_of(table.left_out));

  if (table.is_accepted || given.notes) table.doubt.reset();
  if (!table.doubt && !table.is_accepted && !given.thousands) table.doubt = find_pieces(table);
  if (!table.doubt && !table.is_accepted && !given.notes) table.doubt = find_data_left_out(table);
  return table;
}

}  // namespace sumsq
