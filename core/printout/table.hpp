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

  /// Takes the line if it is a row. One whose values cannot be told apart is a fault.
  bool take_row(std::size_t line, Chunks chunks, Votes& votes);

  /// Marks its figures. It `is_followed` if the printout goes on after it.
  void finish(bool is_followed);

 private:
  TableRow row_from(std::size_t line, Chunks chunks, Votes& votes) const;
  std::size_t after_known_label(TableRow& row, Chunks chunks, Votes& votes) const;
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
  std::string category_;   // The name over the levels that are being read.
  bool has_gaps_ = false;  // Some line among its rows may stand for others.
};

}  // namespace sumsq
