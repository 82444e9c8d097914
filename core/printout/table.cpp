#include "core/printout/table.hpp"

#include <algorithm>
#include <utility>

#include "core/steps/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Of = Heading::Of;

bool is_model_number(const Chunk& chunk) {
  return chunk.is == Chunk::Is::number && chunk.text.size() == 1;
}

// Whether the row has only zeros and marks such as NA. It is then an aliased term, a reference
// category, or the intercept of an Excel fit that was forced through the origin.
bool has_no_estimate(const TableRow& row) {
  const auto is_nothing = [](const Chunk& value) {
    return value.is == Chunk::Is::missing || value.is == Chunk::Is::stars ||
           (has_digit(value.text) && value.text.find_first_not_of("0.,") == std::string::npos);
  };
  return !row.values.empty() && std::ranges::all_of(row.values, is_nothing) &&
         std::ranges::any_of(row.values, [](const Chunk& value) { return !has_digit(value.text); });
}

}  // namespace

PrintedTable::PrintedTable(Heading heading, std::size_t line, Printout& printout)
    : heading_(std::move(heading)), line_(line), printout_(printout) {
  // Minitab may print both sequential and adjusted sums of squares. Only the adjusted ones are
  // read.
  for (Heading::Column& column : heading_.columns) {
    if (column.role == "ss" && heading_.has("adjustedSs")) column.role = "~other";
  }
}

std::size_t PrintedTable::after_known_label(TableRow& row, Chunks chunks, Votes& votes) const {
  std::size_t at = is_model_number(chunks[0]) ? 1 : 0;
  const std::vector<const Phrase*> alike = labels_at(vocabulary().rows, chunks, at);
  if (alike.empty() || !std::ranges::all_of(chunks.subspan(at), &Chunk::is_value)) return 0;
  const Phrase& phrase = *preferred(alike, printout_.program);
  const PhrasePart& part = *phrase.find(PhrasePart::Is::row);
  if (heading_.of() == Of::coefficients && !is_among(part.text, "intercept numbered")) return 0;
  if (part.format == "own" && phrase.layout->program != printout_.program) return 0;
  votes.add(alike);
  if (part.text == "numbered") return std::min(at + 1, chunks.size());
  row.role = part.text;
  for (const PhrasePart& other : phrase.parts) {
    if (other.is == PhrasePart::Is::statement) printout_.state(other.text, other.format);
  }
  return at;
}

TableRow PrintedTable::row_from(std::size_t line, Chunks chunks, Votes& votes) const {
  const std::string& text = printout_.lines[line].text;
  const std::size_t width = heading_.columns.size();
  while (chunks.size() > 1 && chunks.back().is == Chunk::Is::stars &&
         chunks.back().text.size() <= 3 && chunks[chunks.size() - 2].is != Chunk::Is::stars)
    chunks = chunks.first(chunks.size() - 1);
  TableRow row{line, "terms"};
  std::size_t first = after_known_label(row, chunks, votes);
  if (heading_.of() == Of::figures && heading_.corner.empty()) {
    first = std::ranges::all_of(chunks, &Chunk::is_value) ? 0 : chunks.size();
  } else if (first == 0) {
    // The row's label is at least its first token, and includes everything before the first tab.
    const std::size_t first_cell = std::max<std::size_t>(heading_.columns[0].cell, 1);
    const auto is_value = [&](const Chunk& chunk) {
      return chunk.is_value() &&
             (chunk.cell > chunks[0].cell || chunks.back().cell == chunks[0].cell) &&
             (chunk.cell >= first_cell || chunks.back().cell + 1 < first_cell + width);
    };
    first = chunks.size();
    while (first > 1 && chunks.size() - first < width && is_value(chunks[first - 1])) --first;
  }
  row.values.assign(chunks.begin() + static_cast<std::ptrdiff_t>(first), chunks.end());
  if (first == 0) return row;
  const std::size_t start =
      first > 1 && is_model_number(chunks[0]) && !heading_.corner.empty() ? 1 : 0;
  const std::size_t begin = text.find_last_of(" \t", chunks[start].begin) + 1;
  row.label_end = std::min(text.find_first_of(" \t", chunks[first - 1].end), text.size());
  if (!row.values.empty()) row.label_end = std::min(row.label_end, row.values[0].begin);
  if (start > 0) row.label_begin = begin;
  row.label = excerpt_of(text.substr(begin, row.label_end - begin), 200);
  return row;
}

