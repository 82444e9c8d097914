#pragma once

#include <boost/describe/enum.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/numeric/wide.hpp"

namespace sumsq {

/// The alternative hypothesis.
BOOST_DEFINE_ENUM_CLASS(Alternative, two_sided, greater, less)

/// Σ multiples × coefficients = value.
struct Restriction {
  std::vector<Wide> multiples;
  Wide value;
  Alternative alternative = Alternative::two_sided;
};

/// Reads "a = b", "x > 1" or "2*a + b = 3, c = 0", where `names` are the coefficients' names.
/// Spaces and backticks in a name do not matter, and a bare sum is tested against 0.
std::vector<Restriction> read_restrictions(std::string_view text,
                                           std::span<const std::string> names);

}  // namespace sumsq
