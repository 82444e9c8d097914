#include "core/steps/kind.hpp"

#include <algorithm>

namespace sumsq {
namespace {

const Kind* latest = nullptr;

}  // namespace

// This constructor runs at start-up for every global `Kind`. It must call no other function,
// because the code for worked solutions is in a second WebAssembly module that is downloaded later.
Kind::Kind(const Traits& traits, Lookup value, Derivation formula, Naming names) noexcept
    : Traits(traits), look_up(value), derive(formula), name_parts(names), earlier_(latest) {
  latest = this;
}

const std::vector<const Kind*>& Kind::all() {
  static const std::vector<const Kind*> kinds = [] {
    std::vector<const Kind*> found;
    for (const Kind* kind = latest; kind != nullptr; kind = kind->earlier_)
      found.insert(found.begin(), kind);
    return found;
  }();
  return kinds;
}

const Kind* Kind::called(std::string_view wanted) {
  const auto found = std::ranges::find(all(), wanted, &Kind::name);
  return found == all().end() ? nullptr : *found;
}

}  // namespace sumsq
