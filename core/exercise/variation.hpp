// Gives each student a different table, by sampling the rows or by drawing new random errors.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "core/exercise/examiner.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Vary, none, rows, errors)

struct Variation {
  Vary vary;
  std::uint32_t seed;
  std::optional<std::size_t> size;  // The number of rows in a sample.
};

/// Draws tables until one has the same signs of the slopes and the same test decisions as the
/// source, with no p-value near α. With more than four slopes, only those that `items` ask about
/// must agree.
///
/// Lessons store only the request, so the table for a request must never change. That is why a draw
/// is never judged by the slips or the tolerances, which may change between releases.
ProblemData vary_problem_data(const FittedProblem& source, const Variation& variation,
                              std::span<const Item> items);

}  // namespace sumsq
