#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/table/table.hpp"

// Numbers that may have been cut in two, left out, or taken from another table.
namespace sumsq {

/// Two cells of every row that seem to be one number, such as 41 500 or 379, 994.
std::optional<issue::NumberInPieces> find_pieces(const Table& table);

/// The text with a no-break space inside each such number, which keeps it in one cell.
std::string with_pieces_joined(std::string_view text);

/// The first such number in one line, or nothing.
std::string first_number_in_pieces(std::string_view line);

/// A line among the rows that is the title's counterpart, as "Class 2" is of "Class 1".
std::optional<issue::SeveralTables> find_second_title(std::string_view title,
                                                      std::string_view line);

/// Lines that were left out, although they look like observations or like another variable.
std::optional<issue::NumbersLeftOut> find_data_left_out(const Table& table);

}  // namespace sumsq
