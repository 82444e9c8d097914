// Worked steps for a linear hypothesis that the user typed, such as `a = b, c = 0`. In this file
// the index `row` selects one of the hypothesis's restrictions, counting from 1.
#include <algorithm>

#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

const Hypothesis& hypothesis_of(Working& w) {
  const std::optional<Hypothesis>& found = w.study.hypothesis();
  if (!found) throw Absent();
  return *found;
}

const RestrictionTest& restriction_at(Working& w, At at) {
  const std::vector<RestrictionTest>& all = hypothesis_of(w).restrictions;
  if (at.row - 1 >= all.size()) throw Absent();
  return all[at.row - 1];
}

template <Figure RestrictionTest::* Field>
Figure restricted(Working& w, At at) {
  return restriction_at(w, at).*Field;
}

std::size_t column_of(Working& w, const Multiple& multiple) {
  const std::vector<DesignColumn>& columns = w.model.design.columns;
  return std::ranges::find(columns, multiple.term, &DesignColumn::name) - columns.begin();
}

Expression times(double multiple, Expression term) {
  return multiple == 1 ? term : constant(multiple) * std::move(term);
}

const Kind contrast({"contrast"}, restricted<&RestrictionTest::estimate>, [](Working& w, At at) {
  Expression sum{Operation::add};
  for (const Multiple& part : restriction_at(w, at).multiples) {
    sum.operands.push_back(times(part.times, w(estimate, {0, column_of(w, part)})));
  }
  return sum;
});

const Kind contrast_error({"contrastError"}, restricted<&RestrictionTest::std_error>,
                          [](Working& w, At at) {
                            const std::vector<Multiple>& parts = restriction_at(w, at).multiples;
                            Expression sum{Operation::add};
                            for (std::size_t j = 0; j < parts.size(); ++j) {
                              for (std::size_t k = j; k < parts.size(); ++k) {
                                const At pair{0, column_of(w, parts[j]), column_of(w, parts[k])};
                                sum.operands.push_back(
                                    times((j == k ? 1 : 2) * parts[j].times * parts[k].times,
                                          w(covariance, pair)));
                              }
                            }
                            return root(std::move(sum));
                          });

const Kind claimed({.name = "claimed", .rounded = Rounded::as_typed},
                   restricted<&RestrictionTest::value>);

}  // namespace

const Kind contrast_t({"contrastT"}, restricted<&RestrictionTest::t>, [](Working& w, At at) {
  return (w(contrast, {at.row}) - w(claimed, {at.row})) / w(contrast_error, {at.row});
});

const Kind restrictions({"restrictions"},
                        [](Working& w, At) -> Figure { return Wide(hypothesis_of(w).df); });

const Kind hypothesis_f(
    {"hypothesisF"}, [](Working& w, At) { return hypothesis_of(w).f; },
    [](Working& w, At) {
      return hypothesis_of(w).df == 1 ? square(w(contrast_t, {1}))
                                      : Expression{Operation::ellipsis};
    });

}  // namespace sumsq::kind
