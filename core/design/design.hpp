#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/design/rows.hpp"
#include "core/design/scale.hpp"
#include "core/design/variable.hpp"
#include "core/formula/formula.hpp"
#include "core/table/table.hpp"

namespace sumsq {

struct DesignColumn {
  std::string name;
  std::vector<const Variable*> factors;  // Multiplied together. None, for the column of ones.
  Scale scale;
  std::vector<const Column*> sources;  // The table's columns that it is made from.

  /// The table's column, if this is one as it stands.
  const Column* plain_source() const {
    return scale.plain && !sources.empty() ? sources.front() : nullptr;
  }
};

/// A formula applied to a table, which must outlive it. The columns are a column of ones, the
/// predictors in R's order, and the response. The ones are there even without an intercept, so
/// that every column's sum is among the cross-products.
class Design {
 public:
  static constexpr std::size_t ones = 0;

  Design(const Table& table, Formula formula, std::span<const std::size_t> excluded);
  Design(const Design&) = delete;
  Design& operator=(const Design&) = delete;

  const Formula& formula() const { return formula_; }
  /// The table's columns that the model uses, the response's first.
  const std::vector<const Column*>& sources() const { return sources_; }
  const RowSelection& selection() const { return selection_; }
  std::size_t rows() const { return selection_.kept.size(); }
  const std::vector<DesignColumn>& columns() const { return columns_; }
  std::size_t response() const { return columns_.size() - 1; }

  /// The columns that get a coefficient, whether or not it can be estimated.
  std::vector<std::size_t> regressors() const;

  /// The scaled values of one column on `count` kept rows, at most `block_rows`.
  void fill(std::size_t column, std::size_t first, std::size_t count, Block& block) const;

 private:
  void add_column(const Table& table, const Term& term);

  Formula formula_;
  std::vector<const Column*> sources_;
  RowSelection selection_;
  std::map<std::size_t, Variable> variables_;
  std::vector<DesignColumn> columns_;
};

}  // namespace sumsq
