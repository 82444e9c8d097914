// Keeps a date such as "3 Jan 2021" in one cell when spaces separate the columns.
#pragma once

#include <string>

#include "core/table/sample.hpp"

namespace sumsq {

/// In a space-separated table, rewrites dates such as "3 Jan 2021" as "3-Jan-2021", unless the
/// header has a name for each part. All offsets stay the same. Returns whether the text changed, in
/// which case the sample must be taken again.
bool join_spaced_dates(std::string& text, const Sample& sample);

}  // namespace sumsq
