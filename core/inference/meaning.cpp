#include "core/inference/meaning.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/inference/variables.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_terms_described = 12;

/// A setting of the predictors, keyed by variable index. A listed category is at the given level,
/// and a listed numeric variable is 1. Any other category is at its reference level, and any other
/// numeric variable is 0.
using State = std::map<std::size_t, std::optional<std::string>>;

State with(State state, const State& changes) {
  for (const auto& [index, level] : changes) state[index] = level;
  return state;
}

class Interpreter {
 public:
  explicit Interpreter(const Model& model)
      : model_(model),
        terms_(model.design.frame->formula.terms),
        variables_(describe_variables(*model.design.frame)) {}

  /// Returns the simplest valid interpretation of a design column's coefficient, or nothing if it
  /// has none.
  std::optional<Meaning> meaning_of(std::size_t column) const {
    std::vector<State> steps;
    std::vector<State> groups;
    State cell;
    for (const auto& entry : state_of(column)) {
      if (!variables_.at(entry.first).move) return std::nullopt;
      (entry.second ? groups : steps).push_back({entry});
      if (entry.second) cell.insert(entry);
    }
    for (const State& start : {State{}, last_cell()}) {
      if (auto found = check(column, with(start, cell), steps)) return found;
      std::vector<State> moves = steps;
      moves.push_back(cell);
      if (auto found = cell.empty() ? std::nullopt : check(column, start, moves)) return found;
    }
    if (groups.size() != 2 || !steps.empty()) return std::nullopt;
    // The column involves two categorical variables. `check` tests a possible interpretation of its
    // coefficient. The first is the effect of one variable within a level of the other, as in
    // y ~ a / b, and the next is a difference of differences, as in y ~ a * b.
    if (auto found = check(column, groups[0], {&groups[1], 1})) return found;
    if (auto found = check(column, groups[1], {groups.data(), 1})) return found;
    return check(column, {}, groups);
  }

  bool is_through_origin() const {
    const auto is_zero_at_zero = [&](std::size_t index) {
      const auto& zero = variables_.at(index).zero;
      return zero && std::ranges::none_of(*zero, &Condition::value);
    };
    return !model_.has_intercept() && std::ranges::all_of(terms_, [&](const Term& term) {
      return std::ranges::any_of(term, is_zero_at_zero);
    });
  }

 private:
  State state_of(std::size_t column) const {
    const DesignColumn& source = model_.design.columns[column];
    State state;
    for (std::size_t f = 0; f < source.variables.size(); ++f)
      state[terms_[source.term.value_or(0)][f]] = source.variables[f].level;
    return state;
  }

  // Returns the combination of levels that acts as the reference when every combination has its own
  // column, as in y ~ a:b. It is the combination whose column was dropped as aliased.
  State last_cell() const {
    State cell;
    for (const Alias& alias : model_.basis.aliases()) {
      if (!model_.products(alias.column, alias.column).is_zero()) cell = state_of(alias.column);
    }
    std::erase_if(cell, [](const auto& entry) { return !entry.second; });
    return cell;
  }

  std::string level_in(const State& state, std::size_t index) const {
    const std::string& baseline = variables_.at(index).category->levels()[0];
    return state.contains(index) ? state.at(index).value_or(baseline) : baseline;
  }

  // Returns a design column's value when the predictors are set to `at`. A move is a change in the
  // predictors, such as x from 0 to 1 or a switch of level. With one move, the result is the change
  // in the column's value, and with two it is the difference of differences.
  int difference(const State& column, const State& at, std::span<const State> moves) const {
    if (!moves.empty()) {
      return difference(column, with(at, moves[0]), moves.subspan(1)) -
             difference(column, at, moves.subspan(1));
    }
    return static_cast<int>(std::ranges::all_of(column, [&](const auto& factor) {
      return factor.second ? level_in(at, factor.first) == factor.second
                           : at.contains(factor.first);
    }));
  }

