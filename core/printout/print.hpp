// Prints a fit in another program's layout.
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

/// Prints the fit as the requested program would, without the figures that we do not compute.
/// Refuses a model that the program cannot fit, or for which it defines its figures differently.
std::vector<Piece> print_fit(Study& study, const PrintRequest& request);

}  // namespace sumsq
