// The Embind entry points of the WebAssembly module. JavaScript calls every operation by name
// through `Workspace.ask`.
#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <malloc.h>

#include "core/progress.hpp"
#include "wasm/perform.hpp"

namespace sumsq::wasm {

EM_JS(void, set_number, (emscripten::EM_VAL object, emscripten::EM_VAL key, double value),
      { Emval.toValue(object)[Emval.toValue(key)] = Number.isNaN(value) ? null : value; });

namespace {

val ask(Workspace& workspace, const std::string& name, const val& request) {
  val outcome;
  each_first_operation([&](const char* candidate, auto member) {
    if (name == candidate) outcome = perform(workspace, member, request);
  });
  return outcome.isUndefined() ? perform_later(workspace, name, request) : outcome;
}

void listen(const val& listener) {
  progress_listener = [listener](Stage stage, double share) { listener(to_js(stage), share); };
}

std::size_t bytes_in_use() { return mallinfo().uordblks; }

}  // namespace

EMSCRIPTEN_BINDINGS(sumsq) {
  emscripten::function("bytesInUse", &bytes_in_use);
  emscripten::function("listen", &listen);
  emscripten::class_<Workspace>("Workspace").constructor<>().function("ask", &ask);
}

}  // namespace sumsq::wasm
