#include "core/fit/combinations.hpp"

#include <algorithm>

#include "core/progress.hpp"

namespace sumsq {
namespace {

[[gnu::noinline]] void add_multiple(Block& sum, const Block& column, DoubleDouble times,
                                    std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) sum.set(i, sum[i] + column[i] * times);
}

}  // namespace

Combinations::Combinations(const Model& model, const std::vector<std::vector<Wide>>& coefficients)
    : model_(model) {
  for (std::vector<Wide> row : coefficients) {
    Wide largest;
    for (std::size_t j = 0; j < row.size(); ++j) {
      row[j] = row[j] * model.design.columns[model.basis.columns()[j]].scale.unit;
      largest = std::max(largest, abs(row[j]));
    }
    units_.push_back(largest.is_zero() ? 1 : largest);
    const Wide shrink = 1 / units_.back();
    std::vector<DoubleDouble>& scaled = scaled_.emplace_back();
    for (const Wide& coefficient : row) scaled.push_back((coefficient * shrink).to_double_double());
  }
}

void Combinations::each_block(
    const std::function<void(std::size_t, std::size_t, std::span<const Block>)>& visit) const {
  std::vector<Block> values(scaled_.size());
  Block column;
  for (std::size_t first = 0; first < model_.rows(); first += block_rows) {
    const std::size_t count = std::min(block_rows, model_.rows() - first);
    report_progress(Stage::rows, first, model_.rows());
    std::ranges::fill(values, Block{});
    for (std::size_t j = 0; j < model_.basis.rank(); ++j) {
      model_.design.fill(model_.basis.columns()[j], first, count, column);
      for (std::size_t k = 0; k < scaled_.size(); ++k) {
        if (j < scaled_[k].size() && scaled_[k][j].hi != 0)
          add_multiple(values[k], column, scaled_[k][j], count);
      }
    }
    visit(first, count, values);
  }
}

}  // namespace sumsq
