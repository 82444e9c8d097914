// Generates practice problems for simple regression that can be worked by hand in whole numbers.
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
  std::size_t size;  // The number of observations, from 5 to 30.
  Pattern pattern;
  /// The seed of another practice problem whose subject (its `Story`, such as cars) this one must
  /// share. The first seed from `seed` on that gives that subject is then used.
  std::optional<std::uint32_t> like;
};

/// A data set of whole numbers whose means, slope, intercept and residuals are whole numbers too.
struct MadeUpProblem {
  Story story;
  std::vector<int> x;
  std::vector<int> y;
  std::uint32_t seed = 0;  // The seed that was used, which `like` may have moved on.
};

/// Links and course packages store only the request, so the problem for a request must never
/// change.
MadeUpProblem make_up_problem(const MadeUpRequest& request);

}  // namespace sumsq
