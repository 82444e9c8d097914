// Converts values typed by hand, such as `3, 4, 5` or `area = 50`, into tab-separated text for the
// table reader.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/table/table.hpp"

namespace sumsq {

/// The purpose of a typed list of values. It decides whether an ambiguous `3,4` may be read as the
/// two values 3 and 4.
enum class Listed {
  // Each value gets its own prediction, so the user would notice a wrong split.
  places,
  // The values are calibration readings. They are averaged, which would hide a wrong split.
  readings,
  // The values follow a column's name, as in `area = 3,4`, where one value is usual.
  by_name
};

/// Converts a list such as "3.5, 4; 9" to text with one value on each line and no header row. The
/// values are meant for `column` of the fitted `table`, which guides how the list is split.
std::string from_plain_list(std::string_view text, const Table& table, const Column& column,
                            Listed listed);

/// Converts assignments such as "area = 50, distance = 5", on any number of lines, to a
/// tab-separated table with a header row. If `only` is not null, it is the model's sole predictor
/// and may be called `x`. Returns nothing if the text has another form.
std::optional<std::string> from_assignments(std::string_view text, const Table& table,
                                            const Column* only);

}  // namespace sumsq
