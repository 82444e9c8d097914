#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/table/table.hpp"

// New values as they are typed by hand, rewritten as tab-separated tables.
namespace sumsq {

/// What a list of values is for, which decides whether a lone comma may be taken to separate two.
enum class Listed {
  places,    // Each gets a prediction of its own, so a wrong split is plain to see.
  readings,  // They are averaged, which would hide a wrong split.
  by_name    // They follow a column's name, which usually has one value.
};

/// "3.5, 4; 9" as one column without a header, for values of `column` in the fitted `table`.
std::string from_plain_list(std::string_view text, const Table& table, const Column& column,
                            Listed listed);

/// "area = 50, distance = 5", on any number of lines, as a table with a header. `x` may stand for
/// the `only` predictor, if there is just one. Gives nothing for text of another form.
std::optional<std::string> from_assignments(std::string_view text, const Table& table,
                                            const Column* only);

}  // namespace sumsq
