#include "core/selection/selection.hpp"

#include <algorithm>

#include "core/inference/significance.hpp"
#include "core/inference/summary.hpp"
#include "core/issue.hpp"
#include "core/limits.hpp"

namespace sumsq {
namespace {

// Returns whether every category keeps the same dummy variables in every sub-model. A category
// omits its reference level only because another term covers that level. If the other term could be
// dropped first, the remaining formula would stand for different columns than those we fitted.
bool has_stable_coding(const Frame& frame) {
  const std::vector<Term>& terms = frame.formula.terms;
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    for (const std::size_t variable : *term) {
      if (!frame.categories().contains(variable)) continue;
      Term rest = *term;
      std::erase(rest, variable);
      const auto holds_rest = [&](const Term& other) { return is_margin_of(rest, other); };
      const bool is_borrowed = !rest.empty() && !std::ranges::contains(terms, rest) &&
                               std::any_of(terms.begin(), term, holds_rest);
      if (is_borrowed || !frame.formula.intercept) return false;
    }
  }
  return true;
}

void check_selectable(const Model& model, Selecting method, Criterion by) {
  const auto need = [](bool holds, Need what, std::size_t most = 0) {
    if (!holds) throw Refusal(issue::Unsuited{what, most});
  };
  need(!model.design.frame->formula.terms.empty(), Need::terms);
  need(method != Selecting::subsets || by != Criterion::p, Need::criterion);
  need(has_stable_coding(*model.design.frame), Need::stable_coding);
  need(model.design.regressors().size() <= limits::coefficients_selected, Need::fewer_coefficients,
       limits::coefficients_selected);
  need(!model.ss_total().is_zero() && (method != Selecting::backward || model.df_residual() > 0),
       Need::residuals);
}

SubModelFit fit_of(const Model& model, const Subset& subset) {
  const Formula& formula = model.design.frame->formula;
  SubModelFit result{.coefficients = subset.fit.rank};
  std::string right = formula.intercept ? "" : "0";
  for (const std::size_t term : subset.terms) {
    result.terms.push_back(formula.label(formula.terms[term]));
    result.names.push_back(formula.label(formula.terms[term], Spelling::reader));
    right += (right.empty() ? "" : " + ") + result.terms.back();
  }
  result.formula = formula.label({0}) + " ~ " + (right.empty() ? "1" : right);
  Wide ss = Wide(subset.fit.share) * model.ss_total();
  if (subset.terms.empty()) ss = model.ss_total();
  if (subset.fit.rank == model.basis.rank()) ss = model.ss_residual();
  const Summary summary = summarize_part(model, subset.fit.rank, ss);
  result.ss_residual = ss;
  result.r_squared = summary.r_squared;
  result.adj_r_squared = summary.adj_r_squared;
  result.aic = summary.aic;
  result.bic = summary.bic;
  result.cp = model.df_residual() == 0 ? Reason::no_residual_df : Reason::perfect_fit;
  if (!model.ss_residual().is_zero())
    result.cp = ss / model.ss_residual() * model.df_residual() - model.n() + 2 * subset.fit.rank;
  return result;
}

void add_step(SubModelFit& to, const SubModelFit& from) {
  const auto only_in = [](const SubModelFit& a,
                          const SubModelFit& b) -> std::optional<std::string> {
    const auto term = std::ranges::mismatch(a.terms, b.terms).in1;
    if (a.terms.size() < b.terms.size()) return std::nullopt;
    return a.names[term - a.terms.begin()];
  };
  to.added = only_in(to, from);
  to.removed = only_in(from, to);
}

}  // namespace

Selection select_terms(const Model& model, Selecting method, Criterion by) {
  check_selectable(model, method, by);
  const SweptCrossProducts all(model);
  const bool is_path = method != Selecting::subsets;
  std::vector<Subset> subsets = is_path ? stepwise_path(model, all, method, by)
                                        : best_subsets(model.design.frame->formula.terms, all);
  // A model with as many coefficients as observations fits any data perfectly, so it gets the worst
  // score.
  const auto score = [&](const Subset& subset) {
    return subset.fit.rank == model.n() ? HUGE_VAL : criterion_of(subset.fit, model.n(), by);
  };
  // In a best-subsets search, the model with no terms is a candidate too, but it is listed only if
  // it wins.
  if (const Subset empty{{}, all.sweep({}, {}).fit()};
      !is_path && score(empty) <= score(std::ranges::min(subsets, {}, score)))
    subsets.insert(subsets.begin(), empty);
  Selection result{method, by};
  for (std::size_t i = 0; i < subsets.size(); ++i) {
    SubModelFit& fit = result.models.emplace_back(fit_of(model, subsets[i]));
    if (!is_path || i == 0) continue;
    add_step(fit, result.models[i - 1]);
    fit.f = partial_f(subsets[i - 1].fit, subsets[i].fit, model.n());
    fit.p = partial_p(subsets[i - 1].fit, subsets[i].fit, model.n());
    fit.log10_p = log10_of(fit.p);
  }
  result.chosen_index =
      is_path ? subsets.size() - 1 : std::ranges::min_element(subsets, {}, score) - subsets.begin();
  result.chosen = result.models[result.chosen_index].terms;
  return result;
}

}  // namespace sumsq
