#include "core/steps/working.hpp"

#include <algorithm>
#include <numbers>

#include "core/steps/fraction.hpp"

namespace sumsq {
namespace {

constexpr std::size_t terms_before_ellipsis = 3;

template <class Term>
Expression series(Operation operation, std::size_t count, std::size_t most, Term term) {
  Expression result{operation};
  for (std::size_t i = 0; i < count; ++i) {
    if (count > most && i == terms_before_ellipsis) {
      result.operands.push_back({Operation::ellipsis});
      i = count - 1;
    }
    result.operands.push_back(term(i));
  }
  return result;
}

}  // namespace

Working::Working(const Model& fitted, const Report& reported, Method chosen, std::size_t most_terms)
    : model(fitted),
      report(reported),
      method(chosen),
      plan(plan_for(fitted)),
      most_terms_(most_terms),
      evaluator_(fitted) {}

Quantity Working::quantity(const QuantityId& id) {
  Quantity result{id, id.kind->look_up(*this, {id.row, id.term, id.other})};
  const Wide& number = result.value.value();
  if (number.is_zero()) return result;
  if (plan.has_fractions) result.fraction = short_fraction(number);
  if (std::abs(number.to_double()) < 1e-300) result.log10 = log(abs(number)) / std::numbers::ln10;
  return result;
}

Expression Working::operator()(const Kind& kind, At at) {
  return {.operation = Operation::quantity,
          .quantity = quantity({&kind, at.row, at.term, at.other})};
}

Expression Working::over_rows(At at, Kind::Derivation term) {
  return series(Operation::sum, model.n(), most_terms_, [&](std::size_t i) {
    at.row = model.design.selection().kept[i] + 1;
    return term(*this, at);
  });
}

Expression Working::over_terms(std::span<const std::size_t> columns, At at, Kind::Derivation term) {
  if (columns.empty()) return constant(0);
  return series(Operation::add, columns.size(), most_terms_, [&](std::size_t i) {
    at.other = columns[i];
    return term(*this, at);
  });
}

std::size_t Working::index_of(std::size_t row) const {
  const std::vector<std::uint32_t>& kept = model.design.selection().kept;
  const auto found = std::ranges::lower_bound(kept, row - 1);
  if (found == kept.end() || *found != row - 1) throw Absent();
  return found - kept.begin();
}

std::size_t Working::checked(std::size_t term) const {
  if (term >= model.design.response()) throw Absent();
  return term;
}

const Coefficient& Working::coefficient(At at) const {
  const std::size_t index = model.has_intercept() ? at.term : at.term - 1;
  if (index >= report.coefficients.size()) throw Absent();
  return report.coefficients[index];
}

Wide Working::cell(At at) const {
  const Wide& unit = model.design.columns()[checked(at.term)].scale.unit;
  Block block;
  model.design.fill(at.term, index_of(at.row), 1, block);
  return Wide(block[0]) * unit;
}

Wide Working::row_value(At at, DoubleDouble RowValues::* field) {
  if (!rows_.contains(at.row)) {
    const RowValues values = evaluator_.block(index_of(at.row), 1).front();
    rows_[at.row] = values;
  }
  return Wide(rows_[at.row].*field) * evaluator_.unit();
}

}  // namespace sumsq
