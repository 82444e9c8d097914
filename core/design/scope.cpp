#include "core/design/scope.hpp"

#include <algorithm>

#include "core/design/lags.hpp"
#include "core/design/lookup.hpp"
#include "core/limits.hpp"

namespace sumsq {

const Column& Scope::column(const Syntax& name) const {
  const Column& plain = column_named(table, name.text);
  if (name.lag == 0) return plain;
  const std::pair key(&plain, name.lag);
  if (lags->columns.contains(key)) return lags->columns.at(key);
  if (lags->columns.size() >= limits::computed_values / table.rows())
    throw Refusal(issue::OverLimit{Limit::computed, limits::computed_values});
  return lags->columns[key] = lagged_copy(table, plain, time_order(), name.lag);
}

const TimeOrder& Scope::time_order() const {
  return lags->order ? *lags->order : lags->order.emplace(find_time_order(table, time_columns));
}

void Scope::collect_columns(const Syntax& syntax, std::vector<const Column*>& columns) const {
  if (is_lag_call(syntax)) {
    collect_columns(without_lags(syntax), columns);
    return;
  }
  if (syntax.kind == Syntax::Kind::name && table.find(syntax.text) != nullptr &&
      !std::ranges::contains(columns, &column(syntax)))
    columns.push_back(&column(syntax));
  for (const Syntax& part : syntax.parts) collect_columns(part, columns);
}

}  // namespace sumsq
