// Looks for signs that numbers were misread: split in two at a thousands separator, left out with
// the surrounding text, or merged from two different tables.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/table/table.hpp"

namespace sumsq {

/// Looks for two adjacent columns that seem to be one number split at its thousands separator, as
/// when every row has something like `41 500` or `379, 994`.
std::optional<issue::NumberInPieces> find_pieces(const Table& table);

/// Returns the text with a no-break space as the thousands separator of numbers such as `41 500`
/// and `379, 994`, so that each is read as one cell.
std::string with_pieces_joined(std::string_view text);

/// Returns the first number in the line that seems to have a space as its thousands separator, such
/// as "41 500", or an empty string if there is none.
std::string first_number_in_pieces(std::string_view line);

/// Checks whether a `line` among the rows resembles the table's `title`, as "Class 2" resembles
/// "Class 1". That suggests that a second table starts there.
std::optional<issue::SeveralTables> find_second_title(std::string_view title,
                                                      std::string_view line);

/// Looks among the lines that were left out of the table for any that resemble an observation or a
/// list of another variable's values.
std::optional<issue::NumbersLeftOut> find_data_left_out(const Table& table);

}  // namespace sumsq
