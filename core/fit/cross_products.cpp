#include "core/fit/cross_products.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/progress.hpp"

namespace sumsq {
namespace {

using Eigen::Index;

// Each value is split into slices of this many bits. A slice is an integer within ±2^22, so a sum
// of products over one block of rows is at most 2^53 and is exact in a double.
constexpr int slice_bits = 23;
constexpr double slice_base = 1U << static_cast<unsigned>(slice_bits);
static_assert(block_rows * (slice_base / 2) * (slice_base / 2) <= 0x1p53);

// The cross-product of two columns whose values were each split into 23-bit integers, called
// slices, as if into digits. Entry s is the sum of the products of slice a of one column and slice
// b of the other, over all a + b = s.
using ByDepth = std::vector<DoubleDouble>;

void add_exactly(double& hi, double& lo, double term) {
  const DoubleDouble sum = two_sum(hi, term);
  hi = sum.hi;
  lo += sum.lo;
}

class SlicedSums {
 public:
  SlicedSums(const Design& design, const std::vector<Extent>& extents)
      : design_(design), extents_(extents), starts_(extents.size()), sparse_sums_(extents.size()) {
    Index dense = 0;
    Index widest = 0;
    for (std::size_t j = 0; j < extents.size(); ++j) {
      if (is_sparse(j)) {
        widest = std::max(widest, width(j));
        sparse_sums_[j].resize(extents.size());
      } else {
        dense_.push_back(j);
        starts_[j] = std::exchange(dense, dense + width(j));
      }
    }
    const auto rows = static_cast<Index>(std::min(block_rows, design.rows()));
    slices_.resize(rows, dense);
    sparse_slices_.resize(rows, widest);
    hi_.setZero(dense, dense);
    lo_.setZero(dense, dense);
  }

  // This is not inlined, so that a WebAssembly engine can switch to its optimised code between one
  // block and the next.
  [[gnu::noinline]] void add_block(std::size_t first, std::size_t count) {
    if (static_cast<Index>(count) < slices_.rows()) slices_.setZero();
    Block values;
    for (const std::size_t j : dense_) {
      design_.fill_weighted(j, first, count, values);
      cut(j, values, count, slices_.col(starts_[j]).data());
    }
    block_sums_.setZero(hi_.rows(), hi_.cols());
    block_sums_.selfadjointView<Eigen::Lower>().rankUpdate(slices_.transpose());
    for (Index b = 0; b < hi_.cols(); ++b) {
      for (Index a = b; a < hi_.rows(); ++a) add_exactly(hi_(a, b), lo_(a, b), block_sums_(a, b));
    }
    if (sparse_slices_.size() == 0) return;
    for (SparseRow& row : sparse_rows_) row.clear();
    for (std::size_t j = 0; j < extents_.size(); ++j) {
      if (is_sparse(j)) add_sparse(j, first, count);
    }
  }

  // Returns Σ xⱼxₖ for k ≤ j, with both columns scaled into [−1, 1]. The values were split into
  // 23-bit pieces, and the sums of the pieces' products are recombined here by Horner's rule.
  Wide total(std::size_t j, std::size_t k) const {
    if (!is_sparse(j) && is_sparse(k)) std::swap(j, k);
    const ByDepth sums = is_sparse(j) ? sparse_sums_[j][k] : dense_sums(j, k);
    Wide sum;
    for (std::size_t s = sums.size(); s-- > 0;) sum = ldexp(sum, -slice_bits) + Wide(sums[s]);
    return ldexp(sum, 2 - 2 * slice_bits);
  }

 private:
  struct Slice {
    std::size_t column;
    Index place;
    double value;
  };
  using SparseRow = std::vector<Slice>;

  bool is_sparse(std::size_t column) const { return design_.columns[column].is_sparse; }
  Index width(std::size_t column) const { return extents_[column].places / slice_bits + 1; }

  // Splits each of the first `count` values in `rest` into 23-bit integers (slices), most
  // significant first. They are written to consecutive columns of a matrix, starting at the pointer
  // `slice`.
  void cut(std::size_t column, Block& rest, std::size_t count, double* slice) const {
    double base = slice_base / 2 / extents_[column].largest;
    for (Index s = 1; s < width(column); ++s, base = slice_base, slice += slices_.rows()) {
#pragma clang loop vectorize(enable)
      for (std::size_t i = 0; i < count; ++i) {
        slice[i] = std::nearbyint(rest.hi[i] * base);
        rest.set(i, two_sum(rest.hi[i] * base - slice[i], rest.lo[i] * base));
      }
    }
#pragma clang loop vectorize(enable)
    for (std::size_t i = 0; i < count; ++i) slice[i] = std::nearbyint(rest.hi[i] * base);
  }