  // Returns whether the coefficient of `column` alone is the effect of `moves`, which are changes
  // in the predictors, such as x from 0 to 1. They must change that column by 1 and no other
  // estimated column. Aliased columns must change as their linear dependencies require.
  bool isolates(std::size_t column, const State& at, std::span<const State> moves) const {
    for (const std::size_t other : model_.basis.columns()) {
      if (difference(state_of(other), at, moves) != (other == column ? 1 : 0)) return false;
    }
    const std::size_t position = model_.basis.position_of(column).value_or(0);
    return std::ranges::all_of(model_.basis.aliases(), [&](const Alias& alias) {
      const Wide multiple = position < alias.multiples.size() ? alias.multiples[position] : 0;
      const int change = difference(state_of(alias.column), at, moves);
      return abs(multiple - change) <= r_tolerance * std::abs(change);
    });
  }

  // Returns whether the effect of some changes in the predictors (`moves`) depends on the variable
  // `index`. It does if one term contains that variable and a variable from each change, as x:z
  // makes the effect of x depend on z.
  bool matters(std::size_t index, std::span<const State> moves) const {
    return std::ranges::any_of(terms_, [&](const Term& term) {
      const auto touches = [&](const State& move) {
        return std::ranges::any_of(term, [&](std::size_t each) { return move.contains(each); });
      };
      return std::ranges::contains(term, index) && std::ranges::all_of(moves, touches);
    });
  }

  std::optional<std::vector<Condition>> conditions_on(std::size_t index, const State& at) const {
    const Variable& variable = variables_.at(index);
    if (variable.category == nullptr || !variable.move) return variable.zero;
    return std::vector<Condition>{{variable.move->names[0], level_in(at, index)}};
  }

  Move described(const State& move, const State& at) const {
    Move result{};
    for (const auto& [index, level] : move) {
      const Move own = variables_.at(index).move.value_or(Move{});
      result.by = own.by;
      result.names.push_back(own.names[0]);
      if (!level) continue;
      result.from.push_back(level_in(at, index));
      result.to.push_back(*level);
    }
    return result;
  }

  std::optional<Meaning> check(std::size_t column, const State& at,
                               std::span<const State> moves) const {
    if (moves.size() > 2 || !isolates(column, at, moves)) return std::nullopt;
    Meaning meaning{column};
    Wide amount = model_.fit.coefficients[model_.basis.position_of(column).value_or(0)];
    for (const State& move : moves) meaning.moves.push_back(described(move, at));
    for (const auto& [index, variable] : variables_) {
      if (std::ranges::any_of(moves, [&](const State& move) { return move.contains(index); })) {
        amount = amount * variable.stride;
      } else if (!matters(index, moves)) {
        meaning.others_are_held = true;
      } else if (const auto conditions = conditions_on(index, at)) {
        for (const Condition& condition : *conditions) {
          if (!std::ranges::contains(meaning.where, condition.name, &Condition::name))
            meaning.where.push_back(condition);
        }
      } else {
        return std::nullopt;
      }
    }
    meaning.amount = amount.to_double();
    const bool fits_a_double = amount.is_zero() || std::isnormal(meaning.amount);
    return fits_a_double ? std::optional(meaning) : std::nullopt;
  }

  const Model& model_;
  const std::vector<Term>& terms_;
  std::map<std::size_t, Variable> variables_;
};

}  // namespace

Meanings meanings_of(const Model& model) {
  const Interpreter interpreter(model);
  const std::optional<Logarithm> logged = model.design.frame->logarithm(0);
  Meanings result{model.spans_constant(), interpreter.is_through_origin()};
  if (logged) result.logged = label_of(logged->argument, Spelling::reader);
  const std::span columns(model.basis.columns());
  for (const std::size_t column : columns.first(std::min(columns.size(), most_terms_described))) {
    std::optional<Meaning> meaning = interpreter.meaning_of(column);
    if (!meaning) continue;
    const double growth = logged ? meaning->amount * std::log(logged->base) : 0;
    // No percentage is given if y is multiplied or divided by 1,000 or more, because it would not
    // help a reader.
    if (logged && meaning->moves.size() == 1 && std::abs(growth) < std::log(1000))
      meaning->percent = 100 * std::expm1(growth);
    result.of_terms.push_back(*meaning);
  }
  return result;
}

}  // namespace sumsq
