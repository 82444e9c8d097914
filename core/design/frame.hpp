// The model frame, as R calls it: a formula's variables on the rows that remain after exclusions,
// the subset and missing values.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/design/category.hpp"
#include "core/design/rows.hpp"
#include "core/design/transforms.hpp"
#include "core/formula/formula.hpp"

namespace sumsq {

struct Weighting {
  /// The source of the weights: a column's name, or an expression such as 1/x.
  std::string by;
  /// If true, a weight is the number of observations that the row represents. If false, weights are
  /// precisions (inverse variances), as in R's lm().
  bool frequencies = false;

  bool operator==(const Weighting&) const = default;
};

struct Baseline {
  /// The category whose reference level is being set. It is named by its label, such as
  /// "factor(year)", or by its column, such as "year".
  std::string variable;
  std::string level;

  bool operator==(const Baseline&) const = default;
};

struct FrameOptions {
  /// The numbers (from 1) of the rows that the user has excluded.
  std::vector<std::size_t> excluded;
  std::optional<Weighting> weighting;
  std::vector<Baseline> baselines;
  /// A condition that a row must meet to be used, such as `age > 30`. If it is empty, no rows are
  /// filtered out.
  std::string subset;
  TimeColumns time_columns;

  bool operator==(const FrameOptions&) const = default;
};

/// The weights of the rows of a fit. All are positive, because rows of weight zero are left out.
struct Weights {
  std::string label;
  Syntax syntax;
  bool frequencies;
  std::vector<DoubleDouble> values;
  SeriesPointer roots;
  Series::Rule rule;
  std::vector<const Column*> sources;
  /// The number of rows that were left out because their weight is zero.
  std::size_t zeros = 0;
};

/// The model frame: a formula's variables on the rows that the fit uses, which are called the kept
/// rows. The table must outlive the frame.
class Frame {
 public:
  Frame(const Table& from, Formula wanted, const FrameOptions& options);

  const Table& table;
  const Formula formula;

  const std::vector<std::uint32_t>& kept() const { return *kept_; }
  /// `excluded` lists the rows (from 0) that were left out either by number or by the subset
  /// condition. `filtered` lists only those left out by the condition, and counts from 1.
  const std::vector<std::uint32_t>& excluded() const { return selection_.excluded; }
  const std::vector<std::size_t>& filtered() const { return filtered_; }
  const std::string& subset() const { return subset_; }
  const notice::RowsDropped& dropped() const { return selection_.dropped; }
  const std::shared_ptr<const Weights>& weights() const { return weights_; }

  const TimeOrder& time_order() const { return scope_.time_order(); }
  /// Returns whether the formula, the weights or the subset use lag() or diff().
  bool uses_lags() const { return !scope_.lags->columns.empty(); }
  /// Returns the precision weight of an observation at `point`, or 1 if the fit has no precision
  /// weights. Returns nothing if the point lacks a column that the weights need. Throws `NoValue`
  /// if the weight expression is undefined there.
  std::optional<Wide> weight_at(const Point& point) const;

  /// Describes a variable that is a logarithm, such as log(x), and returns nothing for any other
  /// variable. The response is variable 0.
  std::optional<Logarithm> logarithm(std::size_t variable) const {
    return logarithm_of(formula.variables[variable], scope_);
  }

  /// Returns the table columns that the given terms use, without duplicates.
  std::vector<const Column*> columns_in(std::span<const Term> terms) const;
  std::vector<const Column*> columns_of_variable(std::size_t index) const;
  std::vector<const Column*> predictor_columns() const { return columns_in(formula.terms); }
  /// Returns the table columns that the precision weights use and the predictors do not.
  std::vector<const Column*> columns_only_of_weights() const;
  /// Returns the table column behind the predictors if they all come from one numeric column, as in
  /// y ~ x + I(x^2). Otherwise returns null.
  const Column* only_predictor() const;
  /// Returns whether any row of the fit has a missing value in a column that the model uses. That
  /// can happen when an expression such as ifelse() does not need the value.
  bool has_gaps() const;
  /// Returns every table column that the fit uses, starting with those of the response.
  const std::vector<const Column*>& sources() const { return sources_; }

  /// Returns the categorical predictors, keyed by their index in `formula.variables`.
  const std::map<std::size_t, std::shared_ptr<const Category>>& categories() const {
    return categories_;
  }
  /// Returns whether the fit uses a column's cells as text, and not as numbers.
  bool reads_words(const Column& column) const;
  /// Returns whether `variable` names one of the model's categories, either by its label or by a
  /// column that it uses.
  bool has_category(const std::string& variable) const;
  std::size_t count_parts(std::size_t variable, Coding coding) const;
  /// Returns the numeric columns that a variable expands to, such as a category's dummy variables.
  /// A numeric variable is computed on the first call, and then cached.
  std::vector<Part> parts(std::size_t variable, Coding coding) const;

 private:
  void count_rows(const Syntax& frequency, const std::vector<std::size_t>& excluded);
  void weigh(const Syntax& syntax, bool frequencies, const KeptRows& complete);
  void check_limits() const;
  void find_categories(const KeptRows& complete, const std::vector<Baseline>& baselines);

  Scope scope_;
  std::vector<const Column*> sources_;
  std::string subset_;
  std::vector<std::size_t> filtered_;
  RowSelection selection_;
  KeptRows kept_;
  std::shared_ptr<const Weights> weights_;
  std::map<std::size_t, std::shared_ptr<const Category>> categories_;
  mutable std::map<std::size_t, std::vector<Part>> numeric_;
};

}  // namespace sumsq
