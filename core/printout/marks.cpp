#include "core/printout/marks.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {

void Printout::find_fault(std::size_t line, Wanted wanted) {
  if (!fault) fault = {{"", excerpt_of(lines[line].text, 200)}, wanted};
}

void Printout::state(std::string_view name, std::string_view text) {
  if (!states(name, text)) facts.push_back({std::string(name), std::string(text)});
}

bool Printout::states(std::string_view name, std::string_view text) const {
  return std::ranges::any_of(facts,
                             [&](auto& fact) { return fact.name == name && fact.text == text; });
}

std::size_t Printout::count_of(std::string_view list) const {
  return std::ranges::count_if(facts, [&](auto& fact) { return fact.name.starts_with(list); });
}

std::size_t Printout::index_of(std::string_view list, std::string_view label, bool may_add) {
  const std::size_t count = count_of(list);
  for (std::size_t j = 1; j <= limits::given_terms; ++j) {
    const std::string name = std::string(list) + "[" + std::to_string(j) + "]";
    if (j > count && !may_add) return 0;
    if (j > count) state(name, label);
    if (states(name, label)) return j;
  }
  throw Refusal(issue::OverLimit{Limit::coefficients, limits::given_terms});
}

}  // namespace sumsq
