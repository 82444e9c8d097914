// Repairs the headers and labels that a PDF has wrapped over several lines.
#pragma once

#include <string>
#include <vector>

namespace sumsq {

/// Puts each heading and label of Excel and SPSS back on one line. In a PDF their narrow cells
/// wrap, and a copy has the words in any order: "Significance" may come above "df SS MS F F". Those
/// two programs always print their columns in one order, so the words alone identify a heading.
void unwrap_labels(std::vector<std::string>& lines);

}  // namespace sumsq
