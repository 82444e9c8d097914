// `FitRequest` describes a model and the analyses wanted of it. `Study` holds the fitted model, and
// computes each analysis on first use.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/diagnostics/box_cox.hpp"
#include "core/diagnostics/durbin_watson.hpp"
#include "core/diagnostics/inflation.hpp"
#include "core/diagnostics/influence.hpp"
#include "core/diagnostics/lack_of_fit.hpp"
#include "core/diagnostics/normality.hpp"
#include "core/diagnostics/spread_tests.hpp"
#include "core/diagnostics/unusual.hpp"
#include "core/inference/calibration.hpp"
#include "core/inference/comparison.hpp"
#include "core/inference/hypothesis.hpp"
#include "core/inference/measures.hpp"
#include "core/inference/own_units.hpp"
#include "core/inference/prediction.hpp"
#include "core/inference/report.hpp"
#include "core/inference/table_tests.hpp"
#include "core/selection/selection.hpp"

namespace sumsq {

/// The model to fit and the analyses to run on it. A field becomes an option of the web page and
/// the JavaScript library as soon as it is listed in lib/options/table.ts.
struct FitRequest {
  std::optional<std::string> formula;
  std::optional<double> level;
  /// The rows to leave out of the fit, numbered from 1.
  std::optional<std::vector<std::size_t>> excluded;
  std::optional<std::string> subset;
  /// `time` and `panel` name the columns that order the rows for lags. See `TimeColumns`.
  std::optional<std::string> time;
  std::optional<std::string> panel;
  std::optional<Weighting> weights;
  std::optional<std::vector<Baseline>> baselines;
  std::optional<Robust> robust;
  std::optional<std::string> new_data;
  /// The weight of a new observation or calibration reading, used when its own values do not
  /// determine a weight.
  std::optional<double> new_weight;
  /// The number of new observations whose mean is predicted. The default is 1.
  std::optional<std::size_t> mean_of;
  std::optional<Joint> joint;
  /// Measured values of the response, from which x is estimated (inverse prediction).
  std::optional<std::string> readings;
  /// The alternative hypothesis of the t tests: two-sided, less or greater.
  std::optional<Alternative> alternative;
  std::optional<std::string> hypothesis;
  /// `order_by` names the column that sorts the rows for tests of the residuals. `ends` is the
  /// number of rows at each end in the Goldfeld-Quandt test. See `OrderChoice`.
  std::optional<std::string> order_by;
  std::optional<std::size_t> ends;
  std::optional<Selecting> select;
  std::optional<Criterion> by;
  /// The formula of a second model to compare this one with.
  std::optional<std::string> compare;
  /// If true, a setting that does not suit the model or table is refused, such as a reference
  /// category for a numeric column. The page leaves this unset, because it keeps its settings while
  /// the user tries other formulas.
  std::optional<bool> strict;
};

/// Returns the parts of a request that decide which rows and columns are fitted.
FrameOptions frame_options_of(const FitRequest& request);

/// Parses the request's formula, or the table's default formula if the request has none.
Formula formula_of(const FitRequest& request, const Table& table);

/// A second model that is fitted only to explain a number shown beside the main fit. For example, a
/// column's mean is explained by the steps of an intercept-only model of that column.
struct AuxiliaryModel {
  std::string formula;
  /// If the number to explain is a descriptive statistic, such as a column's mean, this is the
  /// request that produced it, and it selects the rows. If it is empty, the main model's rows are
  /// used.
  std::optional<FitRequest> described;
};

struct Checks {
  DurbinWatson durbin_watson;
  ShapiroWilk shapiro_wilk;
  std::vector<Inflation> vif;
  Figure press;
};

/// A fitted model and its report, with the costlier statistics computed on first use and cached.
/// Tables and worked steps both read from here, so they always show the same values.
class Study {
 public:
  Study(std::shared_ptr<const Model> fitted, FitRequest asked);

  const Model& model() const { return *model_; }
  const Report& report() const { return report_; }

  const FitRequest& request() const { return request_; }

  const Anova& anova();
  const LackOfFit& lack_of_fit();
  const InfluenceAnalysis& influence();
  const SerialOrder& serial_order();
  const Checks& checks();
  const SpreadTest& spread(SpreadKind kind);
  const Unusual& unusual();
  const BoxCox& box_cox();
  const Measures& measures();
  const TableTests& table_tests();
  const OwnUnits& own_units();
  /// Returns the calibration statistics, including the estimate of x if the request has `readings`.
  const Calibration& calibration();
  /// Returns the request's rows to predict at, which are empty if it has none. Throws a `Refusal`
  /// if they cannot be read.
  const NewRows& new_rows();
  Prediction prediction(std::size_t row);
  /// Returns the number of intervals that must hold simultaneously: one per complete new row, and
  /// at least 1.
  std::size_t joint_count();
  /// Returns the multiples of the standard error that give the confidence and prediction intervals.
  Margins margins();
  /// `selection`, `hypothesis` and `comparison` return nothing if the request does not ask for
  /// them, and throw a `Refusal` if what it asks is invalid.
  const std::optional<Selection>& selection();
  const std::optional<Hypothesis>& hypothesis();
  const std::optional<Comparison>& comparison();
  /// Returns the model frame of the formula in `compare`. Null if there is none, or it is refused.
  std::unique_ptr<const Frame> other_frame() const;

 private:
  Formula read_other(const std::string& text) const;

  std::shared_ptr<const Model> model_;
  FitRequest request_;
  Report report_;
  std::optional<Anova> anova_;
  std::optional<LackOfFit> lack_of_fit_;
  std::optional<InfluenceAnalysis> influence_;
  std::optional<SerialOrder> serial_order_;
  std::optional<Checks> checks_;
  std::map<SpreadKind, SpreadTest> spreads_;
  std::optional<Unusual> unusual_;
  std::optional<BoxCox> box_cox_;
  std::optional<Measures> measures_;
  std::optional<TableTests> table_tests_;
  std::optional<OwnUnits> own_units_;
  std::optional<Calibration> calibration_;
  std::optional<Selection> selection_;
  NewRows new_rows_;
  std::optional<Predictor> predictor_;
  std::optional<Hypothesis> hypothesis_;
  std::optional<Comparison> comparison_;
};

}  // namespace sumsq