bool PrintedTable::take_row(std::size_t line, Chunks chunks, Votes& votes) {
  if (heading_.columns.empty()) return false;
  TableRow row = row_from(line, chunks, votes);
  const std::string& text = printout_.lines[line].text;
  // If the terms' names are long, R wraps the table and repeats each name with only its
  // significance stars. Such a line is not a new row.
  const auto is_starred_again = [&](const TableRow& earlier) {
    std::string_view rest = trimmed(text);
    return !earlier.label.empty() && take_prefix(rest, earlier.label) &&
           rest.find_first_not_of("*. ") == std::string_view::npos;
  };
  if (heading_.has("estimate") && std::ranges::any_of(rows_, is_starred_again)) return true;
  const bool is_known = row.role != "terms";
  const bool is_next = rows_.empty() || rows_.back().line + 1 == line;
  if (row.values.empty() && !is_known) {
    // A label without values is usually the name of a categorical variable over its categories. If
    // it has a tab for every column, it is a term whose cells are all blank.
    const bool is_blanks = std::ranges::count(text, '\t') >= std::ssize(heading_.columns) &&
                           heading_.of() == Of::coefficients && is_next && chunks.size() <= 3;
    has_gaps_ |= !is_blanks && text.contains("..");
    start_category(row);
    if (!is_blanks) return chunks.size() <= 3 && heading_.of() != Of::figures;
  }
  row.category = category_of(row);
  if (heading_.of() == Of::coefficients && has_no_estimate(row)) {
    note_row_without_estimate(row);
    return true;
  }
  const bool is_whole = row.values.size() == heading_.columns.size();
  if (!is_known && !is_whole && (!is_next || row.label.contains(" = "))) return false;
  if (!placed(row, text, heading_)) {
    if (!is_known && row.values.size() < 2) return false;
    printout_.find_fault(line, Wanted::table_row);
    return true;
  }
  add_row(std::move(row));
  return true;
}

void PrintedTable::start_category(const TableRow& heading) {
  category_ = heading.label;
  if (!heading_.has("estimate")) return;
  const bool has_tabs = trimmed(printout_.lines[heading.line].text).contains('\t');
  if (printout_.program == Program::stata || (printout_.program == Program::minitab && !has_tabs)) {
    category_line_ = heading.line;
    category_end_ = heading.line + 1;
  } else {
    printout_.other_labels.push_back(heading.label);
  }
}

// The first row under a heading is one of its categories. The rows after it are categories too
// while Minitab indents them, or Stata leaves a wider gap before its bar.
std::optional<CategoryRow> PrintedTable::category_of(const TableRow& row) {
  if (row.role != "terms" || row.line != category_end_) return std::nullopt;
  const std::string& text = printout_.lines[row.line].text;
  const std::size_t indent = printout_.lines[category_line_].text.find_first_not_of(' ');
  const bool is_set_in = printout_.program == Program::stata ? text.contains("  |")
                                                             : text.find_first_not_of(' ') > indent;
  if (row.line > category_line_ + 1 && !is_set_in) return std::nullopt;
  ++category_end_;
  return CategoryRow{category_, row.label};
}

void PrintedTable::note_row_without_estimate(const TableRow& row) {
  const CategoryRow labelled = row.category.value_or(CategoryRow{"", row.label});
  const bool is_aliased = std::ranges::any_of(row.values, [](const Chunk& value) {
    return value.is == Chunk::Is::missing && !is_among(value.text, "(base) 0a 0b");
  });
  if (row.role == "intercept") {
    printout_.state("constant", "no");
  } else if (is_aliased) {
    printout_.other_labels.push_back(labelled.heading + " " + labelled.level);
  } else {
    printout_.reference_rows.push_back(labelled);
  }
}

void PrintedTable::add_row(TableRow row) {
  const std::size_t line = row.line;
  const bool repeats = row.role != "terms" && row.role != "repeats" &&
                       std::ranges::contains(rows_, row.role, &TableRow::role);
  const bool is_full = (heading_.of() == Of::two_models && rows_.size() == 2) ||
                       (heading_.of() == Of::figures && !rows_.empty());
  if (repeats || is_full) printout_.find_fault(line, Wanted::one_model);
  if (row.label.ends_with(" -")) printout_.find_fault(line, Wanted::table_row);
  const bool is_in_interaction = row.category && category_.find_first_of("#*") != std::string::npos;
  if (is_in_interaction || (!category_.empty() && !row.label.empty() && is_digit(row.label[0])))
    row.label = category_ + " " + row.label;
  rows_.push_back(std::move(row));
}

// Decides whether an ANOVA table's rows for terms add up to the regression sum of squares. Only
// sequential sums do, and a table of those has mean squares and no row for the whole model.
void PrintedTable::settle_sources() {
  const auto count = [&](std::string_view role) {
    return std::ranges::count(rows_, role, &TableRow::role);
  };
  // In R, every row before the residuals is a term, even a variable that is called "model" or
  // "total".
  for (TableRow& row : rows_) {
    if (printout_.program == Program::r && rows_.back().role == "residual" && &row != &rows_.back())
      row.role = "terms";
  }
  const bool add_up =
      heading_.has("ms") && heading_.has("ss") && count("model") == 0 && count("residual") > 0;
  if (!add_up || count("terms") == 0) return;
  if (count("terms") > 1) {
    printout_.state("sequential", "yes");
  } else {
    std::ranges::find(rows_, "terms", &TableRow::role)->role = "model";
  }
}

