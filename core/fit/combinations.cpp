#include "core/fit/combinations.hpp"

#include <algorithm>

#include "core/progress.hpp"

namespace sumsq {
namespace {

// Terms that cancel leave exactly 0, so that a row which has no bearing on something adds nothing.
[[gnu::noinline]] void add_multiple(Block& sum, const Block& column, DoubleDouble times,
                                    std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    const DoubleDouble total = sum[i] + column[i] * times;
    const double kept = is_rounding_error(total.hi, std::abs(sum.hi[i])) ? 0 : 1;
    sum.set(i, {total.hi * kept, total.lo * kept});
  }
}

}  // namespace

Combinations::Combinations(const Model& model, const std::vector<std::vector<Wide>>& coefficients)
    : model_(model) {
  for (std::vector<Wide> row : coefficients) {
    Wide largest;
    for (std::size_t j = 0; j < row.size(); ++j) {
      const Extent& extent = model.products.extent(model.basis.columns()[j]);
      row[j] = row[j] * extent.unit;
      largest = std::max(largest, abs(row[j]) * extent.largest);
    }
    units_.push_back(largest.is_zero() ? 1 : largest);
    const Wide shrink = 1 / units_.back();
    std::vector<DoubleDouble>& scaled = scaled_.emplace_back();
    for (const Wide& coefficient : row) scaled.push_back((coefficient * shrink).to_double_double());
  }
}

void Combinations::each_block(std::size_t start, std::size_t end, const Visit& visit) const {
  std::vector<Block> values(scaled_.size());
  Block column;
  for (std::size_t first = start; first < end; first += block_rows) {
    const std::size_t count = std::min(block_rows, end - first);
    report_progress(Stage::rows, first, model_.rows());
    std::ranges::fill(values, Block{});
    for (std::size_t j = 0; j < model_.basis.rank(); ++j) {
      model_.design.fill_weighted(model_.basis.columns()[j], first, count, column);
      for (std::size_t k = 0; k < scaled_.size(); ++k) {
        if (j < scaled_[k].size() && scaled_[k][j].hi != 0)
          add_multiple(values[k], column, scaled_[k][j], count);
      }
    }
    visit(first, count, values);
  }
}

}  // namespace sumsq
