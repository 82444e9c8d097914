// Dispatches the operations whose code is in later.wasm, the module that is downloaded on demand.
#include "wasm/perform.hpp"

namespace sumsq::wasm {

val perform_later(Workspace& workspace, const std::string& name, const val& request) {
  val outcome;
  each_later_operation([&](const char* candidate, auto member) {
    if (name == candidate) outcome = perform(workspace, member, request);
  });
  return outcome;
}

}  // namespace sumsq::wasm
