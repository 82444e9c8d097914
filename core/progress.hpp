// Reports the progress of long computations to whoever is calling the core.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <functional>

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Stage, reading, summing, solving, rows, drawing)

/// A callback that receives the current stage and the share of it that is done, from 0 to 1. Stages
/// may repeat, and may come in any order.
inline std::function<void(Stage, double)> progress_listener;

inline void report_progress(Stage stage, std::size_t done, std::size_t total) {
  if (progress_listener && done > 0)
    progress_listener(stage, static_cast<double>(done) / static_cast<double>(total));
}

}  // namespace sumsq
