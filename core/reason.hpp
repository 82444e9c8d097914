// The reasons why a statistic can be undefined, which are shown to the user in place of its value.
#pragma once

#include <boost/describe/enum.hpp>

namespace sumsq {

/// The reason why a statistic has no value. lib/languages has a phrase for each.
BOOST_DEFINE_ENUM_CLASS(Reason, aliased, no_residual_df, perfect_fit, constant_response,
                        no_predictors, no_intercept, out_of_range, absent, leverage_one,
                        others_fit_perfectly, empty_cell, other_response, not_nested, same_model,
                        missing, no_value, not_estimable, no_repeats, saturated, no_pure_error,
                        equal_residuals, size_for_shapiro, not_given, beyond_precision, new_level,
                        zero_response, zero_weight, not_linear, not_positive, too_few_rows,
                        too_large, not_ordered, same_order, flat, unknown_weight, weighted, unread,
                        constant_column, no_constant, worse_than_mean)

}  // namespace sumsq
