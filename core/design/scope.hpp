#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "core/design/time_order.hpp"
#include "core/formula/syntax.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// What a formula's expressions are bound to: a table's columns, and copies of them that lag.
struct Scope {
  /// The column that a name stands for, at its lag. Refuses an unknown one.
  const Column& column(const Syntax& name) const;
  /// Appends the columns that an expression reads, once each.
  void collect_columns(const Syntax& syntax, std::vector<const Column*>& columns) const;
  Scope without_rows() const { return {table, {}, time_columns, lags}; }
  /// It is found on first use, because most models do not depend on it.
  const TimeOrder& time_order() const;

  const Table& table;
  /// How often each row of the table counts in scale(), mean() and poly(). As in R, a row that is
  /// dropped for another column's sake still counts. Empty while a formula is only being checked,
  /// and when it computes nothing.
  std::vector<std::uint32_t> counts;
  TimeColumns time_columns;

  /// What the copies of a scope share, so that each lagged column is made once.
  struct Lags {
    std::optional<TimeOrder> order;
    std::map<std::pair<const Column*, std::size_t>, Column> columns;
  };
  std::shared_ptr<Lags> lags = std::make_shared<Lags>();
};

}  // namespace sumsq
