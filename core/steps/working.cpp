#include "core/steps/working.hpp"

#include <algorithm>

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

Working::Working(Study& studied, Method chosen, std::size_t most_terms)
    : study(studied),
      model(studied.model()),
      report(studied.report()),
      method(chosen),
      plan(plan_for(model)),
      most_terms_(most_terms),
      evaluator_(model) {}

Quantity Working::quantity(const QuantityId& id) {
  if (id.kind->look_up == nullptr) throw Absent();
  return quantity_of(id, id.kind->look_up(*this, {id.row, id.term, id.other}), plan.has_fractions);
}

Expression Working::operator()(const Kind& kind, At at) {
  return {.operation = Operation::quantity,
          .quantity = quantity({&kind, at.row, at.term, at.other})};
}

Expression Working::weighed(At at, Expression term) {
  return model.design.weights ? (*this)(kind::weight, {at.row}) * std::move(term) : term;
}

Expression Working::size() { return (*this)(model.design.weights ? kind::sum_weight : kind::n); }

Expression Working::scaled_residual(At at) {
  Expression residual = (*this)(kind::residual, {at.row});
  return model.design.has_precisions() ? root((*this)(kind::weight, {at.row})) * std::move(residual)
                                       : residual;
}

Expression Working::bonferroni(Expression count, Expression df) {
  Expression tail = (constant(1) - (*this)(kind::level)) / (constant(2) * std::move(count));
  return {Operation::t_quantile, {constant(1) - std::move(tail), std::move(df)}};
}

Expression Working::unlogged(Expression value, std::size_t variable) const {
  const std::optional<Logarithm> logged = model.design.frame->logarithm(variable);
  if (!logged) return value;
  value = power(constant(logged->base), std::move(value));
  const Affine affine = logged->of_column.value_or(Affine{nullptr, 0, 1});
  const double offset = affine.offset.to_double();
  const double slope = affine.slope.to_double();
  if (slope < 0) {
    value = constant(offset) - std::move(value);
  } else if (offset > 0) {
    value = std::move(value) - constant(offset);
  } else if (offset < 0) {
    value = std::move(value) + constant(-offset);
  }
  return std::abs(slope) == 1 ? value : std::move(value) / constant(std::abs(slope));
}

Expression Working::over_rows(At at, Kind::Derivation term) {
  return series(Operation::sum, model.rows(), most_terms_, [&](std::size_t i) {
    at.row = model.design.row_number(i);
    return weighed(at, term(*this, at));
  });
}

Expression Working::over_plain_rows(At at, Kind::Derivation term) {
  return series(Operation::sum, model.rows(), most_terms_, [&](std::size_t i) {
    at.row = model.design.row_number(i);
    return term(*this, at);
  });
}

Expression Working::over_listed_rows(std::span<const std::size_t> indexes, Kind::Derivation term) {
  return series(Operation::sum, indexes.size(), most_terms_,
                [&](std::size_t i) { return term(*this, {model.design.row_number(indexes[i])}); });
}

Expression Working::over_terms(std::span<const std::size_t> columns, At at, Kind::Derivation term) {
  if (columns.empty()) return constant(0);
  return series(Operation::add, columns.size(), most_terms_, [&](std::size_t i) {
    at.other = columns[i];
    return term(*this, at);
  });
}

std::size_t Working::index_of(std::size_t row) const {
  const std::vector<std::uint32_t>& kept = model.design.frame->kept();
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

const SpreadTest& Working::spread_test(At at) {
  const std::size_t index = at.other - first_spread_test;
  if (index > static_cast<std::size_t>(SpreadKind::spearman)) throw Absent();
  return study.spread(static_cast<SpreadKind>(index));
}

Wide Working::cell(At at) const {
  const Wide& unit = model.design.columns[checked(at.term)].scale.unit;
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
