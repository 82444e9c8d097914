// Reads and writes the names under which a student gives or checks a value, such as ssTotal,
// estimate[1] and residual[3].
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/steps/kind.hpp"
#include "core/steps/kind_names.hpp"

namespace sumsq {

/// The statistics in one term's row of an ANOVA table: df, sum of squares, mean square, F and p.
/// Their `term` index counts the rows of that table, and not the coefficients.
inline constexpr KindNames kinds_of_sources = "termDf termSs termMs termF termP";

struct NameReading {
  /// The statistic that the name refers to. If the name needs an index but has none, as "residual"
  /// does in place of "residual[3]", the index is 1.
  QuantityId id;
  bool lacks_index = false;
};

/// Reads a name in upper or lower case. It also accepts short forms such as SST, R2, b1 and se1,
/// and textbook symbols such as Σx². Returns nothing for an unknown name.
std::optional<NameReading> read_name(std::string_view text);

/// Parses the name of a statistic in a problem that gives only summary statistics. Such a problem
/// has no data rows, so "fitted" and "residual" refer to the new observation being predicted.
std::optional<QuantityId> read_given_name(std::string_view text);

/// Returns the id for a name that is written in the code. Throws `std::invalid_argument` if the
/// name is unknown.
QuantityId id_named(std::string_view name);

std::string name_of(const QuantityId& id);

/// Whether the quantity is of one of these kinds, as in `is_one_of(id, "meanX meanY")`.
bool is_one_of(const QuantityId& id, KindNames kinds);

/// Whether `name`, as `name_of` writes it, names a quantity of one of these kinds. For example,
/// "estimate[2]" is a name of "estimate". Any other text, such as "sign", gives false.
bool is_name_of(std::string_view name, KindNames kinds);

/// Whether the quantity is a whole number: a sample size or a number of degrees of freedom.
bool is_count(const QuantityId& id);

}  // namespace sumsq
