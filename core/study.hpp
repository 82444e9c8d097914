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

/// The model to fit, and what is asked of it. A field here is a setting of the page and the
/// library as soon as lib/options/table.ts has a row for it.
struct FitRequest {
  std::optional<std::string> formula;
  std::optional<double> level;
  std::optional<std::vector<std::size_t>> excluded;  // Rows, from 1.
  std::optional<std::string> subset;
  std::optional<std::string> time;  // This and `panel` are the `TimeColumns`.
  std::optional<std::string> panel;
  std::optional<Weighting> weights;
  std::optional<std::vector<Baseline>> baselines;
  std::optional<Robust> robust;
  std::optional<std::string> new_data;
  /// The weight of a new observation or reading, where its own values do not give one.
  std::optional<double> new_weight;
  std::optional<std::size_t> mean_of;
  std::optional<Joint> joint;
  std::optional<std::string> readings;     // Of the response, from which to find x.
  std::optional<Alternative> alternative;  // Of the tests by table.
  std::optional<std::string> hypothesis;
  std::optional<std::string> order_by;  // These two are an `OrderChoice`.
  std::optional<std::size_t> ends;
  std::optional<Selecting> select;
  std::optional<Criterion> by;
  std::optional<std::string> compare;  // Another formula.
  /// Refuse a choice that this model or table cannot honour, such as a baseline of what is no
  /// category. The page does not, because it keeps its choices while its user tries other formulas.
  std::optional<bool> strict;
};

/// The part of a request that decides which rows and columns are fitted.
FrameOptions frame_options_of(const FitRequest& request);

/// The request's formula, or else the table's default one.
Formula formula_of(const FitRequest& request, const Table& table);

/// Another model, whose steps are the working of a figure that is shown beside this one's.
struct AuxiliaryModel {
  std::string formula;
  /// What was described, if the figure is from a description. Otherwise it has this model's rows.
  std::optional<FitRequest> described;
};

struct Checks {
  DurbinWatson durbin_watson;
  ShapiroWilk shapiro_wilk;
  std::vector<Inflation> vif;
  Figure press;
};

/// A model with its report, and the costlier statistics, each computed when it is first asked for.
/// Tables and steps both read from here, so they show the same values.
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
  /// With the readings, if there are any.
  const Calibration& calibration();
  /// These are empty when the question was not asked, and refuse one that makes no sense.
  const NewRows& new_rows();
  Prediction prediction(std::size_t row);
  /// How many intervals of a kind must hold together, and their margins.
  std::size_t joint_count();
  Margins margins();
  const std::optional<Selection>& selection();
  const std::optional<Hypothesis>& hypothesis();
  const std::optional<Comparison>& comparison();
  /// Of the model that ours is compared with. Null if there is none that can be fitted.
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
