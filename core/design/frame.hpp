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
  std::string by;  // A column, or arithmetic such as 1/x.
  /// A row stands for that many observations. Otherwise weights are precisions, as in R.
  bool frequencies = false;

  bool operator==(const Weighting&) const = default;
};

struct Baseline {
  std::string variable;  // A category's label, or the column in it.
  std::string level;

  bool operator==(const Baseline&) const = default;
};

struct FrameOptions {
  std::vector<std::size_t> excluded;  // Rows, from 1.
  std::optional<Weighting> weighting;
  std::vector<Baseline> baselines;
  std::string subset;  // A condition that rows must meet, if any.
  TimeColumns time_columns;

  bool operator==(const FrameOptions&) const = default;
};

/// Positive weights of the kept rows.
struct Weights {
  std::string label;
  Syntax syntax;
  bool frequencies;
  std::vector<DoubleDouble> values;
  SeriesPointer roots;
  Series::Rule rule;
  std::vector<const Column*> sources;
  std::size_t zeros = 0;  // Rows that are left out for having no weight.
};

/// A formula's variables on the rows that a fit keeps. The table must outlive it.
class Frame {
 public:
  Frame(const Table& from, Formula wanted, const FrameOptions& options);

  const Table& table;
  const Formula formula;

  const std::vector<std::uint32_t>& kept() const { return *kept_; }
  /// By their numbers or by the subset. The second is the subset's share, from 1.
  const std::vector<std::uint32_t>& excluded() const { return selection_.excluded; }
  const std::vector<std::size_t>& filtered() const { return filtered_; }
  const std::string& subset() const { return subset_; }
  const notice::RowsDropped& dropped() const { return selection_.dropped; }
  const std::shared_ptr<const Weights>& weights() const { return weights_; }

  const TimeOrder& time_order() const { return scope_.time_order(); }
  /// Whether the formula, the weights or the subset use lag() or diff().
  bool uses_lags() const { return !scope_.lags->columns.empty(); }
  /// The precision weight of an observation at this point, which is 1 without such weights. There
  /// is none if the point lacks a value that the weights are computed from. Throws `NoValue`.
  std::optional<Wide> weight_at(const Point& point) const;

  /// If a variable is the logarithm of something. The response is variable 0.
  std::optional<Logarithm> logarithm(std::size_t variable) const {
    return logarithm_of(formula.variables[variable], scope_);
  }

  /// The table's columns in some terms, once each.
  std::vector<const Column*> columns_in(std::span<const Term> terms) const;
  std::vector<const Column*> columns_of_variable(std::size_t index) const;
  std::vector<const Column*> predictor_columns() const { return columns_in(formula.terms); }
  /// The columns that the precision weights are computed from, and that are not predictors.
  std::vector<const Column*> columns_only_of_weights() const;
  /// The predictors' one column, if they have no other and it holds numbers.
  const Column* only_predictor() const;
  /// Whether a kept row lacks a value, as it may where ifelse() does not need it.
  bool has_gaps() const;
  /// All that the fit reads, the response's first.
  const std::vector<const Column*>& sources() const { return sources_; }

  /// The categories, by their index in `formula.variables`.
  const std::map<std::size_t, std::shared_ptr<const Category>>& categories() const {
    return categories_;
  }
  /// Whether the fit reads a column's cells as they are spelt, and not as numbers.
  bool reads_words(const Column& column) const;
  /// Whether a baseline for `variable` would apply to one of them.
  bool has_category(const std::string& variable) const;
  std::size_t count_parts(std::size_t variable, Coding coding) const;
  /// Numeric variables are computed when they are first asked for.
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
