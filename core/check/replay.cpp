#include "core/check/replay.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/steps/evaluate.hpp"
#include "core/steps/names.hpp"

namespace sumsq {
namespace {

bool is_elided(const Expression& formula) {
  return formula.operation == Operation::ellipsis ||
         std::ranges::any_of(formula.operands, is_elided);
}

Wide rounded(const Wide& value, const Rounding& rounding) {
  if (value.is_zero()) return value;
  const int leading = static_cast<int>(std::floor(log(abs(value)) / std::numbers::ln10)) + 1;
  const Wide scale = Wide::power_of_ten(rounding.digits - (rounding.significant ? leading : 0));
  // A half is rounded up, as on paper. The 1e-40 covers a half that falls just short in binary.
  const Wide size = floor(abs(value) * scale + 0.5 + 1e-40) / scale;
  return value < 0 ? -size : size;
}

// Replaces every use of `operation` in the formula by its operand, and returns whether there was
// any.
bool leave_out(Operation operation, Expression& formula) {
  bool found = false;
  for (Expression& operand : formula.operands) found |= leave_out(operation, operand);
  if (formula.operation != operation) return found;
  Expression inner = std::move(formula.operands[0]);
  formula = std::move(inner);
  return true;
}

bool make_change(Change change, Expression& formula) {
  const bool is_pair = formula.operands.size() == 2;
  switch (change) {
    case Change::no_square:
      return leave_out(Operation::square, formula);
    case Change::no_root:
      return leave_out(Operation::root, formula);
    case Change::upside_down:
      if (formula.operation != Operation::divide) return false;
      std::swap(formula.operands[0], formula.operands[1]);
      return true;
    case Change::other_sign:
      if (!is_pair ||
          (formula.operation != Operation::add && formula.operation != Operation::subtract))
        return false;
      formula.operands[1] = -formula.operands[1];
      return true;
    default:
      return false;
  }
}

}  // namespace

class Replay::Run {
 public:
  Run(Replay& replay, const Slip& slip)
      : replay_(replay), slip_(slip), reached_(replay.reached_by(slip)) {}

  std::optional<Wide> value_of(const QuantityId& id) {
    if (!is_reached(id)) return replay_.truth(id);
    if (const auto done = values_.find(id); done != values_.end()) return done->second;
    std::optional<Wide> value = replaced(id);
    if (!value) {
      value = worked_out(id);
    } else if ((*value <=> replay_.truth(id).value_or(0)) != 0) {
      slipped[id] = *value;
    }
    if (value && is_rounded(id)) {
      const Wide exact = *value;
      const int table = id.kind == &kind::critical ? slip_.rounding.table_decimals : 0;
      value = rounded(exact, table > 0 ? Rounding{table} : slip_.rounding);
      if (abs(*value - exact) > 1e-40 * abs(exact)) slipped[id] = *value;
    }
    return values_[id] = value;
  }

  std::map<QuantityId, Wide> slipped;

 private:
  bool is_reached(const QuantityId& id) const {
    return !reached_ || std::ranges::contains(*reached_, id.kind);
  }

  bool is_rounded(const QuantityId& id) const {
    const Rounding& rounding = slip_.rounding;
    if (rounding.digits == 0 || id == replay_.target_) return false;
    if (rounding.kind == id.kind || (rounding.table_decimals > 0 && id.kind == &kind::critical))
      return true;
    if (rounding.kind != nullptr) return false;
    if (!rounding.only_at_end) return replay_.operands_.contains(id);
    const auto last = replay_.operands_.find(replay_.target_);
    return last != replay_.operands_.end() && std::ranges::contains(last->second, id);
  }

  // Returns the value that the simulated mistake uses in place of the quantity `id`, such as n for
  // the residual degrees of freedom, or nothing if it does not replace `id`. The replacement is
  // computed from correct values for the same row or term.
  std::optional<Wide> replaced(const QuantityId& id) {
    if (const auto taken = slip_.taken.find(id); taken != slip_.taken.end()) return taken->second;
    for (const Equation& equation : slip_.instead) {
      if (equation.left.kind != id.kind) continue;
      return evaluate_with(equation.right, [&](QuantityId other) {
        const Named indexed = other.kind->named;
        if (indexed == Named::by_term) other.term = id.term;
        if (indexed == Named::by_row || indexed == Named::by_new_row) other.row = id.row;
        if (slip_.rounding.kind != &kind::estimate) return replay_.truth(other);
        const Slip only_rounded{.rounding = slip_.rounding};
        replay_.explore(other);
        Run inner(replay_, only_rounded);
        std::optional<Wide> value = inner.value_of(other);
        slipped.merge(inner.slipped);
        return value;
      });
    }
    return std::nullopt;
  }

