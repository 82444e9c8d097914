#include "core/fit/cross_products.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "core/progress.hpp"

namespace sumsq {
namespace {

using Eigen::Index;

// A slice is a whole number within ±2^22, so a block's sum of products is at most 2^53.
constexpr int slice_bits = 23;
constexpr double slice_base = 1U << static_cast<unsigned>(slice_bits);
static_assert(block_rows * (slice_base / 2) * (slice_base / 2) <= 0x1p53);

class SlicedSums {
 public:
  SlicedSums(const Design& design, const std::vector<Extent>& extents)
      : design_(design), extents_(extents) {
    for (const Extent& extent : extents)
      starts_.push_back(starts_.back() + extent.places / slice_bits + 1);
    const Index slices = starts_.back();
    slices_.resize(static_cast<Index>(std::min(block_rows, design.rows())), slices);
    hi_.setZero(slices, slices);
    lo_.setZero(slices, slices);
  }

  // Out of line so that WebAssembly engines can swap in optimised code between blocks.
  [[gnu::noinline]] void add_block(std::size_t first, std::size_t count) {
    if (static_cast<Index>(count) < slices_.rows()) slices_.setZero();
    for (std::size_t j = 0; j < design_.columns.size(); ++j) cut(j, first, count);
    block_sums_.setZero(hi_.rows(), hi_.cols());
    block_sums_.selfadjointView<Eigen::Lower>().rankUpdate(slices_.transpose());
    for (Index b = 0; b < hi_.cols(); ++b) {
      for (Index a = b; a < hi_.rows(); ++a) {
        const DoubleDouble sum = two_sum(hi_(a, b), block_sums_(a, b));
        hi_(a, b) = sum.hi;
        lo_(a, b) += sum.lo;
      }
    }
  }

  // Σ xⱼxₖ of the scaled values, by Horner's rule over slices of equal weight.
  Wide total(std::size_t j, std::size_t k) const {
    static const Wide step = 1 / slice_base;
    const Index count_j = starts_[j + 1] - starts_[j];
    const Index count_k = starts_[k + 1] - starts_[k];
    Wide sum;
    for (Index depth = count_j + count_k - 2; depth >= 0; --depth) {
      DoubleDouble level;
      for (Index s = std::max<Index>(0, depth - count_k + 1); s < count_j && s <= depth; ++s) {
        const Index a = std::max(starts_[j] + s, starts_[k] + depth - s);
        const Index b = std::min(starts_[j] + s, starts_[k] + depth - s);
        level = level + DoubleDouble{hi_(a, b), lo_(a, b)};
      }
      sum = sum * step + Wide(level);
    }
    return sum * (4 / (slice_base * slice_base));
  }

 private:
  void cut(std::size_t column, std::size_t first, std::size_t count) {
    Block rest;
    design_.fill_weighted(column, first, count, rest);
    double base = slice_base / 2 / extents_[column].largest;
    const Index last = starts_[column + 1] - 1;
    for (Index s = starts_[column]; s < last; ++s, base = slice_base) {
      double* slice = slices_.col(s).data();
      for (std::size_t i = 0; i < count; ++i) {
        slice[i] = std::nearbyint(rest.hi[i] * base);
        rest.set(i, two_sum(rest.hi[i] * base - slice[i], rest.lo[i] * base));
      }
    }
    double* slice = slices_.col(last).data();
    for (std::size_t i = 0; i < count; ++i) slice[i] = std::nearbyint(rest.hi[i] * base);
  }

  const Design& design_;
  const std::vector<Extent>& extents_;
  std::vector<Index> starts_{0};  // Each column's first slice.
  Eigen::MatrixXd slices_;
  Eigen::MatrixXd block_sums_;
  Eigen::MatrixXd hi_;
  Eigen::MatrixXd lo_;
};

}  // namespace

CrossProducts::CrossProducts(const Design& design) {
  for (std::size_t j = 0; j < design.columns.size(); ++j) extents_.emplace_back(design, j);
  SlicedSums sums(design, extents_);
  for (std::size_t first = 0; first < design.rows(); first += block_rows) {
    report_progress(Stage::summing, first, design.rows());
    sums.add_block(first, std::min(block_rows, design.rows() - first));
  }
  std::vector<Wide> units;
  lower_.resize(design.columns.size());
  for (std::size_t j = 0; j < lower_.size(); ++j) {
    units.push_back(extents_[j].unit * extents_[j].largest);
    lower_[j].reserve(j + 1);
    for (std::size_t k = 0; k <= j; ++k)
      lower_[j].push_back(sums.total(j, k) * units[j] * units[k]);
  }
}

}  // namespace sumsq
