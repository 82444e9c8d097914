#pragma once

#include <string>
#include <vector>

#include "core/issue.hpp"

namespace sumsq {

/// Takes out of `line` each hypothesis, such as "H1: β1 > 1", and each sign, such as "r < 0". They
/// are added to `found`, if there is one, whose names of terms they may use. Refuses a hypothesis
/// that it cannot read.
void take_claims(std::string& line, std::vector<Stated>* found);

}  // namespace sumsq
