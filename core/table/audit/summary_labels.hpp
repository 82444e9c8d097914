// Recognises row labels such as "Total" and "Mean". A label is only one piece of evidence, which is
// weighed together with the row's values.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/table/table.hpp"

namespace sumsq {

/// How strongly a label suggests that its row is a summary, from the weakest sign to the strongest.
enum class SummaryLabel {
  none,
  /// The label names a statistic, such as "Max" or "N", which could also be a person or a category.
  statistic,
  /// The label has a word for a total or a mean among others, as in "Class average" or
  /// "Total Energies".
  mention,
  /// The whole label is a word for a total or a mean, such as "Total".
  total,
};

SummaryLabel summary_label(std::string_view text);

inline bool names_summary(std::string_view text) {
  return summary_label(text) != SummaryLabel::none;
}

struct RowLabel {
  SummaryLabel says = SummaryLabel::none;
  /// Whether the label is in a numeric column, where an observation would have a number.
  bool is_in_numeric_column = false;
};

/// Classifies the row's label, which is its first cell of text. A label that another row also has
/// is a category, and gives `SummaryLabel::none`.
RowLabel label_of_row(const Table& table, std::size_t row);

}  // namespace sumsq
