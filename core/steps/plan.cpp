#include "core/steps/plan.hpp"

namespace sumsq {
namespace {

// Exact fractions are offered only up to this many rows, because nobody works through a longer
// table in fractions by hand.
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
  return plan;
}

}  // namespace sumsq
