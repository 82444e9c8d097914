#include "core/diagnostics/inflation.hpp"

#include <algorithm>

#include "core/numeric/symmetric.hpp"

namespace sumsq {
namespace {

// Returns the determinant of one term's diagonal block of (XᵀX)⁻¹, or nothing if that block is
// numerically singular. `own` lists the positions of the term's columns among the non-aliased
// columns of X.
std::optional<Wide> determinant_in_inverse(const Model& model, std::span<const std::size_t> own) {
  const Basis& basis = model.basis;
  if (basis.is_large_part(own.size())) {
    std::vector<std::size_t> rest;
    for (std::size_t j = 0; j < basis.rank(); ++j) {
      if (!std::ranges::binary_search(own, j)) rest.push_back(basis.columns()[j]);
    }
    return Basis(model.design, model.products, rest).determinant() / basis.determinant();
  }
  const SymmetricMatrix block(
      own.size(), [&](std::size_t j, std::size_t k) { return basis.inverse(own[j], own[k]); });
  return block.singular() ? std::nullopt : std::optional(block.determinant());
}

}  // namespace

std::vector<Inflation> inflation_factors(const Model& model) {
  const Formula& formula = model.design.frame->formula;
  const std::vector<std::size_t>& columns = model.basis.columns();
  // Columns are centred whenever the model spans a constant, even without an intercept. Otherwise,
  // in y ~ 0 + group + x, the dummy variables would look collinear with any x whose mean is far
  // from 0.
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
    // A term that takes part in an exact linear dependency has an infinite VIF, whichever column of
    // the dependency was dropped.
    const bool dependent = std::ranges::any_of(model.basis.aliases(), [&](const Alias& alias) {
      return is_own(alias.column) ||
             std::ranges::any_of(own, [&](std::size_t j) { return alias.involves(j); });
    });
    if (dependent) {
      if (!own.empty()) row.gvif = Reason::empty_cell;
      continue;
    }
    std::vector<std::size_t> block;
    if (is_centred) block.push_back(Design::ones);
    for (const std::size_t j : own) block.push_back(columns[j]);
    const Basis spread(model.design, model.products, block);
    if (!spread.aliases().empty() && !model.has_intercept()) row.gvif = Reason::no_intercept;
    const std::optional<Wide> inverse = determinant_in_inverse(model, own);
    if (!spread.aliases().empty() || !inverse) continue;
    row.spread = spread.determinant() / (is_centred ? model.total_weight() : 1);
    row.inverse = *inverse;
    row.gvif = row.spread.value() * *inverse;
  }
  return result;
}

}  // namespace sumsq
