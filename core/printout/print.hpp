#pragma once

#include <string>
#include <vector>

#include "core/printout/page.hpp"
#include "core/steps/working.hpp"

namespace sumsq {

struct PrintRequest {
  Program program;
  std::string language;
};

/// A fit as that program prints it, less the figures that we do not compute. Refuses a model that
/// the program could not have fitted, or for which its figures differ from ours.
std::vector<Piece> print_fit(Study& study, const PrintRequest& request);

}  // namespace sumsq
