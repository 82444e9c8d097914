// Character folding: replaces the typographic and full-width characters that come from word
// processors, PDFs and Chinese keyboards by their ASCII equivalents, such as − by -.
#pragma once

#include <string>
#include <string_view>

#include "core/text/text.hpp"

namespace sumsq {

/// Selects which characters are replaced by ASCII. Each level includes the levels before it. The
/// lower levels are for text that holds column names, because a name must keep the characters with
/// which formulas spell it.
enum class Fold {
  separators,  // Folds ， 、 ； and the ideographic space.
  brackets,    // Also folds （ ） and ：.
  operators,   // Also folds operators such as − × ～ ＋, and the no-break space.
  all,         // Also folds all other dashes, spaces and signs, and full-width digits.
};

/// Returns the text with the characters of the given level replaced by ASCII. A full-width comma
/// becomes a comma and a space, so that it is never read as a decimal mark.
std::string folded(std::string_view text, Fold level = Fold::all);

/// Returns the first character of `text` together with its ASCII replacement. If that character is
/// not folded at this level, both parts of the result are just the first byte of `text`.
Respelling first_folded(std::string_view text, Fold level);

}  // namespace sumsq
