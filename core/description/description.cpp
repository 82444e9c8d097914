#include "core/description/description.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <memory>

#include "core/design/lookup.hpp"
#include "core/diagnostics/thinning.hpp"
#include "core/fit/model.hpp"
#include "core/limits.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_levels_counted = 30;

using Columns = std::vector<const Column*>;

// Builds a design matrix with `columns` as its predictors, on the rows where none of them is
// missing. A design must have a response, so the first column stands in as one, but nothing is
// fitted.
Design design_of(const Table& table, const FrameOptions& options, const Columns& columns) {
  Formula formula{.variables = {{Syntax::Kind::number, "1"}}};
  if (!columns.empty()) formula.variables[0] = {.text = columns[0]->name};
  for (const Column* column : columns) {
    formula.terms.push_back({formula.variables.size()});
    formula.variables.push_back({.text = column->name});
  }
  return Design(std::make_shared<const Frame>(table, std::move(formula), options));
}

std::vector<double> values_in(const Column& column, const Design& design) {
  std::vector<double> values;
  values.reserve(design.rows());
  for (const std::uint32_t row : design.frame->kept())
    values.push_back(column.numbers.values()[row]);
  return values;
}

/// The means and the centred sums of squares and products of a design's predictors. Index 0 is the
/// first predictor, and not the column of ones.
class Moments {
 public:
  explicit Moments(const Design& design) : products_(design) {}

  Wide size() const { return products_(Design::ones, Design::ones); }
  Wide mean(std::size_t j) const {
    const Wide sum = products_(Design::ones, j + 1);
    const bool is_negligible = square(sum / relative_error) <= size() * products_(j + 1, j + 1);
    return is_negligible ? 0 : sum / size();
  }
  Wide centred(std::size_t j, std::size_t k) const {
    const Wide sum = products_(j + 1, k + 1) - size() * mean(j) * mean(k);
    const Wide lengths = sqrt(products_(j + 1, j + 1) * products_(k + 1, k + 1));
    return abs(sum) <= square(Wide(relative_error)) * lengths ? 0 : sum;
  }

  Correlation correlation(std::size_t j, std::size_t k) const {
    const Wide spreads = centred(j, j) * centred(k, k);
    const auto n = static_cast<std::size_t>(std::llround(size().to_double()));
    if (spreads.is_zero()) return {Reason::constant_column, n};
    const Wide r = centred(j, k) / sqrt(spreads);
    return {abs(r) <= relative_error ? 0 : r, n};
  }

 private:
  CrossProducts products_;
};

ColumnSummary summary_of(const Column& column, const Design& all, const FrameOptions& options) {
  const Table& table = all.frame->table;
  ColumnSummary result{column.name, label_of(column.name)};
  for (std::size_t i = 0; i < all.rows(); ++i) {
    (table.is_missing(all.frame->kept()[i], column) ? result.missing : result.n) +=
        static_cast<std::size_t>(all.count(i));
  }
  const std::array quartiles{&result.min, &result.first_quartile, &result.median,
                             &result.third_quartile, &result.max};
  if (result.n == 0) {
    result.mean = result.sd = Reason::missing;
    for (Figure* quartile : quartiles) *quartile = Reason::missing;
    return result;
  }
  std::optional<Design> design;
  try {
    design = design_of(table, options, {&column});
  } catch (const Refusal&) {
    // A mistyped or ambiguous cell leaves this column without statistics, but must not stop the
    // other columns. The cell is reported when a model uses the column.
    return result;
  }
  const Moments moments(*design);
  result.mean = moments.mean(0);
  result.sd =
      result.n > 1 ? Figure(sqrt(moments.centred(0, 0) / (result.n - 1))) : Reason::too_few_rows;
  const Ordered order(*design, values_in(column, *design));
  for (std::size_t i = 0; i < quartiles.size(); ++i) {
    *quartiles[i] = order.place(static_cast<double>(i) / 4).between([&](std::size_t index) {
      return Wide(column.numbers.precise(design->frame->kept()[index]));
    });
  }
  result.histogram = histogram_of(order);
  return result;
}

