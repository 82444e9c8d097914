#include "core/inference/hypothesis.hpp"

#include "core/inference/coefficients.hpp"
#include "core/issue.hpp"
#include "core/numeric/symmetric.hpp"

namespace sumsq {
namespace {

// Returns the multipliers cⱼ of a restriction Σ cⱼβⱼ = value, one for each estimated coefficient,
// and records the non-zero ones in `test`. Throws a `Refusal` if it uses an aliased coefficient.
std::vector<Wide> over_basis(const Model& model, const Restriction& restriction,
                             RestrictionTest& test) {
  std::vector<Wide> row(model.basis.rank());
  const std::vector<std::size_t> columns = model.design.regressors();
  for (std::size_t j = 0; j < columns.size(); ++j) {
    if (restriction.multiples[j].is_zero()) continue;
    const std::string& name = model.design.columns[columns[j]].name;
    const std::optional<std::size_t> position = model.basis.position_of(columns[j]);
    if (!position) throw Refusal(issue::UntestableHypothesis{name});
    row[*position] = restriction.multiples[j];
    test.multiples.push_back({name, restriction.multiples[j].to_double()});
  }
  return row;
}

void add_joint_test(Hypothesis& result, const Model& model, const Covariance& covariance,
                    std::span<const Wide> gaps, double level) {
  if (covariance.undefined) {
    result.f = *covariance.undefined;
  } else {
    const SymmetricMatrix matrix(
        gaps.size(), [&](std::size_t j, std::size_t k) { return covariance.lower[j][k]; });
    result.f = matrix.singular() ? Figure(zero_error_reason(model))
                                 : matrix.inverse_form(gaps) / gaps.size();
  }
  const Decision test = result.df > 1 ? Decision{Law::f, result.f, result.df, result.df_residual}
                                      : Decision{Law::t, result.restrictions[0].t,
                                                 result.df_residual, 0, result.alternative};
  result.decision = decided(test, level);
  result.p = result.decision.p;
  result.log10_p = result.decision.log10_p;
}

}  // namespace

Hypothesis test_hypothesis(const Model& model, std::string_view text, std::optional<Robust> robust,
                           const Numbering& numbering, double level, Alternative alternative) {
  const Table& table = model.design.frame->table;
  HypothesisContext context{{}, numbering, table.reading.decimal_mark, table.usual_mark};
  for (const std::size_t column : model.design.regressors())
    context.names.push_back(model.design.columns[column].name);
  const std::vector<Restriction> restrictions = read_restrictions(text, context);
  Hypothesis result{.alternative = restrictions.size() > 1
                                       ? Alternative::two_sided
                                       : restrictions[0].alternative.value_or(alternative),
                    .df = restrictions.size(),
                    .df_residual = model.df_residual()};
  std::vector<std::vector<Wide>> rows;
  rows.reserve(restrictions.size());
  for (const Restriction& restriction : restrictions) {
    rows.push_back(over_basis(model, restriction, result.restrictions.emplace_back()));
  }
  if (SymmetricMatrix(rows.size(), [&](std::size_t j, std::size_t k) {
        return dot(rows[j], rows[k]);
      }).singular()) {
    throw Refusal(issue::UntestableHypothesis{});
  }

  const Covariance covariance = covariance_of(model, robust, rows);
  std::vector<Wide> gaps;
  for (std::size_t j = 0; j < rows.size(); ++j) {
    RestrictionTest& test = result.restrictions[j];
    const Wide zero_threshold =
        model.fit.bound.radius() * sqrt(dot(rows[j], model.basis.inverse_times(rows[j])));
    const auto cleaned = [&](const Wide& value) {
      return abs(value) <= zero_threshold ? 0 : value;
    };
    test.value = restrictions[j].value;
    test.estimate = cleaned(dot(rows[j], model.fit.coefficients));
    gaps.push_back(cleaned(test.estimate.value() - test.value.value()));
    test.std_error = test.t = covariance.variance(j);
    if (!test.std_error.defined()) continue;
    test.std_error = sqrt(test.std_error.value());
    test.t = test.std_error.value().is_zero() ? Figure(zero_error_reason(model))
                                              : gaps[j] / test.std_error.value();
  }
  add_joint_test(result, model, covariance, gaps, level);
  return result;
}

}  // namespace sumsq
