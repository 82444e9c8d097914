#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/issue.hpp"
#include "core/notice.hpp"
#include "core/table/sample.hpp"
#include "core/table/table.hpp"

// Each shape that data comes in offers its reading as delimited text, or nothing if the text is not
// of that shape. None decides: table/choose.hpp does. Cells keep their spelling, so they are read
// like any others.
namespace sumsq {

struct Offer {
  /// What of the user's text stays where it was.
  enum class Keeps { nothing, lines, places };

  std::string text;
  Form form = Form::delimited;
  Keeps keeps = Keeps::nothing;
  std::size_t start = 0;
  Delimiter delimiter = Delimiter::tab;
  DataShape shape = DataShape::table;
  std::optional<bool> has_header;  // If the shape knows. The text then holds nothing but the table.
  bool transposed = false;
  bool is_spelt_out = false;  // By colons, brackets, code or a header: it is no mere pattern.
  std::optional<Issue> fault;
  std::vector<Notice> notices;
  std::vector<LeftOutLine> left_out;
  ScriptModel model;
  std::vector<std::string> categories;  // Columns that the text itself calls so.
  std::string unblanked;                // If `text` is this with some cells blanked.
  ReadOptions answer;                   // What chooses this reading over another.
};

using Offers = std::vector<Offer>;

/// Vectors in R or Python: x <- c(1, 2), data.frame(x = 1:3), y = [4, 5], {"z": [6, 7]}.
Offers from_code(std::string_view text);

/// One variable after another: "hours: 1, 2, 3", rows of a table, or a name with its values below.
Offers from_lists(std::string_view text, const ReadOptions& options);

/// The names, then all the cells, one on each line.
Offers from_cell_lines(std::string_view whole, std::size_t from, const ReadOptions& options);

/// (1, 68), (2, 77) in any brackets, or 1,68 2,77 in none.
Offers from_pairs(std::string_view text, const ReadOptions& options);

/// The table in blocks under a repeated header, stacked, or without the cells that stand beside it.
Offers from_blocks(const Offer& table, const Sample& sample, const ReadOptions& options);

/// The rows of a tabular or an array, separated by tabs.
std::optional<std::string> from_latex(std::string_view text);

/// What R or pandas prints, without prompts and decoration, and with wrapped blocks joined. The
/// result is separated by spaces, with each row on its line.
std::optional<std::string> from_console(std::string_view text);

/// Refuses such output if a line stands for rows that were not printed.
void refuse_cut_output(std::string_view text);

/// Columns that are lined up with spaces and have spaces or gaps within them. Lines stay in place.
std::optional<std::string> from_alignment(std::string_view text, const Sample& sample);

/// Single spaces both between the cells and within them, as a PDF gives. Lines stay in place.
std::optional<std::string> from_words(std::string_view text, const Sample& sample);

struct List {
  std::string name;
  std::vector<std::string> items;
};

/// Lists of unequal length are the offer's fault.
Offer side_by_side(const std::vector<List>& lists);

/// Whether a line is a CSV file's header such as "x,y", and not one name such as "Age, years".
inline bool has_bare_comma(std::string_view line) {
  return line.contains(',') && !line.contains(", ");
}

}  // namespace sumsq
