// Decides whether each column holds numbers, dates or text, and records what was doubtful or had to
// be assumed in reading it.
#pragma once

#include <span>

#include "core/table/table.hpp"

namespace sumsq {

/// Sets each column's kind and unit from the evidence of its cells. The columns do not need to have
/// names yet.
void set_kinds(Table& table, std::span<const Evidence> evidence);

/// Returns whether a name is just a general word for time. "date" and "year" are, but "birthdate"
/// is not.
bool is_plain_time_name(std::string_view name);

/// Returns the numeric columns that should be read again as dates. Their values look like 20210129,
/// and their names, such as "date", confirm it.
std::vector<TypedColumn> dates_by_name(const Table& table);

/// Records each column's ambiguities, such as an unclear decimal mark or date order, and the
/// conventions that were used. Call this after the columns have their names and final types.
void note_doubts(Table& table, std::span<const Evidence> evidence, const ReadOptions& options);

}  // namespace sumsq