  // Accumulates the cross-products of sparse column j over one block of rows. Each non-zero value
  // is multiplied by the dense values in its row, and by the sparse values seen so far in that row.
  [[gnu::noinline]] void add_sparse(std::size_t j, std::size_t first, std::size_t count) {
    Block values;
    design_.fill_weighted(j, first, count, values);
    std::array<Index, block_rows> rows;
    std::size_t found = 0;
    for (std::size_t i = 0; i < count; ++i) {
      if (values.hi[i] == 0) continue;
      rows[found] = static_cast<Index>(i);
      values.set(found++, values[i]);
    }
    cut(j, values, found, sparse_slices_.data());
    for (std::size_t i = 0; i < found; ++i) {
      const auto own = sparse_slices_.row(static_cast<Index>(i));
      const auto add_times = [&](const Slice& other) {
        ByDepth& sums = sparse_sums_[j][other.column];
        if (sums.empty()) sums.resize(width(j) + width(other.column) - 1);
        DoubleDouble* sum = &sums[other.place];
        for (Index s = 0; s < width(j); ++s)
          add_exactly(sum[s].hi, sum[s].lo, own[s] * other.value);
      };
      SparseRow& row = sparse_rows_[rows[i]];
      for (Index s = 0; s < width(j); ++s) row.push_back({j, s, own[s]});
      for (const Slice& other : row) add_times(other);
      for (const std::size_t k : dense_) {
        for (Index s = 0; s < width(k); ++s) add_times({k, s, slices_(rows[i], starts_[k] + s)});
      }
    }
  }

  ByDepth dense_sums(std::size_t j, std::size_t k) const {
    ByDepth sums(width(j) + width(k) - 1);
    for (Index s = 0; s < width(j); ++s) {
      for (Index t = 0; t < width(k); ++t) {
        const Index a = std::max(starts_[j] + s, starts_[k] + t);
        const Index b = std::min(starts_[j] + s, starts_[k] + t);
        sums[s + t] = sums[s + t] + DoubleDouble{hi_(a, b), lo_(a, b)};
      }
    }
    return sums;
  }

  const Design& design_;
  const std::vector<Extent>& extents_;
  std::vector<std::size_t> dense_;
  // Each design column's values are split into 23-bit pieces, which fill consecutive columns of
  // `slices_`. For each dense design column, this is the index of the first of those columns.
  std::vector<Index> starts_;
  Eigen::MatrixXd slices_;
  Eigen::MatrixXd block_sums_;
  Eigen::MatrixXd hi_;
  Eigen::MatrixXd lo_;
  // The non-zero values of the current sparse design column, such as a dummy variable. Each matrix
  // row holds one value, split into 23-bit pieces so that sums of products are exact.
  Eigen::MatrixXd sparse_slices_;
  std::array<SparseRow, block_rows> sparse_rows_;
  // The running cross-products of each sparse column with the other columns. An entry stays empty
  // if no row has contributed to it.
  std::vector<std::vector<ByDepth>> sparse_sums_;
};

}  // namespace

CrossProducts::CrossProducts(const Design& design) {
  for (std::size_t j = 0; j < design.columns.size(); ++j) {
    const Extent& extent = extents_.emplace_back(design, j);
    units_.push_back(extent.unit * extent.largest);
  }
  SlicedSums sums(design, extents_);
  for (std::size_t first = 0; first < design.rows(); first += block_rows) {
    report_progress(Stage::summing, first, design.rows());
    sums.add_block(first, std::min(block_rows, design.rows() - first));
  }
  for (std::size_t j = 0; j < design.columns.size(); ++j) {
    std::vector<Wide>& row = lower_.emplace_back(j + 1);
    for (std::size_t k = 0; k <= j; ++k) row[k] = sums.total(j, k);
  }
}

Wide CrossProducts::operator()(std::size_t j, std::size_t k) const {
  return scaled(j, k) * units_[std::max(j, k)] * units_[std::min(j, k)];
}

}  // namespace sumsq
