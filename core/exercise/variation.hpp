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
  std::optional<std::size_t> size;  // Of a sample of rows.
};

/// Draws tables until one keeps the point of the exercise: the slopes' signs and the tests'
/// decisions, with no p near α. Of many slopes, only those that `items` ask about are held.
///
/// Lessons keep only the request, so what it gives must never change. That is why a draw is never
/// judged by the slips or the tolerances, which may.
ProblemData vary_problem_data(const FittedProblem& source, const Variation& variation,
                              std::span<const Item> items);

}  // namespace sumsq
