#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/check/check.hpp"
#include "core/description/description.hpp"
#include "core/design/outline.hpp"
#include "core/diagnostics/curves.hpp"
#include "core/diagnostics/plots.hpp"
#include "core/diagnostics/profiles.hpp"
#include "core/diagnostics/scatter.hpp"
#include "core/fit/model.hpp"
#include "core/inference/breakdown.hpp"
#include "core/inference/report.hpp"
#include "core/inference/reproduction.hpp"
#include "core/printout/print.hpp"
#include "core/selection/families.hpp"
#include "core/simulation/sample.hpp"
#include "core/steps/explain.hpp"
#include "core/steps/moved_point.hpp"
#include "core/steps/trial_line.hpp"
#include "core/study.hpp"
#include "core/table/edit.hpp"
#include "core/table/grid.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// UTF-8 text that arrives as bytes, so that a large one is copied only once.
struct Bytes {
  std::string text;
};

struct ReadRequest {
  Bytes data;
  std::optional<ReadOptions> options;
};

struct ColumnInfo {
  std::string name;
  std::string label;  // As a formula spells it.
  ColumnKind kind;
  std::string unit;
};

struct TableInfo {
  std::size_t rows;
  Reading reading;
  std::vector<Notice> notices;
  bool has_model;  // The text is a script that fits one.
  std::vector<ColumnInfo> columns;
  std::vector<LeftOutLine> left_out;  // The first hundred.
  bool is_accepted = false;           // As in `ReadOptions`.
};

struct CarryRequest {
  ReadRequest before;
  std::string formula;
  std::vector<std::size_t> rows;  // From 1.
};

/// Choices that were made on one table, as they apply to an edited form of it.
struct Carried {
  std::optional<std::string> formula;            // If any of its columns has a new name.
  std::vector<std::optional<std::size_t>> rows;  // Empty for a row that is gone.
};

struct Window {
  std::size_t first;  // Among the kept rows, from 0.
  std::size_t count;
};

struct InfluenceWindow {
  Influence rows;
  std::vector<std::size_t> row;
  std::vector<Reason> reasons;  // For each row, why any of its measures is NaN.
};

struct DfbetasWindow {
  std::vector<std::vector<double>> values;  // An array for each coefficient.
  std::vector<std::size_t> row;
  std::vector<Reason> reasons;
};

BOOST_DEFINE_ENUM_CLASS(PerRow, observed, weight, fitted, residual, total_square, model_square,
                        residual_square, leverage, standardized, studentized, cooks_distance,
                        dffits, row, predictors, dfbetas)

/// One array of `Rows`, `Influence` or DFBETAS alone, for output that goes a column at a time.
struct RowValuesRequest {
  PerRow name;
  std::size_t index;  // Of the predictor or the coefficient.
  Window window;
};

struct Predictions {
  std::vector<std::string> columns;         // What `Prediction::at` holds.
  std::vector<std::string> weight_columns;  // Those that only the precision weights use.
  std::size_t count;
  std::vector<Prediction> rows;
  std::optional<std::string> median_of;  // With a logged response: a column, or an expression.
  std::optional<Joint> joint;
  std::size_t joint_count;
  std::size_t mean_of;
  Figure mean_multiplier = Reason::no_residual_df;
  Figure new_multiplier = Reason::no_residual_df;
};

struct TrialWindow {
  Line line;
  Window window;
};

struct SpreadRequest {
  SpreadKind kind;
};

struct PairsRequest {
  FitRequest described;
  std::vector<std::string> columns;
};

/// What it takes to put an auxiliary model's steps into words.
struct AuxiliaryFit {
  Report report;
  Plan plan;
};

