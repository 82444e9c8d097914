// Worked steps for leverage, standardized and studentized residuals, the measures of influence, and
// their cutoffs.
#include <cmath>

#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

template <std::vector<double> Influence::* Field>
Figure measured(Working& w, At at) {
  const Influence& rows = w.study.influence().rows;
  const std::size_t index = w.index_of(at.row);
  if (std::isnan((rows.*Field)[index])) return influence_reason(w.model, rows.leverage[index]);
  return Wide((rows.*Field)[index]);
}

Expression times_x(Working& w, At at, Expression factor) {
  return at.other == Design::ones ? factor : std::move(factor) * w(x, {at.row, at.other});
}

Expression derive_leverage(Working& w, At at) {
  const At slope{at.row, w.plan.terms.empty() ? 0 : w.slope().term};
  Expression plain =
      w.plan.shape == Shape::line
          ? constant(1) / w.size() + square(w(x, slope) - w(mean_x, {0, slope.term})) / w(sxx)
          : w.over_terms(w.plan.terms, {at.row},
                         [](Working& v, At i) { return times_x(v, i, v(pull, {i.row, i.other})); });
  return w.model.design.has_precisions() ? w.weighed(at, std::move(plain)) : plain;
}

Expression one_minus_leverage(Working& w, At at) { return constant(1) - w(leverage, {at.row}); }

const Kind standardized({"standardized", Named::by_row}, measured<&Influence::standardized>,
                        [](Working& w, At at) {
                          return w.scaled_residual(at) /
                                 (w(sigma) * root(one_minus_leverage(w, at)));
                        });

const Kind studentized({"studentized", Named::by_row}, measured<&Influence::studentized>,
                       [](Working& w, At at) {
                         return w(standardized, {at.row}) *
                                root((w(df_residual) - constant(1)) /
                                     (w(df_residual) - square(w(standardized, {at.row}))));
                       });

const Kind cooks_distance({"cooksDistance", Named::by_row}, measured<&Influence::cooks_distance>,
                          [](Working& w, At at) {
                            return square(w(standardized, {at.row})) / w(rank) *
                                   (w(leverage, {at.row}) / one_minus_leverage(w, at));
                          });

const Kind dffits({"dffits", Named::by_row}, measured<&Influence::dffits>, [](Working& w, At at) {
  return w(studentized, {at.row}) * root(w(leverage, {at.row}) / one_minus_leverage(w, at));
});

const Kind dfbetas(
    {.name = "dfbetas", .named = Named::by_row, .implied = {.term = 1}},
    [](Working& w, At at) -> Figure {
      const std::optional<std::size_t> position = w.model.basis.position_of(w.checked(at.term));
      Figure result = position ? studentized.look_up(w, at) : Reason::aliased;
      if (!result.defined()) return result;
      const std::size_t index = w.index_of(at.row);
      Dfbetas(w.model, w.study.influence().rows, position)
          .each_row(index, index + 1,
                    [&](std::size_t, std::span<const double> row) { result = Wide(row[0]); });
      return result;
    },
    [](Working& w, At at) {
      Expression moved = w(pull, {at.row, at.term}) * w(studentized, {at.row});
      if (w.model.design.has_precisions()) moved = root(w(weight, {at.row})) * std::move(moved);
      return std::move(moved) / root(w(inverse, {0, at.term, at.term}) * one_minus_leverage(w, at));
    });

// The cutoff above which a row is flagged as unusual. The index `other` selects the diagnostic, and
// is a value of the enum `Rule`.
const Kind cutoff(
    {.name = "cutoff",
     .named = Named::plainly,
     .spellings = "residualCutoff leverageCutoff studentizedCutoff cooksDistanceCutoff "
                  "dffitsCutoff dfbetasCutoff",
     .spelt_apart = true},
    [](Working& w, At at) {
      const std::vector<Flagged>& rules = w.study.unusual().rules;
      if (at.other >= rules.size()) throw Absent();
      return rules[at.other].cutoff;
    },
    [](Working& w, At at) {
      switch (w.study.unusual().rules[at.other].rule) {
        case Rule::residual:
          return constant(2) * w(sigma);
        case Rule::leverage:
          return constant(2) * w(rank) / w(n);
        case Rule::studentized:
          return w.bonferroni(w(n), w(df_residual) - constant(1));
        case Rule::cooks_distance:
          return Expression{Operation::f_quantile, {constant(0.5), w(rank), w(df_residual)}};
        case Rule::dffits:
          return constant(2) * root(w(rank) / w(n));
        case Rule::dfbetas:
          break;
      }
      return constant(2) / root(w(n));
    });

const Kind outlier_p(
    {"outlierP", Named::plainly, Rounded::probability},
    [](Working& w, At) { return w.study.unusual().p; },
    [](Working& w, At) {
      const Unusual& found = w.study.unusual();
      if (found.p.value() >= 1) return Expression{Operation::ellipsis};
      return w(n) * Expression{Operation::t_tail,
                               {w(studentized, {found.outlier}), w(df_residual) - constant(1)}};
    });

const Kind press(
    {"press", Named::plainly}, [](Working& w, At) { return w.study.influence().press; },
    [](Working& w, At) {
      return w.over_rows(
          {}, [](Working& v, At i) { return square(v(residual, i) / one_minus_leverage(v, i)); });
    });

}  // namespace

// The entry of (XᵀX)⁻¹Xᵀ for coefficient `term` and observation `row`. In an unweighted fit, it is
// the change in that coefficient when that observation's response increases by 1.
const Kind pull(
    {"pull"},
    [](Working& w, At at) -> Figure {
      const std::optional<std::size_t> j = w.model.basis.position_of(at.term);
      if (!j) return Reason::aliased;
      Wide sum;
      Wide size;
      for (std::size_t k = 0; k < w.plan.terms.size(); ++k) {
        const Wide part = w.model.basis.inverse(*j, k) * w.cell({at.row, w.plan.terms[k]});
        sum += part;
        size += abs(part);
      }
      return abs(sum) <= relative_error * size ? 0 : sum;
    },
    [](Working& w, At at) {
      return w.over_terms(w.plan.terms, at, [](Working& v, At i) {
        return times_x(v, i, v(inverse, {0, i.term, i.other}));
      });
    });

const Kind leverage({"leverage", Named::by_row}, measured<&Influence::leverage>, derive_leverage);

}  // namespace sumsq::kind
