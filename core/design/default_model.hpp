// Chooses a formula for a table when the user has not given one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/notice.hpp"
#include "core/table/table.hpp"

namespace sumsq {

struct DefaultModel {
  std::string formula;
  /// Notices that tell the user which response was assumed and which columns were left out.
  std::vector<Notice> notices;
};

/// Returns the default formula. If the input was a script that fits a model, that model is used.
/// Otherwise the likeliest response is regressed on the other numeric columns. Row numbers, dates
/// and helper columns such as xy are used only if there is nothing else.
///
/// Throws a `Refusal` that asks the user a question if a column's role is unclear, or if there is
/// evidence against the chosen response.
DefaultModel default_model(const Table& table, std::string_view weights = {});

}  // namespace sumsq
