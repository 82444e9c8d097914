#include "core/exercise/routes.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/steps/evaluate.hpp"
#include "core/steps/kind.hpp"

namespace sumsq {
namespace {

constexpr auto shortcuts = std::to_array<std::string_view>({
    "ssResidual = ssTotal - ssModel",
    "ssResidual = ssTotal - slope * sxy",
    "ssModel = ssTotal - ssResidual",
    "ssModel = slope * sxy",
    "ssTotal = ssModel + ssResidual",
    "rSquared = 1 - ssResidual / ssTotal",
    "rSquared = r^2",
    "r = sqrt(rSquared)",
    "r = 0 - sqrt(rSquared)",
    "slope = r * sdY / sdX",
    "f = t1^2",
    "prediction = meanY + slope * (x1 - meanX)",
});

std::vector<Equation> parsed_shortcuts() {
  std::vector<Equation> equations(shortcuts.size());
  std::ranges::transform(shortcuts, equations.begin(), parse_equation);
  return equations;
}

// Whether a shortcut formula, such as SSE = SST − SSR, can replace a step of the calculation `own`.
// It must give a quantity that `own` uses, hold in this model, and not be circular.
bool is_open_to(const Equation& shortcut, Replay& own, const StepOf& step_of) {
  if (!std::ranges::contains(own.kinds(), shortcut.left.kind)) return false;
  const std::optional<Wide> left = own.truth(shortcut.left);
  const std::optional<Wide> right =
      evaluate_with(shortcut.right, [&](const QuantityId& id) { return own.truth(id); });
  if (!left || !right || abs(*left - *right) > 1e-12 * abs(*left)) return false;
  return std::ranges::none_of(leaves_of(shortcut.right), [&](const QuantityId& leaf) {
    return std::ranges::contains(Replay(step_of, leaf).kinds(), shortcut.left.kind);
  });
}

class Path {
 public:
  explicit Path(const StepOf& step_of) : step_of_(step_of) {}

  void go_to(const QuantityId& id, bool is_in_sum) {
    const bool is_shown = !is_in_sum || id.row == 0;
    if (!seen_.emplace(id, is_shown).second) return;
    const std::optional<Expression> formula = step_of_(id).formula;
    if (formula) go_through(*formula, !is_shown);
    if (is_shown && (formula || id.kind == &kind::estimate)) steps.push_back(id);
  }

  std::vector<QuantityId> steps;

 private:
  void go_through(const Expression& formula, bool is_in_sum) {
    if (formula.quantity) go_to(formula.quantity->id, is_in_sum);
    for (const Expression& operand : formula.operands)
      go_through(operand, is_in_sum || formula.operation == Operation::sum);
  }

  const StepOf& step_of_;
  std::set<std::pair<QuantityId, bool>> seen_;
};

}  // namespace

std::vector<Replay> routes_to(const StepOf& step_of, const QuantityId& target) {
  std::vector<Replay> routes{Replay(step_of, target)};
  static const std::vector<Equation> parsed = parsed_shortcuts();
  for (const Equation& shortcut : parsed) {
    if (!is_open_to(shortcut, routes[0], step_of)) continue;
    const StepOf by_shortcut = [step_of, &shortcut](const QuantityId& id) {
      Step step = step_of(id);
      if (id == shortcut.left) step.formula = shortcut.right;
      return step;
    };
    routes.emplace_back(by_shortcut, target);
  }
  return routes;
}

std::vector<QuantityId> steps_leading_to(const StepOf& step_of, const QuantityId& target) {
  Path path(step_of);
  path.go_to(target, false);
  if (!std::ranges::contains(path.steps, target)) path.steps.push_back(target);
  return path.steps;
}

}  // namespace sumsq
