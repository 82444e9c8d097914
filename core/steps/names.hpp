#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/steps/kind.hpp"

// The names under which a student gives or checks a value: ssTotal, estimate[1], residual[3].
namespace sumsq {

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

/// Whether its name, without any index, is in a list separated by spaces.
bool is_one_of(const QuantityId& id, std::string_view names);

/// Whether it is a sample size or a number of degrees of freedom.
bool is_count(const QuantityId& id);

}  // namespace sumsq
