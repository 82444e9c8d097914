#include "core/steps/plan.hpp"

#include <algorithm>
#include <map>

namespace sumsq {
namespace {

constexpr std::size_t most_rows_in_full = 20;
// Nobody works a longer table in fractions.
constexpr std::size_t most_rows_for_fractions = 30;
constexpr std::size_t leading_rows = 8;

Shape shape_of(const Model& model) {
  if (model.df_model() == 1) return model.has_intercept() ? Shape::line : Shape::origin;
  return model.df_model() == 0 && model.has_intercept() ? Shape::mean : Shape::matrix;
}

}  // namespace

Plan plan_for(const Model& model) {
  Plan plan{shape_of(model), model.rows() <= most_rows_for_fractions, model.basis.columns()};
  const std::vector<std::uint32_t>& kept = model.design.frame->kept();
  const std::size_t leading = kept.size() <= most_rows_in_full ? kept.size() - 1 : leading_rows;
  for (std::size_t i = 0; i < leading; ++i) plan.rows.push_back(kept[i] + 1);
  plan.rows.push_back(kept.back() + 1);

  std::map<const Column*, std::size_t> uses;
  const std::vector<DesignColumn>& columns = model.design.columns;
  for (const std::size_t term : plan.terms) {
    // The levels of one category are one use of its column.
    const bool repeats =
        term > 0 && columns[term].is_indicator && columns[term - 1].term == columns[term].term;
    for (const Column* source : columns[term].sources) uses[source] += repeats ? 0 : 1;
  }
  for (const std::size_t term : plan.terms) {
    const auto is_shared = [&](const Column* source) { return uses[source] > 1; };
    if (std::ranges::any_of(columns[term].sources, is_shared)) plan.entangled.push_back(term);
  }
  return plan;
}

}  // namespace sumsq
