// `Scope`, which resolves the names in a formula's expressions to table columns, including lagged
// ones.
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

/// The context in which a formula's expressions are evaluated: a table's columns, and lagged copies
/// of them that are made on demand.
struct Scope {
  /// Returns the column that a name refers to, or a lagged copy if the name has a lag. Throws a
  /// `Refusal` for an unknown name.
  const Column& column(const Syntax& name) const;
  /// Appends each column that the expression uses to `columns`, unless it is already there.
  void collect_columns(const Syntax& syntax, std::vector<const Column*>& columns) const;
  Scope without_rows() const { return {table, {}, time_columns, lags}; }
  /// Returns the time order of the table's rows. It is computed on first use, because most models
  /// do not need it.
  const TimeOrder& time_order() const;

  const Table& table;
  /// The number of times that each table row counts in scale(), mean() and poly(): 0 if it is
  /// excluded, and otherwise 1 or its frequency. As in R, a row still counts if it is dropped for a
  /// missing value in another column. The vector is empty while a formula is only being checked,
  /// and if the formula computes nothing.
  std::vector<std::uint32_t> counts;
  TimeColumns time_columns;

  /// A cache that all copies of a scope share, so that the time order and each lagged column are
  /// computed only once.
  struct Lags {
    std::optional<TimeOrder> order;
    std::map<std::pair<const Column*, std::size_t>, Column> columns;
  };
  std::shared_ptr<Lags> lags = std::make_shared<Lags>();
};

}  // namespace sumsq
