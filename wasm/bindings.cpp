#include <emscripten/bind.h>
#include <malloc.h>

#include <functional>
#include <new>

#include "core/progress.hpp"
#include "wasm/conversion.hpp"

namespace sumsq::wasm {
namespace {

// Gives {value} or {issue}: a refusal is data, so the module stays usable after one.
template <class Member>
val perform(Workspace& workspace, Member member, const val& request) {
  using Request = typename Signature<Member>::Request;
  val outcome = val::object();
  try {
    if constexpr (std::is_void_v<Request>) {
      set_field(outcome, "value", to_js((workspace.*member)()));
    } else if constexpr (std::is_pointer_v<Member>) {
      set_field(outcome, "value", to_js(member(from_js<Request>(request))));
    } else {
      set_field(outcome, "value", to_js((workspace.*member)(from_js<Request>(request))));
    }
  } catch (const Refusal& refusal) {
    set_field(outcome, "issue", to_js(refusal.issue()));
  } catch (const std::bad_alloc&) {
    set_field(outcome, "issue", to_js(issue::OutOfMemory{}));
  }
  return outcome;
}

void listen(const val& listener) {
  progress_listener = [listener](Stage stage, double share) { listener(to_js(stage), share); };
}

std::size_t bytes_in_use() { return mallinfo().uordblks; }

}  // namespace

EMSCRIPTEN_BINDINGS(sumsq) {
  emscripten::function("bytesInUse", &bytes_in_use);
  emscripten::function("listen", &listen);
  emscripten::class_<Workspace> workspace("Workspace");
  workspace.constructor<>();
  each_operation([&](const char* name, auto member) {
    workspace.function(
        name, std::function<val(Workspace&, val)>([=](Workspace& self, const val& request) {
          return perform(self, member, request);
        }));
  });
}

}  // namespace sumsq::wasm
