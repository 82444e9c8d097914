#include "core/fit/combinations.hpp"

#include <algorithm>
#include <utility>

#include "core/numeric/vectors.hpp"
#include "core/progress.hpp"

namespace sumsq {

Combinations::Combinations(const Model& model, std::span<const ScaledVector> coefficients)
    : model_(model),
      zero_threshold_(std::max(relative_error, model.basis.error())),
      by_column_(model.basis.rank()) {
  for (const auto& [values, unit] : coefficients) {
    units_.push_back(unit);
    for (std::size_t j = 0; j < by_column_.size(); ++j) {
      if (j < values.size() || !by_column_[j].empty())
        by_column_[j].push_back(j < values.size() ? values[j] : DoubleDouble{});
    }
  }
}

Combinations Combinations::axes(const Model& model) {
  std::vector<ScaledVector> rows(model.basis.rank());
  for (std::size_t k = 0; k < rows.size(); ++k) rows[k] = {model.basis.axis(k), 1};
  return {model, rows};
}

Combinations Combinations::sensitivities(const Model& model) {
  std::vector<ScaledVector> rows(model.basis.rank());
  for (std::size_t j = 0; j < rows.size(); ++j) rows[j] = model.basis.inverse_row(j);
  return {model, rows};
}

void Combinations::add(std::span<DoubleDouble> values, std::size_t column, DoubleDouble x) const {
  add_multiple(values.last(by_column_[column].size()), by_column_[column], x, zero_threshold_);
}

std::vector<DoubleDouble> Combinations::at(std::span<const DoubleDouble> x) const {
  std::vector<DoubleDouble> values(size());
  for (std::size_t j = 0; j < x.size(); ++j) add(values, j, x[j]);
  return values;
}

void Combinations::each_row(std::size_t start, std::size_t end, const Visit& visit) const {
  std::vector<std::vector<std::pair<std::size_t, DoubleDouble>>> rows(block_rows);
  std::vector<DoubleDouble> values(size());
  Block block;
  for (std::size_t first = start; first < end; first += block_rows) {
    const std::size_t count = std::min(block_rows, end - first);
    report_progress(Stage::rows, first, model_.rows());
    for (std::size_t j = 0; j < by_column_.size(); ++j) {
      const std::size_t column = model_.basis.columns()[j];
      model_.design.fill_weighted(column, first, count, block);
      const double times = 1 / model_.products.extent(column).largest;
      for (std::size_t i = 0; i < count; ++i) {
        if (block.hi[i] != 0) rows[i].push_back({j, {block.hi[i] * times, block.lo[i] * times}});
      }
    }
    for (std::size_t i = 0; i < count; ++i) {
      std::ranges::fill(values, DoubleDouble{});
      for (const auto& [j, x] : rows[i]) add(values, j, x);
      rows[i].clear();
      visit(first + i, values);
    }
  }
}

}  // namespace sumsq
