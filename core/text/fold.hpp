#pragma once

#include <string>
#include <string_view>

#include "core/text/text.hpp"

// Plain ASCII for the signs that word processors, PDFs and Chinese keyboards put in its place.
namespace sumsq {

/// How much is folded. Each level includes those before it. The lower levels are for text that
/// holds the names of columns, because a name must keep the signs that its formulas spell it with.
enum class Fold {
  separators,  // ， 、 ； and the ideographic space.
  brackets,    // （ ） and ：.
  operators,   // − × ～ ＋ and the like, and the no-break space.
  all,         // Every dash and space, and full-width digits.
};

/// A full-width comma becomes a comma and a space, since it is never a decimal mark.
std::string folded(std::string_view text, Fold level = Fold::all);

/// The sign that `text` starts with, and its plain form. A byte that starts no such sign is its own
/// plain form.
Respelling first_folded(std::string_view text, Fold level);

}  // namespace sumsq
