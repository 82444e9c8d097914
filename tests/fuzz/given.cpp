// Any exercise is either solved or refused, and so is any answer to it.
#include <cstdint>

#include "core/check/check.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sumsq;
  const GivenRequest request{std::string(data, data + size)};
  const Deduction deduction = solve(request);
  recognise(request);
  if (deduction.issue) return 0;
  if (!deduction.steps.empty())
    check_given({request, deduction.steps.back().step.result.id, "1.25"});
  for (const Piece& piece : deduction.printout.value_or(FilledPrintout{}).pieces) {
    if (!piece.id || piece.origin == Origin::given) continue;
    explain_given({request, *piece.id});
    break;
  }
  return 0;
}
