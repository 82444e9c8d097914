#include "core/inference/nested.hpp"

#include <algorithm>
#include <memory>

#include "core/inference/coefficients.hpp"
#include "core/inference/significance.hpp"
#include "core/numeric/symmetric.hpp"

namespace sumsq {
namespace {

struct SubModel {
  Wide residual_ss;
  std::size_t rank;
};

// Returns the residual sum of squares and the rank of the model with `terms` removed. Usually no
// refit is needed, because the sum rises by bᵀC⁻¹b, where b holds the removed coefficients and C is
// their block of (XᵀX)⁻¹. The model is refitted if many columns are removed, or if removing them
// makes an aliased column estimable.
SubModel without(const Model& model, const std::vector<std::size_t>& terms) {
  std::vector<std::size_t> staying;
  std::vector<std::size_t> going;
  std::vector<Wide> coefficients;
  for (const std::size_t column : model.design.regressors()) {
    const std::optional<std::size_t> term = model.design.columns[column].term;
    const std::optional<std::size_t> position = model.basis.position_of(column);
    if (!term || !std::ranges::contains(terms, *term)) {
      staying.push_back(column);
    } else if (position) {
      going.push_back(*position);
      coefficients.push_back(model.fit.coefficients[*position]);
    }
  }
  const bool brings_back = std::ranges::any_of(model.basis.aliases(), [&](const Alias& alias) {
    return std::ranges::contains(staying, alias.column) &&
           std::ranges::any_of(going, [&](std::size_t j) { return alias.involves(j); });
  });
  if (!brings_back && !model.basis.is_large_part(going.size())) {
    const SymmetricMatrix block(going.size(), [&](std::size_t j, std::size_t k) {
      return model.basis.inverse(going[j], going[k]);
    });
    if (!block.singular())
      return {model.ss_residual() + block.inverse_form(coefficients),
              model.basis.rank() - going.size()};
  }
  const Basis basis(model.design, model.products, staying);
  return {basis.project(model.design.response()).residual_ss, basis.rank()};
}

NestedTest test_for(const Model& model, std::size_t term) {
  const Formula& formula = model.design.frame->formula;
  return {.term = formula.label(formula.terms[term]),
          .name = formula.label(formula.terms[term], Spelling::reader),
          .error_ss = model.ss_residual(),
          .error_df = model.df_residual()};
}

// Tests the addition of `term` to a model that has all the other terms except those in `absent`.
NestedTest test_given_rest(const Model& model, std::size_t term, std::vector<std::size_t> absent) {
  NestedTest test = test_for(model, term);
  const SubModel larger =
      absent.empty() ? SubModel{model.ss_residual(), model.basis.rank()} : without(model, absent);
  absent.push_back(term);
  const SubModel smaller = without(model, absent);
  for (std::size_t other = 0; other < model.design.frame->formula.terms.size(); ++other) {
    if (!std::ranges::contains(absent, other)) test.given.push_back(other);
  }
  test.smaller_ss = smaller.residual_ss;
  test.larger_ss = larger.residual_ss;
  test.df = larger.rank - smaller.rank;
  test.complete(model);
  return test;
}

}  // namespace

std::vector<NestedTest> in_order(const Model& model) {
  const std::size_t terms = model.design.frame->formula.terms.size();
  // Entry t is the number of non-aliased design columns that belong to the intercept and the first
  // t terms.
  std::vector<std::size_t> ends;
  for (std::size_t term = 0; term <= terms; ++term) {
    ends.push_back(std::ranges::count_if(model.basis.columns(), [&](std::size_t column) {
      return model.design.columns[column].term < term;
    }));
  }
  const std::vector<Wide> sequential_ss = model.basis.sequential_ss(model.design.response(), ends);
  std::vector<NestedTest> tests(terms);
  Wide left = model.ss_residual();
  for (std::size_t term = terms; term-- > 0;) {
    NestedTest& test = tests[term] = test_for(model, term);
    for (std::size_t before = 0; before < term; ++before) test.given.push_back(before);
    test.df = ends[term + 1] - ends[term];
    test.larger_ss = left;
    if (sequential_ss[term + 1] > square(model.fit.bound.radius())) left += sequential_ss[term + 1];
    test.smaller_ss = left;
    test.complete(model);
  }
  return tests;
}

void NestedTest::complete(const Model& model) {
  const Wide gain = smaller_ss.value() - larger_ss.value();
  const bool is_negligible = gain <= square(model.fit.bound.radius()) ||
                             gain <= square(relative_error) * smaller_ss.value();
  ss = is_negligible || df == 0 ? 0 : gain;
  if (df == 0) {
    f = Reason::aliased;
  } else if (error_df == 0) {
    f = Reason::no_residual_df;
  } else if (error_ss.value().is_zero()) {
    f = zero_error_reason(model);
  } else {
    f = ss.value() / df / (error_ss.value() / error_df);
  }
  p = p_value(f, df, error_df);
  log10_p = log10_of(p);
}

Anova analyse_terms(const Model& model) {
  const Frame& frame = *model.design.frame;
  const std::vector<Term>& terms = frame.formula.terms;
  // Type III tests need a refit with sum-to-zero coding only if the coding affects them. It does if
  // a category is in an interaction, or if there are several categories and no intercept.
  const bool crossed = std::ranges::any_of(terms, [&](const Term& term) {
    return term.size() > 1 && std::ranges::any_of(term, [&](std::size_t index) {
             return frame.categories().contains(index);
           });
  });
  const bool recode = crossed || (!model.has_intercept() && frame.categories().size() > 1);
  const auto recoded =
      recode ? std::make_unique<Model>(Design(model.design.frame, Coding::sum_to_zero)) : nullptr;

  Anova anova{in_order(model)};
  for (std::size_t term = 0; term < terms.size(); ++term) {
    std::vector<std::size_t> containing;
    for (std::size_t other = 0; other < terms.size(); ++other) {
      if (other != term && std::ranges::includes(terms[other], terms[term]))
        containing.push_back(other);
    }
    anova.type_ii.push_back(test_given_rest(model, term, containing));
    anova.type_iii.push_back(recoded || !containing.empty()
                                 ? test_given_rest(recoded ? *recoded : model, term, {})
                                 : anova.type_ii.back());
    // A Type III test of a main effect averages over the levels of the other categories. That
    // average is undefined if some combination of levels has no observations.
    if (crossed && !containing.empty() && !model.basis.aliases().empty())
      anova.type_iii.back().leave_undefined(Reason::empty_cell);
  }
  return anova;
}

}  // namespace sumsq
