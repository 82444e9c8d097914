// Categorical predictors: finding their levels and coding them as dummy variables.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/design/numeric_variable.hpp"

namespace sumsq {

enum class Coding {
  treatment,    // Each level but the first has a dummy variable.
  sum_to_zero,  // Each level but the last has a column, in which the last level is −1.
  every_level,
};

/// A categorical predictor, with its level in each row of a fit. It is a text column, a logical
/// condition, or any expression inside factor() or relevel().
class Category : public std::enable_shared_from_this<Category> {
 public:
  static bool is_one(const Syntax& syntax, const Table& table);
  /// Returns the table column behind a categorical variable such as `region` or `factor(year)`.
  /// Returns null if the variable is not categorical, or is computed, as `factor(x > 0)` is.
  static const Column* column_in(const Syntax& syntax, const Table& table);
  /// Checks the expression without reading any rows, and throws the `Refusal` that the constructor
  /// would throw for an invalid one.
  static void check(const Syntax& syntax, const Scope& scope);

  /// The levels are collected from the rows in `complete`, which are the `kept` rows of the fit and
  /// any rows of weight zero. Throws a `Refusal` if there is only one level, or if every row has a
  /// different level.
  Category(const Syntax& syntax, const Scope& scope, const KeptRows& complete, const KeptRows& kept,
           const std::optional<std::string>& baseline);

  const std::string& label() const { return label_; }
  /// Returns the table column that holds the category, or null if the category is computed from an
  /// expression.
  const Column* column() const { return column_; }
  /// Returns true if the levels are the text of the cells, and false if they come from numeric or
  /// logical values.
  bool is_spelt() const { return !arithmetic_; }
  /// Returns whether the category is a logical condition, whose levels are FALSE and TRUE.
  bool is_condition() const { return is_condition_; }
  /// Returns the levels, with the reference level first.
  const std::vector<std::string>& levels() const { return levels_; }
  /// Returns, for each row of the fit, the index of its level in `levels()`.
  const std::vector<std::uint16_t>& codes() const { return *codes_; }

  std::vector<Part> parts(Coding coding) const;

 private:
  struct Asked {
    double number;
    std::string text;
    int level;
  };

  std::vector<std::uint16_t> find_text_levels(const Table& table, const KeptRows& rows);
  std::vector<std::uint16_t> find_number_levels(const Syntax& inner, const Scope& scope,
                                                const KeptRows& rows);
  std::string name_of(double number) const;
  int level_at(const Point& point) const;

  std::string label_;
  const Column* column_ = nullptr;
  bool is_condition_ = false;
  std::optional<Arithmetic> arithmetic_;
  std::vector<std::string> levels_;
  std::shared_ptr<std::vector<std::uint16_t>> codes_;
  /// A cache of the last lookup by `level_at`. In a prediction, every dummy variable asks for the
  /// level of the same point.
  mutable std::optional<Asked> last_asked_;
};

}  // namespace sumsq
