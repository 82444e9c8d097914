// The readers for the shapes that pasted data come in, such as lists, pairs, code and LaTeX. Each
// rewrites the text as a delimited table, or returns nothing if it does not have that shape. Cells
// keep their spelling and are parsed later. table/choose.hpp chooses among the results.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/issue.hpp"
#include "core/notice.hpp"
#include "core/table/sample.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// One candidate reading of the user's text, expressed as a delimited table.
struct Offer {
  /// How much of the original layout `text` preserves: nothing, the line numbers, or the byte
  /// offset of every cell.
  enum class Keeps { nothing, lines, places };

  std::string text;
  Form form = Form::delimited;
  Keeps keeps = Keeps::nothing;
  std::size_t start = 0;
  Delimiter delimiter = Delimiter::tab;
  DataShape shape = DataShape::table;
  /// Whether `text` starts with a header row, if the reader of the shape knows. When this is set,
  /// `text` contains only the table, with no titles or notes.
  std::optional<bool> has_header;
  bool transposed = false;
  /// Whether explicit syntax supports this reading, such as colons, brackets, code or a repeated
  /// header. Such a reading is preferred to one that only fits the pattern of the numbers.
  bool is_spelt_out = false;
  std::optional<Issue> fault;
  std::vector<Notice> notices;
  std::vector<LeftOutLine> left_out;
  ScriptModel model;
  /// The columns that the text itself declares to be categorical, as with R's factor().
  std::vector<std::string> categories;
  /// The original text, if `text` is a copy of it with some cells overwritten by spaces.
  std::string unblanked;
  /// The options that select this reading when the user is asked to choose between two.
  ReadOptions answer;
};

using Offers = std::vector<Offer>;

/// Reads vectors from R or Python code, such as `x <- c(1, 2)`, `data.frame(x = 1:3)`, `y = [4, 5]`
/// and `{"z": [6, 7]}`.
Offers from_code(std::string_view text);

/// Reads data that are given one variable after another: as lists such as "hours: 1, 2, 3", as a
/// table with a row for each variable, or as names with their values below them.
Offers from_lists(std::string_view text, const ReadOptions& options);

/// Reads a table that has one cell on each line, with the column names first. Reading starts at the
/// offset `from`.
Offers from_cell_lines(std::string_view whole, std::size_t from, const ReadOptions& options);

/// Reads observations that are written as tuples in any brackets, such as "(1, 68), (2, 77)", or
/// without brackets, such as "1,68 2,77".
Offers from_pairs(std::string_view text, const ReadOptions& options);

/// Stacks a table that is printed in blocks side by side under a repeated header ("x y x y").
/// Failing that, it returns the table without any unrelated cells that stand beside it.
Offers from_blocks(const Offer& table, const Sample& sample, const ReadOptions& options);

/// Converts a LaTeX tabular or array to tab-separated rows. Returns nothing for other text.
std::optional<std::string> from_latex(std::string_view text);

/// Cleans up a data frame that R or pandas has printed, by removing prompts and decoration and by
/// joining wrapped columns. The result is space-separated, and each row keeps its line number.
std::optional<std::string> from_console(std::string_view text);

/// Throws a `Refusal` if the text is a printed data frame with a line, such as "... ...", that
/// stands for omitted rows.
void refuse_cut_output(std::string_view text);

/// Converts a table that is aligned with spaces to tab-separated text, for when some cells are
/// blank or contain spaces. Each line keeps its line number.
std::optional<std::string> from_alignment(std::string_view text, const Sample& sample);

/// Converts text with single spaces both between cells and inside them, such as "New York 4 38"
/// from a PDF, to tab-separated text. Each line keeps its line number.
std::optional<std::string> from_words(std::string_view text, const Sample& sample);

struct List {
  std::string name;
  std::vector<std::string> items;
};

/// Builds a candidate reading of the data as a table with one column for each list. If the lists
/// differ in length, the result's `fault` says so.
Offer side_by_side(const std::vector<List>& lists);

/// Returns whether a line has commas with no space after them. That suggests a CSV header such as
/// "x,y", and not one name such as "Age, years".
inline bool has_bare_comma(std::string_view line) {
  return line.contains(',') && !line.contains(", ");
}

}  // namespace sumsq
