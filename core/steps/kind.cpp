#include "core/steps/kind.hpp"

#include <algorithm>

namespace sumsq {
namespace {

std::vector<const Kind*>& registry() {
  static std::vector<const Kind*> kinds;
  return kinds;
}

}  // namespace

Kind::Kind(std::string_view kind_name, Lookup value, Derivation formula, Naming names) noexcept
    : name(kind_name), look_up(value), derive(formula), name_parts(names) {
  registry().push_back(this);
}

const std::vector<const Kind*>& Kind::all() { return registry(); }

const Kind* Kind::named(std::string_view wanted) {
  const auto found = std::ranges::find(all(), wanted, &Kind::name);
  return found == all().end() ? nullptr : *found;
}

}  // namespace sumsq
