#include "core/diagnostics/curves.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <ranges>

#include "core/diagnostics/thinning.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/own_units.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_groups = 8;
constexpr double half_bar = 0.3;
constexpr int segments = 60;
constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

const Column* only_numeric_column(const Frame& frame) {
  std::vector<Term> numeric;
  std::vector<Term> grouping;
  for (const Term& term : frame.formula.terms) {
    for (const std::size_t index : term) {
      const auto category = frame.categories().find(index);
      if (category == frame.categories().end()) {
        numeric.push_back({index});
      } else if (!category->second->is_condition()) {
        grouping.push_back({index});
      }
    }
  }
  const std::vector<const Column*> columns = frame.columns_in(numeric);
  const bool is_one = columns.size() == 1 && !frame.has_gaps() && !frame.reads_words(*columns[0]) &&
                      !std::ranges::contains(frame.columns_in(grouping), columns[0]);
  return is_one ? columns[0] : nullptr;
}

bool has_only_categories(const Frame& frame) {
  return !frame.categories().empty() &&
         std::ranges::all_of(frame.formula.terms | std::views::join,
                             [&](std::size_t index) { return frame.categories().contains(index); });
}

std::pair<double, double> reach_of(const std::vector<double>& x, const std::vector<double>& new_x) {
  auto [least, most] = std::ranges::minmax(x);
  for (const double value : new_x) {
    least = std::fmin(least, value);
    most = std::fmax(most, value);
  }
  return {least, most};
}

// Groups the rows of the fit by their combination of category levels. Returns an empty map if there
// are more than `most_groups` groups.
std::map<std::vector<std::uint16_t>, std::vector<std::size_t>> groups_of(const Frame& frame) {
  std::map<std::vector<std::uint16_t>, std::vector<std::size_t>> groups;
  std::vector<std::uint16_t> key;
  if (frame.categories().empty())
    return {{key, std::ranges::to<std::vector>(std::views::iota(0UZ, frame.kept().size()))}};
  for (std::size_t i = 0; i < frame.kept().size(); ++i) {
    key.clear();
    for (const auto& entry : frame.categories()) key.push_back(entry.second->codes()[i]);
    groups[key].push_back(i);
    if (groups.size() > most_groups) return {};
  }
  return groups;
}

struct Heights {
  std::vector<double> observed;
  std::vector<double> fitted;
  Figure Prediction::* along = &Prediction::fit;
};

void trace(Curve& curve, const Predictor& predictor, Point point, const Column* across,
           std::pair<double, double> reach, Figure Prediction::* along) {
  const auto [least, most] = reach;
  for (int i = 0; i <= segments; ++i) {
    curve.x.push_back(std::lerp(least, most, static_cast<double>(i) / segments));
    if (across != nullptr) point.values[across].number = {curve.x.back()};
    const Prediction prediction = predictor.at(point);
    curve.fit.push_back((prediction.*along).or_nan());
    curve.mean_lower.push_back(prediction.mean_lower.or_nan());
    curve.mean_upper.push_back(prediction.mean_upper.or_nan());
    curve.new_lower.push_back(prediction.new_lower.or_nan());
    curve.new_upper.push_back(prediction.new_upper.or_nan());
  }
}

Curves curves_through(const Model& model, const Margins& margins, const NewRows& new_rows,
                      const Heights& heights) {
  const Frame& frame = *model.design.frame;
  const Column* across = only_numeric_column(frame);
  if (across == nullptr && !has_only_categories(frame)) return {};
  Curves result;
  if (across != nullptr) result = {across->name, across->kind == ColumnKind::date};
  for (std::size_t row = 0; row < new_rows.size(); ++row) {
    const std::optional<Point> point = new_rows[row].point;
    result.new_x.push_back(point && across != nullptr ? point->values.at(across).number.hi
                                                      : undefined);
  }

  const Predictor predictor(model, margins);
  for (const auto& [levels, members] : groups_of(frame)) {
    const auto place = static_cast<double>(result.curves.size());
    Curve& curve = result.curves.emplace_back();
    for (auto code = levels.begin(); const auto& entry : frame.categories()) {
      curve.group.append(curve.group.empty() ? "" : ", ").append(entry.second->levels()[*code++]);
    }
    std::vector<double> x;
    std::vector<double> y;
    for (const std::size_t i : members) {
      x.push_back(across == nullptr ? place : across->numbers.values()[frame.kept()[i]]);
      y.push_back(heights.observed[i]);
    }
    for (const auto [i, count] : points_to_draw(x, y)) {
      curve.point_count.push_back(count);
      curve.point_x.push_back(x[i]);
      curve.point_y.push_back(y[i]);
      curve.point_fitted.push_back(heights.fitted[members[i]]);
    }
    // All the rows of a group have the same category levels, so its first row can supply them for
    // predicting along the curve.
    Point point;
    const std::size_t row = frame.kept()[members[0]];
    for (const Column* column : frame.predictor_columns()) {
      point.values[column] = {column->numbers.precise(row), frame.table.cell_text(row, *column)};
    }
    const auto [least, most] = across == nullptr ? std::pair{place - half_bar, place + half_bar}
                                                 : reach_of(x, result.new_x);
    trace(curve, predictor, point, across, {least, most}, heights.along);
  }
  return result;
}

}  // namespace

Curves make_curves(const Model& model, const Margins& margins, const NewRows& new_rows) {
  if (only_numeric_column(*model.design.frame) == nullptr &&
      !has_only_categories(*model.design.frame))
    return {};
  return curves_through(
      model, margins, new_rows,
      {row_column(model, &RowValues::observed), row_column(model, &RowValues::fitted)});
}

Curves curves_in_own_units(const Model& model) {
  const std::optional<Logarithm> logarithm = model.design.frame->logarithm(0);
  if (!logarithm) return make_curves(model, {});
  const BackTransform back_transform(model, *logarithm);
  Heights heights{.along = &Prediction::median};
  RowEvaluator(model).each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    heights.observed.push_back(back_transform.observed(i, row).hi);
    heights.fitted.push_back(back_transform.fitted(row).hi);
  });
  return curves_through(model, {}, {}, heights);
}

}  // namespace sumsq
