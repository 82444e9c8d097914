// Worked steps for the variable selection figures that involve two models: Mallows' Cp, and each
// step's F test. The index `row` selects a candidate model, counting from 1. A figure of a single
// candidate, such as its R², is explained through an `AuxiliaryModel`.
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

const SubModelFit& candidate_at(Working& w, At at) {
  const std::optional<Selection>& found = w.study.selection();
  if (!found || at.row - 1 >= found->models.size()) throw Absent();
  return found->models[at.row - 1];
}

template <Figure SubModelFit::* Field>
Figure of_candidate(Working& w, At at) {
  return candidate_at(w, at).*Field;
}

std::vector<std::string> candidate_name(Working& w, At at) { return {candidate_at(w, at).formula}; }

const Kind candidate_ss({"candidateSs"}, of_candidate<&SubModelFit::ss_residual>, nullptr,
                        candidate_name);

const Kind candidate_rank(
    {"candidateRank"},
    [](Working& w, At at) -> Figure { return Wide(candidate_at(w, at).coefficients); }, nullptr,
    candidate_name);

const Kind mallows_cp(
    {"cp", Named::by_row}, of_candidate<&SubModelFit::cp>,
    [](Working& w, At at) {
      return w(candidate_ss, {at.row}) / w(ms_residual) - w(n) +
             constant(2) * w(candidate_rank, {at.row});
    },
    candidate_name);

/// The reduced and full models that one step of a stepwise selection compares, with the degrees of
/// freedom of their partial F test.
struct StepBetween {
  StepBetween(Working& w, At at) : smaller{at.row}, larger{at.row - 1} {
    if (candidate_at(w, at).added) std::swap(smaller, larger);
    df = w(candidate_rank, larger) - w(candidate_rank, smaller);
    error_df = w(n) - w(candidate_rank, larger);
  }

  At smaller;
  At larger;
  Expression df;
  Expression error_df;
};

const Kind step_f({"stepF", Named::by_row}, of_candidate<&SubModelFit::f>, [](Working& w, At at) {
  const StepBetween step(w, at);
  return ((w(candidate_ss, step.smaller) - w(candidate_ss, step.larger)) / step.df) /
         (w(candidate_ss, step.larger) / step.error_df);
});

const Kind step_p({"stepP", Named::by_row, Rounded::probability}, of_candidate<&SubModelFit::p>,
                  [](Working& w, At at) {
                    const StepBetween step(w, at);
                    return Expression{Operation::f_tail,
                                      {w(step_f, {at.row}), step.df, step.error_df}};
                  });

}  // namespace
}  // namespace sumsq::kind
