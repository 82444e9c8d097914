// Forward, backward and stepwise selection, with the criteria and partial F tests that guide them.
#pragma once

#include <boost/describe/enum.hpp>
#include <vector>

#include "core/numeric/figure.hpp"
#include "core/selection/subsets.hpp"

namespace sumsq {

/// The method of variable selection. `backward` starts from the full model, and `forward` and
/// `stepwise` start with no terms.
BOOST_DEFINE_ENUM_CLASS(Selecting, subsets, forward, backward, stepwise)
/// The criterion for comparing models. With `p`, a term enters if its p-value is below 0.05 and
/// leaves if it is above 0.10, as in SPSS.
BOOST_DEFINE_ENUM_CLASS(Criterion, aic, bic, p)

/// Returns the partial F statistic for two nested models, which may be given in either order.
Figure partial_f(const PartialFit& a, const PartialFit& b, std::size_t n);
Figure partial_p(const PartialFit& a, const PartialFit& b, std::size_t n);

/// Returns the model's AIC or BIC, omitting a constant that is the same for all sub-models.
double criterion_of(const PartialFit& fit, std::size_t n, Criterion by);

/// Runs a stepwise search. Returns the models visited, from the starting model to the one that no
/// step improves.
std::vector<Subset> stepwise_path(const Model& model, const SweptCrossProducts& all,
                                  Selecting direction, Criterion by);

}  // namespace sumsq
