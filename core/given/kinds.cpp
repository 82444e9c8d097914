// The kinds of quantity that only an exercise without data has. Their formulas are in
// relations.cpp.
#include "core/steps/kind.hpp"

namespace sumsq::kind {
namespace {

const Kind variance_x({"varianceX", Named::plainly});
const Kind variance_y({"varianceY", Named::plainly});
const Kind covariance_xy({"covarianceXY", Named::plainly});

const Kind new_y({"newY", Named::by_new_row, Rounded::as_typed});
const Kind new_residual({"newResidual", Named::by_new_row});

const Kind claimed_value({"claimedValue", Named::by_term, Rounded::as_typed});
const Kind claim_t({"claimT", Named::by_term});
const Kind claim_p({"claimP", Named::by_term, Rounded::probability});
const Kind claim_critical({"claimCritical", Named::plainly});

const Kind smaller_r_squared({"smallerRSquared", Named::plainly, Rounded::proportion});
const Kind smaller_df({"smallerDf", Named::plainly});

const Kind term_df({"termDf", Named::by_term});
const Kind term_ss({"termSs", Named::by_term});
const Kind term_ms({"termMs", Named::by_term});
const Kind term_f({"termF", Named::by_term});
const Kind term_p({"termP", Named::by_term, Rounded::probability});

}  // namespace
}  // namespace sumsq::kind
