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

// A printout as it was understood: its lines, with a spot marked for each figure and each blank.
namespace sumsq {

/// With neither a name nor an extra, a spot on a number says that it was not understood.
struct Spot {
  Chunk chunk;  // Empty, where a blank is nothing at all.
  std::string name;
  std::optional<Extra> extra;
  std::string_view format;
  double level = 0;  // Of an interval's end.
  /// Its table is to be set out afresh, and it starts a column.
  bool starts_cell = false;

  void set_aside(Extra why) {
    name.clear();
    extra = why;
  }
};

struct MarkedLine {
  std::string text;
  std::vector<Spot> spots;  // From left to right.
  std::size_t table = 0;    // From 1.
  bool is_typed = false;    // It gives values by our own names.
  bool is_hidden = false;   // It is the upper half of a heading that is set out afresh.
};

/// A row of coefficients for one category, such as "South" under the heading "region".
struct CategoryRow {
  std::string heading;
  std::string level;
};

struct Printout {
  Program program = Program::textbook;
  std::vector<MarkedLine> lines;
  /// What it says besides its figures, such as the names of its terms.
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
  /// How many predictors it lists, if it seems to list them all.
  std::optional<std::size_t> predictors;
  /// It lists terms but no intercept, and may be an excerpt.
  bool may_lack_intercept = false;
  /// It lists more terms than the model has degrees of freedom, so they are not used.
  bool has_collinear_terms = false;
  /// The first thing in it that would have to be guessed.
  std::optional<issue::BadValue> fault;

  void find_fault(std::size_t line, Wanted wanted);

  void state(std::string_view name, std::string_view text);
  bool states(std::string_view name, std::string_view text) const;
  /// The number of the term, or of the source of variation, that has this label. A new label is
  /// added if it `may_add`, and otherwise has 0.
  std::size_t index_of(std::string_view list, std::string_view label, bool may_add = true);
  std::size_t count_of(std::string_view list) const;
};

}  // namespace sumsq
