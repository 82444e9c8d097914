#include "core/diagnostics/inflation.hpp"

#include <algorithm>

#include "core/numeric/symmetric.hpp"

namespace sumsq {

std::vector<Inflation> inflation_factors(const Model& model) {
  const Formula& formula = model.design.frame->formula;
  const std::vector<std::size_t>& columns = model.basis.columns();
  // Levels that stand in for the intercept must not count as overlap with every other term.
  const bool is_centred = model.spans_constant();
  std::vector<Inflation> result;
  for (std::size_t term = 0; term < formula.terms.size(); ++term) {
    const auto is_own = [&](std::size_t column) {
      return model.design.columns[column].term == term;
    };
    std::vector<std::size_t> own;
    for (std::size_t j = 0; j < columns.size(); ++j) {
      if (is_own(columns[j])) own.push_back(j);
    }
    Inflation& row =
        result.emplace_back(formula.label(formula.terms[term]),
                            formula.label(formula.terms[term], Spelling::reader), own.size());
    // A term in an exact dependency is inflated without bound, whichever of its columns was
    // dropped.
    const bool dependent = std::ranges::any_of(model.basis.aliases(), [&](const Alias& alias) {
      return is_own(alias.column) || std::ranges::any_of(own, [&](std::size_t j) {
               return j < alias.multiples.size() && !alias.multiples[j].is_zero();
             });
    });
    if (dependent) {
      if (!own.empty()) row.gvif = Reason::empty_cell;
      continue;
    }
    const Symmetric spread(own.size(), [&](std::size_t j, std::size_t k) {
      const std::size_t a = columns[own[j]];
      const std::size_t b = columns[own[k]];
      return model.products(a, b) - (is_centred ? model.sum(a) * model.mean(b) : 0);
    });
    const Symmetric inverse(own.size(), [&](std::size_t j, std::size_t k) {
      return model.basis.inverse(own[j], own[k]);
    });
    if (spread.singular() && !model.has_intercept()) row.gvif = Reason::no_intercept;
    if (spread.singular() || inverse.singular()) continue;
    row.spread = spread.determinant();
    row.inverse = inverse.determinant();
    row.gvif = row.spread.value() * row.inverse.value();
  }
  return result;
}

}  // namespace sumsq
