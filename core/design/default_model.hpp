#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/notice.hpp"
#include "core/table/table.hpp"

namespace sumsq {

struct DefaultModel {
  std::string formula;
  std::vector<Notice> notices;  // What was assumed, and what was passed over.
};

/// A script's own model. Otherwise it is the response on the other numeric columns. Row numbers,
/// dates and worked columns are used only if there is nothing else. Refuses with a question where
/// the evidence does not settle a column's part, or is against the last column as the response.
DefaultModel default_model(const Table& table, std::string_view weights = {});

}  // namespace sumsq