  std::optional<Wide> worked_out(const QuantityId& id) {
    std::optional<Wide> truth = replay_.truth(id);
    const bool is_place = slip_.place == id.kind;
    if (truth && is_place && slip_.change == Change::negated &&
        (id == replay_.target_ || id.term != 0))
      return slipped[id] = -*truth;
    const auto operands = replay_.operands_.find(id);
    const std::optional<Expression>& formula = replay_.step(id).formula;
    if (!formula || operands == replay_.operands_.end()) return truth;
    if (slip_.rounding.only_at_end && id.kind == slip_.rounding.kind) return truth;

    const ValueOf operand_value = [&](const QuantityId& operand) { return value_of(operand); };
    if (Expression changed = is_place ? *formula : Expression{};
        make_change(slip_.change, changed)) {
      const std::optional<Wide> value = evaluate_with(changed, operand_value);
      if (value) slipped[id] = *value;
      return value;
    }
    const bool untouched = std::ranges::all_of(operands->second, [&](const QuantityId& operand) {
      if (!is_reached(operand)) return true;
      const std::optional<Wide> value = value_of(operand);
      return value && (*value <=> replay_.truth(operand).value_or(0)) == 0;
    });
    return untouched ? truth : evaluate_with(*formula, operand_value);
  }

  Replay& replay_;
  const Slip& slip_;
  std::optional<std::vector<const Kind*>> reached_;
  std::map<QuantityId, std::optional<Wide>> values_;
};

Replay::Replay(StepOf step_of, const QuantityId& target)
    : step_of_(std::move(step_of)), target_(target) {
  explore(target);
}

const Step& Replay::step(const QuantityId& id) {
  const auto found = steps_.find(id);
  return found != steps_.end() ? found->second : steps_[id] = step_of_(id);
}

std::optional<Wide> Replay::truth(const QuantityId& id) {
  const Figure& figure = step(id).result.value;
  return figure.defined() ? std::optional(figure.value()) : std::nullopt;
}

// Records the steps that lead to `id`. It stops at the entries of an inverse matrix, whose formulas
// only check them against each other and so would go round in a circle.
void Replay::explore(const QuantityId& id) {
  const std::optional<Expression>& formula = step(id).formula;
  if (!formula || id.kind == &kind::inverse) return;
  if (!std::ranges::contains(kinds_, id.kind)) kinds_.push_back(id.kind);
  if (is_elided(*formula)) return;
  const auto [entry, is_new] = operands_.try_emplace(id, leaves_of(*formula));
  if (!is_new) return;
  for (const QuantityId& operand : entry->second) {
    uses_.emplace(operand.kind, id.kind);
    explore(operand);
  }
}

std::optional<std::vector<const Kind*>> Replay::reached_by(const Slip& slip) const {
  const Rounding& rounding = slip.rounding;
  if (rounding.digits > 0 && rounding.kind == nullptr) return std::nullopt;
  std::vector<const Kind*> reached{slip.place, rounding.kind};
  if (rounding.table_decimals > 0) reached.push_back(&kind::critical);
  for (const Equation& equation : slip.instead) reached.push_back(equation.left.kind);
  for (const auto& entry : slip.taken) reached.push_back(entry.first.kind);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const auto& [used, user] : uses_) {
      if (used == reached[i] && !std::ranges::contains(reached, user)) reached.push_back(user);
    }
  }
  return reached;
}

std::vector<Slip> Replay::slips() {
  return slips_for(target_, kinds_, truth(id_named("sxx")) || truth(id_named("sdX")));
}

Replay::Outcome Replay::with(const Slip& slip) {
  Run run(*this, slip);
  const std::optional<Wide> value = run.value_of(target_);
  return {value, std::move(run.slipped)};
}

}  // namespace sumsq
