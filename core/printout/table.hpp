// Reads the rows of one table in a printout, such as the coefficients or the analysis of variance.
#pragma once

#include <cstddef>
#include <vector>

#include "core/printout/cells.hpp"
#include "core/printout/marks.hpp"

namespace sumsq {

/// A table of a printout, from its heading to its last row.
class PrintedTable {
 public:
  PrintedTable(Heading heading, std::size_t line, Printout& printout);

  const Heading& heading() const { return heading_; }
  std::size_t line() const { return line_; }
  bool has_rows() const { return !rows_.empty(); }

  /// Returns true if the line is a row of this table. If its values cannot be assigned to columns,
  /// the printout gets a fault.
  bool take_row(std::size_t line, Chunks chunks, Votes& votes);

  /// Marks the table's figures. `is_followed` says that more text comes after the table, which
  /// shows that its last rows were not cut off.
  void finish(bool is_followed);

 private:
  TableRow row_from(std::size_t line, Chunks chunks, Votes& votes) const;
  std::size_t after_known_label(TableRow& row, Chunks chunks, Votes& votes) const;
  void start_category(const TableRow& heading);
  std::optional<CategoryRow> category_of(const TableRow& row);
  void note_row_without_estimate(const TableRow& row);
  void add_row(TableRow row);
  void settle_sources();
  void settle_terms(bool is_followed);
  std::size_t index_of(const TableRow& row);
  void mark_row(const TableRow& row, bool afresh);
  void mark_heading();

  Heading heading_;
  std::size_t line_;
  Printout& printout_;
  std::vector<TableRow> rows_;
  /// The latest line of words alone among the rows, such as "region" over the rows of its
  /// categories. The next two fields are its line, and the line after its last category so far.
  std::string category_;
  std::size_t category_line_ = 0;
  std::size_t category_end_ = 0;
  /// True if a line such as "..." stands for rows that were left out.
  bool has_gaps_ = false;
};

}  // namespace sumsq
