// A printout after it has been read: its lines, with the position and the name of each figure and
// each blank.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/issue.hpp"
#include "core/printout/chunks.hpp"
#include "core/printout/layouts.hpp"
#include "core/reading.hpp"

namespace sumsq {

/// The place of one figure or blank in a line. `name` says which quantity it is, and `extra` why it
/// is not used. A number with neither was not understood.
struct Spot {
  /// The number or the blank as it stands in the line. Its text is empty for an empty cell.
  Chunk chunk;
  std::string name;
  std::optional<Extra> extra;
  std::string_view format;
  /// The confidence level, if the figure is the limit of an interval.
  double level = 0;
  /// True if the spot starts a column in a table that will be realigned for display.
  bool starts_cell = false;

  void set_aside(Extra why) {
    name.clear();
    extra = why;
  }
};

struct MarkedLine {
  std::string text;
  /// The figures and blanks in the line, from left to right.
  std::vector<Spot> spots;
  /// An id that the lines of one table share if its columns will be realigned for display, and
  /// otherwise 0.
  std::size_t table = 0;
  /// True if the user added the line to give values by name, as in "n = 20".
  bool is_typed = false;
  /// True for the upper line of a two-line header, which is merged into the lower when realigned.
  bool is_hidden = false;
};

/// A row of coefficients for one category, such as "South" under the heading "region".
struct CategoryRow {
  std::string heading;
  std::string level;
};

struct Printout {
  Program program = Program::textbook;
  std::vector<MarkedLine> lines;
  /// What the printout states besides numbers, such as term[1] = age or constant = no.
  std::vector<Stated> facts;
  /// The rows that Stata or Minitab prints under a categorical variable, by the index of the term.
  std::map<std::size_t, CategoryRow> category_rows;
  /// The rows that name a reference category, such as SPSS's "[sex=2]" with its coefficient of 0.
  /// A row that stands under no heading has its whole label as the `level`.
  std::vector<CategoryRow> reference_rows;
  /// The labels among the coefficients that belong to no term: those of aliased terms, and headings
  /// that were not understood.
  std::vector<std::string> other_labels;
  std::optional<DecimalMark> decimal_mark;
  /// The number of predictors in the table of coefficients, if the table seems to be complete.
  std::optional<std::size_t> predictors;
  /// True if the table has no row for an intercept. The model may have none, or this may be an
  /// excerpt.
  bool may_lack_intercept = false;
  /// True if there are more terms than model degrees of freedom. The coefficients are then not
  /// used.
  bool has_collinear_terms = false;
  /// The first line that cannot be read without guessing. The printout is refused if there is one.
  std::optional<issue::BadValue> fault;

  void find_fault(std::size_t line, Wanted wanted);

  void state(std::string_view name, std::string_view text);
  bool states(std::string_view name, std::string_view text) const;
  /// Returns the index of `label` in `list`, which is "term" or "source" (a row of an ANOVA table).
  /// A new label is added to the list if `may_add` is true, and otherwise gives 0.
  std::size_t index_of(std::string_view list, std::string_view label, bool may_add = true);
  std::size_t count_of(std::string_view list) const;
};

}  // namespace sumsq
