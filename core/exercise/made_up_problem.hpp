#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Pattern, strong, weak, negative, outlier, curved)
BOOST_DEFINE_ENUM_CLASS(Story, study, adverts, seedlings, cars, cocoa, typing)

struct MadeUpRequest {
  std::uint32_t seed;
  std::size_t size;  // From 5 to 30.
  Pattern pattern;
  /// With this seed of another problem, the first seed from `seed` on that has its story is used.
  std::optional<std::uint32_t> like;
};

/// Whole numbers whose means, slope, intercept and residuals are whole too.
struct MadeUpProblem {
  Story story;
  std::vector<int> x;
  std::vector<int> y;
  std::uint32_t seed = 0;  // The one that was used.
};

/// Links and course packages keep only the request, so what it gives must never change.
MadeUpProblem make_up_problem(const MadeUpRequest& request);

}  // namespace sumsq
