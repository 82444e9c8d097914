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
  std::vector<std::string> levels;  // The baseline is first.
  std::string name;
  std::optional<std::string> column;  // If it is one of the table's, as it stands.
  std::string transform;
  bool has_baseline = false;  // It has none where every level gets a column, as in y ~ a:b.
};

struct ReportedWeights {
  std::string by;
  bool frequencies;
  std::string name;
};

/// Everything about a fit whose size does not grow with the number of rows.
struct Report {
  std::string formula;
  std::string response;
  std::string response_name;
  bool intercept = true;
  double level = 0;
  std::size_t rows_used = 0;  // Fewer than `summary.n` only where rows have frequencies.
  std::optional<ReportedWeights> weights;
  std::optional<Robust> robust;  // Of the errors, tests and intervals in `coefficients` alone.
  /// Powers of ten by which the largest term of the equation exceeds the response's spread.
  int digits_cancelled = 0;
  std::vector<Coefficient> coefficients;
  Summary summary;
  ResidualSummary residuals;
  std::vector<Levels> categories;
  Meanings meanings;
  std::vector<Notice> notices;
};

/// Refuses a confidence level outside (0, 1).
Report make_report(const Model& model, double level, std::optional<Robust> robust = {});

}  // namespace sumsq
