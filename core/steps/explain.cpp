#include "core/steps/explain.hpp"

#include <algorithm>

#include "core/numeric/distributions.hpp"

namespace sumsq {

TailArea tail_beyond(double t, double df) {
  constexpr int points = 48;
  // Past this the curve is flat, and the picture would be all axis.
  constexpr double furthest = 8;
  TailArea tail{.cut = std::abs(t)};
  const double reach = std::clamp(1.25 * tail.cut, 4.0, furthest);
  for (int i = 0; i <= points; ++i) tail.x.push_back(reach * i / points);
  if (tail.cut < reach) tail.x.insert(std::ranges::upper_bound(tail.x, tail.cut), tail.cut);
  for (const double x : tail.x) tail.density.push_back(t_density(x, df));
  return tail;
}

namespace {

Quantity look_up(Working& working, const QuantityId& id) {
  try {
    return working.quantity(id);
  } catch (const Absent&) {
    return {id, Reason::absent};
  } catch (const Refusal&) {
    // The question that this quantity answers was refused, and its own panel says why.
    return {id, Reason::absent};
  }
}

Step step_of(Working& working, const QuantityId& id) {
  Step step{look_up(working, id)};
  const At at{id.row, id.term, id.other};
  const Figure& value = step.result.value;
  // An undefined step still has a title, which names its term.
  const bool exists = value.defined() || value.reason() != Reason::absent;
  if (exists && id.kind->name_parts != nullptr) step.names = id.kind->name_parts(working, at);
  if (!value.defined()) return step;
  if (id.kind->derive != nullptr) step.formula = id.kind->derive(working, at);
  if (step.formula && step.formula->operation == Operation::ellipsis) step.formula.reset();
  if (id.kind == &kind::x || id.kind == &kind::y) {
    const Design& design = working.model.design;
    const std::size_t column = id.kind == &kind::x ? id.term : design.response();
    for (const Column* source : design.columns[column].sources) {
      step.sources.push_back({source->name, design.frame->table.cell_text(id.row - 1, *source)});
    }
  }
  if (id.kind == &kind::p || id.kind == &kind::critical) {
    const Wide t = working.value(id.kind == &kind::p ? kind::t : kind::critical, at);
    step.tail = tail_beyond(t.to_double(), working.value(kind::df_residual).to_double());
  }
  return step;
}

}  // namespace

Explanation explain(Working& working, const ExplainRequest& request) {
  Explanation result;
  for (const QuantityId& id : request.steps) result.steps.push_back(step_of(working, id));
  for (const QuantityId& id : request.values) result.values.push_back(look_up(working, id));
  return result;
}

}  // namespace sumsq
