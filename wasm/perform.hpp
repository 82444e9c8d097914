// Runs one operation for JavaScript: converts its request, calls it, and converts its reply.
#pragma once

#include <new>
#include <string>

#include "wasm/conversion.hpp"

namespace sumsq::wasm {

/// Calls an operation, and returns `{value}` on success or `{issue}` if the input is refused. A
/// refusal is returned and not thrown, so that the module stays usable afterwards.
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

/// Runs the named operation from `each_later_operation`. It must not be called until later.wasm has
/// been loaded.
val perform_later(Workspace& workspace, const std::string& name, const val& request);

}  // namespace sumsq::wasm
