#pragma once

#include <span>

#include "core/table/table.hpp"

// What each column holds, and what is doubtful or was assumed about it.
namespace sumsq {

/// Before the columns have names.
void set_kinds(Table& table, std::span<const Evidence> evidence);

/// Whether a name says only that its column is a time, as "date" does and "birthdate" does not.
bool is_plain_time_name(std::string_view name);

/// The columns of numbers such as 20210129 whose names confirm that they are dates.
std::vector<TypedColumn> dates_by_name(const Table& table);

/// Once the columns have their names and their final types.
void note_doubts(Table& table, std::span<const Evidence> evidence, const ReadOptions& options);

}  // namespace sumsq
