#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/diagnostics/inflation.hpp"
#include "core/diagnostics/influence.hpp"
#include "core/diagnostics/lack_of_fit.hpp"
#include "core/diagnostics/residual_tests.hpp"
#include "core/inference/comparison.hpp"
#include "core/inference/hypothesis.hpp"
#include "core/inference/prediction.hpp"
#include "core/inference/report.hpp"

namespace sumsq {

/// The model to fit, and what is asked of it. A field here is a setting of the page and the
/// library as soon as lib/options/table.ts has a row for it.
struct FitRequest {
  std::optional<std::string> formula;
  std::optional<double> level;
  std::optional<std::vector<std::size_t>> excluded;  // Rows, from 1.
  std::optional<Weighting> weights;
  std::optional<std::vector<Baseline>> baselines;
  std::optional<Robust> robust;
  std::optional<std::string> new_data;
  std::optional<std::string> hypothesis;
  std::optional<std::string> compare;  // Another formula.
  /// Refuse a baseline of what is no category, and a comparison that cannot be tested. The page
  /// does not, because it keeps both while its user tries other formulas.
  std::optional<bool> strict;
};

/// The part of a request that decides which rows and columns are fitted.
FrameOptions frame_options_of(const FitRequest& request);

struct Checks {
  BreuschPagan breusch_pagan;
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

  const Anova& anova();
  const LackOfFit& lack_of_fit();
  const InfluenceAnalysis& influence();
  const Checks& checks();
  /// These are empty when the question was not asked, and refuse one that makes no sense.
  const std::vector<NewRow>& new_rows();
  const std::vector<Prediction>& predictions();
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
  std::optional<Checks> checks_;
  std::vector<NewRow> new_rows_;
  std::vector<Prediction> predictions_;
  std::optional<Hypothesis> hypothesis_;
  std::optional<Comparison> comparison_;
};

}  // namespace sumsq
