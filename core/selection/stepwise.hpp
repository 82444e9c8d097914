#pragma once

#include <boost/describe/enum.hpp>
#include <vector>

#include "core/numeric/figure.hpp"
#include "core/selection/subsets.hpp"

namespace sumsq {

/// Backward starts from every term, and the other two paths from none.
BOOST_DEFINE_ENUM_CLASS(Selecting, subsets, forward, backward, stepwise)
/// By p, a term enters below 0.05 and leaves above 0.10, as in SPSS.
BOOST_DEFINE_ENUM_CLASS(Criterion, aic, bic, p)

/// The F of what one of two nested models adds to the other.
Figure partial_f(const PartialFit& a, const PartialFit& b, std::size_t n);
Figure partial_p(const PartialFit& a, const PartialFit& b, std::size_t n);

/// AIC or BIC, up to a constant.
double criterion_of(const PartialFit& fit, std::size_t n, Criterion by);

/// The models on the way, from the first to the one that no step improves.
std::vector<Subset> walk(const Model& model, const Remainder& all, Selecting direction,
                         Criterion by);

}  // namespace sumsq
