#include "core/inference/table_tests.hpp"

#include "core/numeric/distributions.hpp"

namespace sumsq {

TableTests test_by_table(const Report& report, Alternative alternative) {
  const Summary& summary = report.summary;
  const auto by_t = [&](const Figure& t) {
    return decided({Law::t, t, summary.df_residual, 0, alternative}, report.level);
  };
  TableTests tests{
      .model = decided({Law::f, summary.f, summary.df_model, summary.df_residual}, report.level)};
  for (const Coefficient& row : report.coefficients) tests.coefficients.push_back(by_t(row.t));
  if (!report.intercept || summary.df_model != 1) return tests;
  // The t statistic of the correlation is computed as ±√F. The slope's t statistic cannot be
  // reused, because it may be based on a robust standard error.
  Figure t = summary.f;
  if (t.defined()) t = sqrt(t.value()) * (summary.r.value() < 0 ? -1 : 1);
  tests.critical_r = tests.correlation.emplace(by_t(t)).critical;
  if (const Wide critical = tests.critical_r.value(); tests.critical_r.defined())
    tests.critical_r = critical / sqrt(square(critical) + summary.df_residual);
  return tests;
}

JointIntervals join_intervals(const Report& report, const JointRequest& request) {
  const std::size_t df = report.summary.df_residual;
  JointIntervals result{request.count > 0 ? request.count : report.summary.n - df};
  if (df > 0) {
    result.critical = Wide(t_beyond((1 - report.level) / 2 / static_cast<double>(result.count),
                                    static_cast<double>(df)));
  }
  for (const Coefficient& row : report.coefficients) {
    JointInterval& interval = result.coefficients.emplace_back(row.lower, row.upper);
    if (!row.std_error.defined()) continue;
    const Wide margin = result.critical.value() * row.std_error.value();
    interval = {row.estimate.value() - margin, row.estimate.value() + margin};
  }
  return result;
}

}  // namespace sumsq
