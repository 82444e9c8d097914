// Converts a regression table in a journal's style into a form that the printout reader knows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/issue.hpp"

namespace sumsq {

/// Rewrites a table in the style of a journal, as stargazer and esttab print it, as a book's table
/// with headings. Such a table has each coefficient over its standard error or its t in brackets.
/// Other lines stay as they are. Returns the fault if the table has several models side by side, or
/// is not from a least-squares fit.
std::optional<issue::BadValue> rewrite_journal_table(std::vector<std::string>& lines);

}  // namespace sumsq