void PrintedTable::settle_terms(bool is_followed) {
  if (!heading_.has("estimate")) return;
  const bool has_intercept = std::ranges::contains(rows_, "intercept", &TableRow::role);
  // Text copied from R or EViews is assumed to keep the intercept's row, so if that row is missing,
  // the model has no intercept.
  const bool is_complete = printout_.program == Program::r || printout_.program == Program::eviews;
  if (!has_intercept && is_complete) printout_.state("constant", "no");
  printout_.may_lack_intercept = !has_intercept;
  const bool is_whole = has_intercept || printout_.states("constant", "no");
  if (is_whole && !has_gaps_ && (is_followed || printout_.program != Program::r))
    printout_.predictors = std::ranges::count(rows_, "terms", &TableRow::role);
  if (printout_.predictors == 0) printout_.predictors.reset();
}

std::size_t PrintedTable::index_of(const TableRow& row) {
  if (row.role != "terms" || heading_.of() == Of::figures) return 0;
  if (heading_.of() == Of::two_models) return &row - rows_.data() + 1;
  // Two categorical variables may both have a category such as "Yes", so a repeated label gets a
  // prime.
  std::string label = row.label;
  for (const TableRow* earlier = rows_.data(); earlier != &row; ++earlier)
    label += earlier->label == row.label ? "′" : "";
  return printout_.index_of(heading_.of() == Of::variance ? "source" : "term", label);
}

void PrintedTable::mark_row(const TableRow& row, bool afresh) {
  MarkedLine& line = printout_.lines[row.line];
  const std::vector<const Chunk*> cells =
      placed(row, line.text, heading_).value_or(std::vector<const Chunk*>{});
  const std::size_t index = index_of(row);
  if (row.category) printout_.category_rows[index] = *row.category;
  std::vector<Spot> spots;
  // SPSS's model number is dropped when the table is realigned, since it would push the label
  // aside.
  if (afresh && row.label_begin > 0)
    spots.push_back({.chunk = {.is = Chunk::Is::word, .end = row.label_begin}});
  std::size_t end = row.label_end;
  for (std::size_t j = 0; j < cells.size(); ++j) {
    const Heading::Column& column = heading_.columns[j];
    Spot spot{cells[j] != nullptr ? *cells[j] : Chunk{.begin = end, .end = end},
              name_in(heading_.of(), row.role, index, column.role),
              {},
              column.format,
              column.level,
              afresh};
    if (spot.name.starts_with('~')) spot.set_aside(extra_named(spot.name.substr(1)));
    if (cells[j] == nullptr && (is_name_of(spot.name, "msTotal") || !afresh)) spot.name.clear();
    end = spot.chunk.end;
    spots.push_back(std::move(spot));
  }
  if (afresh && !line.spots.empty())
    spots.push_back({.chunk = {.begin = end, .end = end}, .starts_cell = true});
  line.spots.insert(line.spots.begin(), spots.begin(), spots.end());
}

void PrintedTable::mark_heading() {
  MarkedLine& line = printout_.lines[line_];
  std::vector<Spot> spots;
  const auto add = [&](const std::string& title, bool starts_cell) {
    const std::size_t begin = spots.empty() ? 0 : heading_.end;
    spots.push_back(
        {.chunk = {Chunk::Is::word, title, "", begin, heading_.end}, .starts_cell = starts_cell});
  };
  add(excerpt_of(heading_.corner, 200), false);
  for (const Heading::Column& column : heading_.columns) add(column.title, true);
  if (!line.spots.empty()) add("", true);
  line.spots.insert(line.spots.begin(), spots.begin(), spots.end());
}

void PrintedTable::finish(bool is_followed) {
  if (rows_.empty()) return;
  if (heading_.has("z")) printout_.state("normal", "yes");
  if (heading_.has("z") && !printout_.states("robust", "yes"))
    printout_.find_fault(line_, Wanted::least_squares);
  if (heading_.of() == Of::variance) settle_sources();
  if (heading_.of() == Of::coefficients) settle_terms(is_followed);
  // A table keeps its layout if it is aligned with spaces and has room for each blank. Any other
  // table is realigned.
  const bool afresh = std::ranges::any_of(rows_, [&](const TableRow& row) {
    const std::string& text = printout_.lines[row.line].text;
    const auto expected =
        std::ranges::count_if(heading_.columns, [&](const Heading::Column& column) {
          const std::string name =
              name_in(heading_.of(), row.role, &row - rows_.data() + 1, column.role);
          return !name.empty() && !name.starts_with('~') && !is_name_of(name, "msTotal");
        });
    const bool is_ragged = std::ranges::contains(row.values, Chunk::Is::blank, &Chunk::is) &&
                           !text.contains('|') && !placed_by_position(row, text, heading_);
    return text.contains('\t') || !text.contains("  ") || is_ragged ||
           std::ssize(row.values) < expected;
  });
  for (const TableRow& row : rows_) mark_row(row, afresh);
  if (!afresh) return;
  mark_heading();
  for (std::size_t line = line_; line <= rows_.back().line; ++line)
    printout_.lines[line].table = line_ + 1;
}

}  // namespace sumsq
