#include "core/diagnostics/histogram.hpp"

#include <algorithm>
#include <cmath>

namespace sumsq {
namespace {

constexpr double outliers_told_apart = 400;

// Returns bin edges that cover `least` to `most`, for a histogram of `size` observations. The bin
// width is 1, 2 or 5 times a power of ten, and each edge is the double nearest to its exact decimal
// value.
std::vector<double> edges_around(double least, double most, double size, double narrowest) {
  const double largest = std::max({std::abs(least), std::abs(most), 1e-280});
  const double bins = std::ceil(std::log2(size) + 1);
  const double rough =
      most > least ? std::max({most / bins - least / bins, largest * 1e-14, narrowest}) : largest;
  const int exponent = static_cast<int>(std::floor(std::log10(rough)));
  const Wide unit = Wide::power_of_ten(exponent);
  const double leading = (rough / unit).to_double();
  Wide width = unit * 10;
  for (const auto& [below, times] : {std::pair{7.0, 5}, {2.8, 2}, {1.4, 1}}) {
    if (leading < below) width = unit * times;
  }
  Wide index = floor(least / width);
  if (((index + 1) * width).to_double() <= least) index += 1;
  std::vector<double> edges{(index * width).to_double()};
  while (edges.back() <= most) edges.push_back(((index += 1) * width).to_double());
  return edges;
}

}  // namespace

Histogram histogram_of(const Ordered& values) {
  if (values.entries().empty()) return {};
  const double least = values.entries().front().first;
  const double most = values.entries().back().first;
  if (!std::isfinite(4 * (std::abs(least) + std::abs(most)))) return {};
  const bool is_whole = std::ranges::all_of(values.entries(), [](const Ordered::Entry& entry) {
    return entry.first == std::floor(entry.first);
  });
  Histogram result{.edges = edges_around(least, most, values.size(), is_whole ? 1 : 0)};
  result.counts.resize(result.edges.size() - 1);
  std::vector<double>& box = result.box;
  box = {0, values.quantile(0.25), values.quantile(0.5), values.quantile(0.75), 0};
  box.front() = box[1];
  box.back() = box[3];
  const double reach = 1.5 * (box[3] - box[1]) * (1 + 1e-12);
  std::size_t bin = 0;
  for (const Ordered::Entry& entry : values.entries()) {
    const double value = entry.first;
    while (value >= result.edges[bin + 1]) ++bin;
    result.counts[bin] += values.count_of(entry);
    if (value >= box[1] - reach && value <= box[3] + reach) {
      box.front() = std::min(box.front(), value);
      box.back() = std::max(box.back(), value);
    } else if (result.outliers.empty() ||
               value - result.outliers.back() > (most - least) / outliers_told_apart) {
      result.outliers.push_back(value);
    }
  }
  return result;
}

}  // namespace sumsq
