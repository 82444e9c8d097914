#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/table/table.hpp"

// What a row's label says about its being a summary. This is only ever weighed with its values.
namespace sumsq {

/// From the weakest sign to the strongest.
enum class SummaryLabel {
  none,
  statistic,  // "Max" or "N", which are a name and a level too.
  mention,    // "Class average", or "Total Energies".
  total,      // "Total" or "Mean", and nothing else.
};

SummaryLabel summary_label(std::string_view text);

inline bool names_summary(std::string_view text) {
  return summary_label(text) != SummaryLabel::none;
}

struct RowLabel {
  SummaryLabel says = SummaryLabel::none;
  bool has_no_place = false;  // It stands in a column of numbers, so the row is no observation.
};

/// The row's first cell that is not a value. A label that another row has too is a level of a
/// category, and says nothing.
RowLabel label_of_row(const Table& table, std::size_t row);

}  // namespace sumsq