/// One table and the latest model fitted to it: all that the page, the library and the command ask
/// of the core. A new formula does not read the text again, and rows are computed when asked for.
class Workspace {
 public:
  TableInfo read(ReadRequest request);
  std::vector<std::vector<GridCell>> cells(const GridWindow& window) const;
  /// Carries a formula and excluded rows over from an earlier table to this one.
  Carried carry(CarryRequest request) const;
  Outline outline(const FitRequest& request) const;
  Report fit(const FitRequest& request);
  Rows rows(const Window& window) const;
  RowTotals totals() const;
  Scatter scatter() const;
  Curves curves() const { return make_curves(model(), {}); }
  /// The same with intervals, and as far as the new rows reach.
  Curves bands() const;
  Curves own_curves() const { return curves_in_own_units(model()); }
  OwnUnits own_units() const { return study().own_units(); }
  Anova anova() const;
  std::vector<NestedTest> terms_in_order() const { return in_order(model()); }
  NestedTest lack_of_fit() const;
  Checks checks() const;
  SpreadTest spread(const SpreadRequest& request) const { return study().spread(request.kind); }
  std::vector<SpreadTest> spreads() const;
  Unusual unusual() const { return study().unusual(); }
  BoxCox box_cox() const { return study().box_cox(); }
  Histogram residual_histogram() const;
  InfluenceWindow influence(const Window& window) const;
  DfbetasWindow dfbetas(const Window& window) const;
  std::vector<double> row_values(const RowValuesRequest& request) const;
  Measures measures() const { return study().measures(); }
  TableTests table_tests() const { return study().table_tests(); }
  JointIntervals joint_intervals(const JointRequest& request) const;
  /// Without any readings. There is none unless the model is a line.
  std::optional<Calibration> calibration() const;
  Calibration inverse() const { return study().calibration(); }
  std::optional<Families> families() const;
  std::optional<Selection> selection() const { return study().selection(); }

  Simulation simulate(const SimulationRequest& request) const;
  SimulationPicture simulation_picture(const PictureRequest& request) const;
  DrawnSample sample(const SampleRequest& request) const;
  ProblemData sample_as_data(const SampleRequest& request) const;

  /// These two need no fit. Unless the request is strict, rows that cannot be chosen give nothing.
  std::optional<Description> describe(const FitRequest& request) const;
  /// For each column, its cloud against each one before it.
  std::vector<std::vector<PairCloud>> pairs(const PairsRequest& request) const;
  AuxiliaryFit auxiliary(const AuxiliaryModel& other) const;
  DiagnosticPlot plot(const PlotRequest& request) const;
  /// Of all the new rows, unless there is a window on them.
  Predictions predictions(const std::optional<Window>& window) const;
  std::optional<Hypothesis> hypothesis() const;
  std::optional<Comparison> comparison() const;
  Plan plan() const;
  Explanation explain(const ExplainRequest& request) const;
  Surface surface() const;
  Trial trial(const Line& line) const;
  TrialRows trial_rows(const TrialWindow& asked) const;
  Moved moved(const PointMove& move) const { return move_point(model(), move); }
  Trial turned(const Turn& turn) const;
  std::vector<Profile> profiles() const;
  Reproduction reproduction() const;
  std::vector<DataColumn> columns() const;
  /// Takes its indexes from the fitted model, if there is one.
  QuantityId find(const std::string& name) const;
  std::vector<Piece> printout(const PrintRequest& request) const;
  Verdict check(const CheckRequest& request) const;
  /// The table's text with one row changed. The table itself stays until that text is read.
  std::string edit(const RowEdit& change) const;
  std::string paste(const PastedCells& pasted) const { return pasted_text(table(), pasted); }
  std::string widen(const NewColumn& added) const { return widened_text(table(), added); }

 private:
  /// A model, until another is asked for.
  struct KeptModel {
    std::shared_ptr<const Model> fitted(const Table& from, Formula formula,
                                        const FrameOptions& wanted);

    std::shared_ptr<const Model> model;
    std::string text;
    std::size_t notices = 0;
    FrameOptions options;
  };

  /// Calls `work` with the auxiliary model's study, or with the model's own if there is none.
  template <class Work>
  auto within(const std::optional<AuxiliaryModel>& other, Work work) const;
  const Table& table() const;
  Study& study() const;
  const Model& model() const { return study().model(); }
  /// The last run, carried on, if it drew in the same way.
  const Run& run_for(const SimulationRequest& request) const;

  std::unique_ptr<const Table> table_;
  KeptModel model_;
  mutable KeptModel auxiliary_;
  std::unique_ptr<Study> study_;
  mutable std::shared_ptr<Run> run_;
};

}  // namespace sumsq
