// `Report`, the main result of a fit: its coefficients, summary statistics, interpretations and
// notices.
#pragma once

#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/inference/coefficients.hpp"
#include "core/inference/meaning.hpp"
#include "core/inference/residual_summary.hpp"
#include "core/inference/summary.hpp"
#include "core/notice.hpp"

namespace sumsq {

struct Levels {
  std::string variable;
  /// The category's levels, with the reference level first.
  std::vector<std::string> levels;
  std::string name;
  /// The name of the table column that holds the category. It is empty if the category is computed,
  /// as in factor(x > 0).
  std::optional<std::string> column;
  std::string transform;
  /// True if one level is the reference level. It is false if every level gets a dummy variable, as
  /// in y ~ a:b.
  bool has_baseline = false;
};

struct ReportedWeights {
  std::string by;
  bool frequencies;
  std::string name;
};

/// The main results of a fit. It holds nothing per row, so its size does not grow with the number
/// of rows.
struct Report {
  std::string formula;
  std::string response;
  std::string response_name;
  bool intercept = true;
  double level = 0;
  /// The number of table rows in the fit. It is less than `summary.n` only with frequency weights.
  std::size_t rows_used = 0;
  std::optional<ReportedWeights> weights;
  /// The robust covariance estimator, if one was requested. It affects only the standard errors,
  /// tests and intervals in `coefficients`.
  std::optional<Robust> robust;
  /// The number of leading digits that cancel when the regression equation is evaluated, so that it
  /// can be printed with extra digits. It is log₁₀ of the ratio of the largest term's norm to √SST,
  /// rounded up.
  int digits_cancelled = 0;
  std::vector<Coefficient> coefficients;
  Summary summary;
  ResidualSummary residuals;
  std::vector<Levels> categories;
  Meanings meanings;
  std::vector<Notice> notices;
};

/// Builds the report. Throws a `Refusal` if the confidence level is outside (0, 1).
Report make_report(const Model& model, double level, std::optional<Robust> robust = {});

}  // namespace sumsq
