#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/design/numeric_variable.hpp"

namespace sumsq {

enum class Coding {
  treatment,    // A column for each level but the first.
  sum_to_zero,  // A column for each level but the last, which is −1 in all of them.
  every_level,
};

/// A text column, a condition, or anything in factor() or relevel(), on the rows of a fit.
class Category : public std::enable_shared_from_this<Category> {
 public:
  static bool is_one(const Syntax& syntax, const Table& table);
  /// The column, if the variable is a category of one as it stands.
  static const Column* column_in(const Syntax& syntax, const Table& table);
  /// Refuses what the constructor would refuse without looking at any row.
  static void check(const Syntax& syntax, const Scope& scope);

  /// Levels are those of `complete`, which is `kept` and any rows of weight zero. Refuses one level
  /// alone, and a level for every row.
  Category(const Syntax& syntax, const Scope& scope, const KeptRows& complete, const KeptRows& kept,
           const std::optional<std::string>& baseline);

  const std::string& label() const { return label_; }
  /// The table's column, if the category is one as it stands. Otherwise null.
  const Column* column() const { return column_; }
  /// Its levels are the cells as they are spelt, and not their numbers.
  bool is_spelt() const { return !arithmetic_; }
  /// Its levels are FALSE and TRUE.
  bool is_condition() const { return is_condition_; }
  /// The baseline is first.
  const std::vector<std::string>& levels() const { return levels_; }
  /// For each kept row, the index of its level.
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
  mutable std::optional<Asked> last_asked_;  // Each level's column asks about the same point.
};

}  // namespace sumsq
