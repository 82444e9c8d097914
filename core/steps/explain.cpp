#include "core/steps/explain.hpp"

#include "core/steps/tail.hpp"

namespace sumsq {
namespace {

Quantity look_up(Working& working, const QuantityId& id) {
  try {
    return working.quantity(id);
  } catch (const Absent&) {
    return {id, Reason::absent};
  } catch (const Refusal&) {
    // The analysis that gives this value, such as the user's hypothesis test, rejected its input.
    // The page shows that error beside the analysis, so here the value is simply reported as
    // absent.
    return {id, Reason::absent};
  }
}

Step step_of(Working& working, const QuantityId& id) {
  Step step{look_up(working, id)};
  const At at{id.row, id.term, id.other};
  const Figure& value = step.result.value;
  // A step's title names the terms that it is about, as in "the standard error of area". So the
  // names are fetched even if the value is undefined, unless the model has no such quantity at all.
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
  if (step.formula) {
    step.tail = tail_of(*step.formula, [&](const QuantityId& leaf) {
      const Figure figure = look_up(working, leaf).value;
      return figure.defined() ? std::optional(figure.value()) : std::nullopt;
    });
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
