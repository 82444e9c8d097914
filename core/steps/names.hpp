#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/steps/kind.hpp"
#include "core/steps/kind_names.hpp"

// The names under which a student gives or checks a value: ssTotal, estimate[1], residual[3].
namespace sumsq {

/// The kinds in a term's row of an ANOVA table. Their `term` index counts the rows of that table,
/// and not the coefficients.
inline constexpr KindNames kinds_of_sources = "termDf termSs termMs termF termP";

struct NameReading {
  QuantityId id;  // With 1 for an index that was left out.
  bool lacks_index = false;
};

/// Takes any case, short forms such as SST, R2, b1 and se1, and the books' symbols.
std::optional<NameReading> read_name(std::string_view text);

/// The same in an exercise without data, which has no rows.
std::optional<QuantityId> read_given_name(std::string_view text);

/// The id for a name in the code. Throws `std::invalid_argument` for an unknown one.
QuantityId id_named(std::string_view name);

std::string name_of(const QuantityId& id);

/// Whether the quantity is of one of these kinds, as in `is_one_of(id, "meanX meanY")`.
bool is_one_of(const QuantityId& id, KindNames kinds);

/// Whether `name`, as `name_of` writes it, names a quantity of one of these kinds. For example,
/// "estimate[2]" is a name of "estimate". Any other text, such as "sign", gives false.
bool is_name_of(std::string_view name, KindNames kinds);

/// Whether it is a sample size or a number of degrees of freedom.
bool is_count(const QuantityId& id);

}  // namespace sumsq