CategorySummary counts_of(const Column& column, const Design& all) {
  const Table& table = all.frame->table;
  CategorySummary result{column.name};
  std::map<std::string, double> counts;
  for (std::size_t i = 0; i < all.rows(); ++i) {
    const std::size_t row = all.frame->kept()[i];
    if (table.is_missing(row, column)) {
      result.missing += static_cast<std::size_t>(all.count(i));
    } else {
      counts[table.cell_text(row, column)] += all.count(i);
    }
  }
  result.distinct = counts.size();
  for (const auto& [level, count] : counts) result.levels.push_back({level, count});
  if (counts.size() > most_levels_counted) {
    std::ranges::stable_sort(result.levels, std::greater(), &LevelCount::count);
    result.levels.resize(most_levels_counted);
  }
  return result;
}

// Groups the columns by their pattern of missing values, so that the correlations within a group
// need only one pass over the rows.
auto grouped_by_gaps(const Description& result, const Columns& columns, const Design& all) {
  std::map<std::vector<bool>, std::vector<std::size_t>> groups;
  for (std::size_t j = 0; j < columns.size(); ++j) {
    if (!result.columns[j].mean.defined()) continue;
    std::vector<bool> gaps;
    for (std::size_t i = 0; i < all.rows() && result.columns[j].missing > 0; ++i)
      gaps.push_back(std::isnan(columns[j]->numbers.values()[all.frame->kept()[i]]));
    groups[gaps].push_back(j);
  }
  return groups;
}

void correlate(Description& result, const Columns& columns, const Design& all,
               const FrameOptions& options) {
  const auto groups = grouped_by_gaps(result, columns, all);
  result.correlations.assign(columns.size(), std::vector<Correlation>(columns.size()));
  const auto fill = [&](const std::vector<std::size_t>& down,
                        const std::vector<std::size_t>& across) {
    Columns both;
    for (const std::size_t j : down) both.push_back(columns[j]);
    const std::size_t offset = &down == &across ? 0 : down.size();
    for (std::size_t k = 0; k < across.size() && offset > 0; ++k)
      both.push_back(columns[across[k]]);
    std::optional<Moments> moments;
    try {
      moments.emplace(design_of(all.frame->table, options, both));
    } catch (const Refusal&) {
      // No row has values in both groups of columns, so their correlations are undefined.
      moments.reset();
    }
    for (std::size_t j = 0; j < down.size(); ++j) {
      for (std::size_t k = 0; k < across.size(); ++k) {
        result.correlations[down[j]][across[k]] = result.correlations[across[k]][down[j]] =
            moments ? moments->correlation(j, offset + k) : Correlation{Reason::missing};
      }
    }
  };
  for (auto first = groups.begin(); first != groups.end(); ++first) {
    for (auto second = first; second != groups.end(); ++second) fill(first->second, second->second);
  }
}

}  // namespace

FrameOptions options_to_describe(FrameOptions options) {
  if (options.weighting && !options.weighting->frequencies) options.weighting.reset();
  return options;
}

Description describe(const Table& table, const FrameOptions& options) {
  const Design all = design_of(table, options, {});
  Description result;
  Columns numeric;
  for (const Column& column : table.columns) {
    if (column.kind == ColumnKind::text) result.categories.push_back(counts_of(column, all));
    const bool is_count = all.weights && std::ranges::contains(all.weights->sources, &column);
    if (column.kind != ColumnKind::number || is_count) continue;
    result.columns.push_back(summary_of(column, all, options));
    numeric.push_back(&column);
  }
  if (numeric.size() <= limits::correlated_columns) correlate(result, numeric, all, options);
  return result;
}

PairCloud cloud_of_pair(const Table& table, const FrameOptions& options, const std::string& x,
                        const std::string& y) {
  std::vector<double> across;
  std::vector<double> up;
  try {
    const Columns both{&column_named(table, x), &column_named(table, y)};
    const Design design = design_of(table, options, both);
    across = values_in(*both[0], design);
    up = values_in(*both[1], design);
  } catch (const Refusal&) {
    return {};
  }
  PairCloud cloud;
  for (const auto [i, count] : points_to_draw(across, up)) {
    cloud.x.push_back(across[i]);
    cloud.y.push_back(up[i]);
    cloud.count.push_back(count);
  }
  return cloud;
}

}  // namespace sumsq
