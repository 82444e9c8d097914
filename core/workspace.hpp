// The entry point to the core. Each public method of `Workspace` is an operation that TypeScript
// can call, and the structs here are requests and replies.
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

/// UTF-8 text that arrives from JavaScript as bytes, so that a large text is copied only once.
struct Bytes {
  std::string text;
};

struct ReadRequest {
  Bytes data;
  std::optional<ReadOptions> options;
};

struct ColumnInfo {
  std::string name;
  /// The name as it is written in a formula, with backticks if it needs them.
  std::string label;
  ColumnKind kind;
  std::string unit;
};

struct TableInfo {
  std::size_t rows;
  Reading reading;
  std::vector<Notice> notices;
  /// Whether the text is a script that also fits a model.
  bool has_model;
  std::vector<ColumnInfo> columns;
  /// The first 100 lines that were left out of the table.
  std::vector<LeftOutLine> left_out;
  /// Whether the user is spared questions about the reader's guesses, such as whether a row is a
  /// total. See `ReadOptions::accepted`.
  bool is_accepted = false;
};

struct CarryRequest {
  ReadRequest before;
  std::string formula;
  /// The excluded rows of the earlier table, numbered from 1.
  std::vector<std::size_t> rows;
};

/// A formula and excluded rows that were chosen on one table, updated for an edited version of it.
struct Carried {
  /// The formula with the new column names. Empty if none of its columns was renamed.
  std::optional<std::string> formula;
  /// For each excluded row of the earlier table, its number (from 1) in the edited table. An entry
  /// is empty if that row was deleted.
  std::vector<std::optional<std::size_t>> rows;
};

struct Window {
  /// The index, from 0, of the first row to return when per-row results are fetched a page at a
  /// time. It counts only the rows used in the fit.
  std::size_t first;
  std::size_t count;
};

struct InfluenceWindow {
  Influence rows;
  std::vector<std::size_t> row;
  /// For each row, the reason to show if one of its influence measures is NaN.
  std::vector<Reason> reasons;
};

struct DfbetasWindow {
  /// One array for each coefficient, with a value for each row in the window.
  std::vector<std::vector<double>> values;
  std::vector<std::size_t> row;
  std::vector<Reason> reasons;
};

BOOST_DEFINE_ENUM_CLASS(PerRow, observed, weight, fitted, residual, total_square, model_square,
                        residual_square, leverage, standardized, studentized, cooks_distance,
                        dffits, row, predictors, dfbetas)

/// A request for a single per-row column, such as the residuals or the leverages. It lets a large
/// output be written one column at a time.
struct RowValuesRequest {
  PerRow name;
  /// The index of the predictor or coefficient, when `name` is `predictors` or `dfbetas`.
  std::size_t index;
  Window window;
};

struct Predictions {
  /// The names of the predictor columns whose values `Prediction::at` holds.
  std::vector<std::string> columns;
  /// The names of the columns that are needed only to compute the precision weights.
  std::vector<std::string> weight_columns;
  std::size_t count;
  std::vector<Prediction> rows;
  /// For a response such as log(y), the column or expression inside the logarithm. Back-transformed
  /// predictions estimate its median.
  std::optional<std::string> median_of;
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

/// The results of a side regression, such as `x ~ 1` fitted to explain a column's mean, that are
/// needed to write the sentences of its worked solution.
struct AuxiliaryFit {
  Report report;
  Plan plan;
};

/// Holds one table and the latest model fitted to it, and answers the requests of the page, the
/// library and the command. Changing the formula does not parse the table again, and per-row
/// results are computed only on request.
class Workspace {
 public:
  TableInfo read(ReadRequest request);
  std::vector<std::vector<GridCell>> cells(const GridWindow& window) const;
  /// Updates a formula and excluded rows that were chosen on an earlier table to match this table.
  Carried carry(CarryRequest request) const;
  Outline outline(const FitRequest& request) const;
  Report fit(const FitRequest& request);
  Rows rows(const Window& window) const;
  RowTotals totals() const;
  Scatter scatter() const;
  Curves curves() const { return make_curves(model(), {}); }
  /// Returns the fitted curves with their interval bands, extended to cover the rows to predict at.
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
  /// Returns the statistics of the line as a calibration curve, such as the limit of detection,
  /// without estimating x for any measured y. Empty unless the model is a straight line.
  std::optional<Calibration> calibration() const;
  Calibration inverse() const { return study().calibration(); }
  std::optional<Families> families() const;
  std::optional<Selection> selection() const { return study().selection(); }

  Simulation simulate(const SimulationRequest& request) const;
  SimulationPicture simulation_picture(const PictureRequest& request) const;
  DrawnSample sample(const SampleRequest& request) const;
  ProblemData sample_as_data(const SampleRequest& request) const;

  /// Returns descriptive statistics of the table, which need no fit. If the rows cannot be
  /// selected, it returns nothing or, for a strict request, throws a `Refusal`.
  std::optional<Description> describe(const FitRequest& request) const;
  /// Returns the lower triangle of a scatterplot matrix: each column against every earlier column.
  /// No fit is needed.
  std::vector<std::vector<PairCloud>> pairs(const PairsRequest& request) const;
  AuxiliaryFit auxiliary(const AuxiliaryModel& other) const;
  DiagnosticPlot plot(const PlotRequest& request) const;
  /// Returns predictions for the new rows in `window`, or for all new rows if there is no window.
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
  /// Looks up a quantity by the name that a user types. A coefficient or row in the name is
  /// resolved against the fitted model, if there is one.
  QuantityId find(const std::string& name) const;
  std::vector<Piece> printout(const PrintRequest& request) const;
  Verdict check(const CheckRequest& request) const;
  /// Returns the table's text with one row changed. The stored table does not change until the
  /// caller passes that text to `read`.
  std::string edit(const RowEdit& change) const;
  std::string paste(const PastedCells& pasted) const { return pasted_text(table(), pasted); }
  std::string widen(const NewColumn& added) const { return widened_text(table(), added); }

 private:
  /// A cache of one fitted model. It is reused until the formula changes, or the options that
  /// decide which rows are fitted and how, such as exclusions and weights.
  struct CachedModel {
    std::shared_ptr<const Model> fitted(const Table& from, Formula formula,
                                        const FrameOptions& wanted);

    std::shared_ptr<const Model> model;
    std::string text;
    std::size_t notices = 0;
    FrameOptions options;
  };

  /// Calls the function `work` with a `Study` (a fitted model and its statistics). That is the
  /// study of `other`, a side regression fitted to explain one number, or the main one if `other`
  /// is empty.
  template <class Work>
  auto with_study(const std::optional<AuxiliaryModel>& other, Work work) const;
  const Table& table() const;
  Study& study() const;
  const Model& model() const { return study().model(); }
  /// Returns a run with the requested number of replicates. The previous run is extended if it has
  /// the same method, seed and population.
  const Run& run_for(const SimulationRequest& request) const;

  std::unique_ptr<const Table> table_;
  CachedModel model_;
  mutable CachedModel auxiliary_;
  std::unique_ptr<Study> study_;
  mutable std::shared_ptr<Run> run_;
};

}  // namespace sumsq
