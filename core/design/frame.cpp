#include "core/design/frame.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/formula/label.hpp"
#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Counts must fit the 32 bits of WebAssembly's size_t.
constexpr double most_observations = 2e9;

Syntax weight_syntax(const Table& table, const std::string& text) {
  if (table.find(text) != nullptr) return {.text = text};
  return parse_expression(text);
}

std::vector<const Column*> columns_named(const Table& table,
                                         const std::vector<std::string>& names) {
  std::vector<const Column*> columns;
  for (const std::string& name : names) {
    if (const Column* column = table.find(name)) columns.push_back(column);
  }
  return columns;
}

// The columns that no arithmetic uses, and so may hold anything.
std::vector<const Column*> only_categories(const Formula& formula,
                                           const std::optional<Syntax>& weight,
                                           const Table& table) {
  std::vector<const Column*> columns;
  std::vector<std::string> computed;
  if (weight) collect_names(*weight, computed);
  collect_names(formula.variables[0], computed);
  for (std::size_t i = 1; i < formula.variables.size(); ++i) {
    const auto uses_it = [&](const Term& term) { return std::ranges::contains(term, i); };
    if (const Column* column = Category::column_in(formula.variables[i], table)) {
      columns.push_back(column);
    } else if (std::ranges::any_of(formula.terms, uses_it)) {
      collect_names(formula.variables[i], computed);
    }
  }
  std::erase_if(
      columns, [&](const Column* column) { return std::ranges::contains(computed, column->name); });
  return columns;
}

bool goes_by(const Syntax& category, const std::string& name) {
  std::vector<std::string> names{label_of(category)};
  collect_names(category, names);
  return std::ranges::contains(names, name);
}

}  // namespace

Frame::Frame(const Table& from, Formula wanted, const FrameOptions& options)
    : table(from), formula(std::move(wanted)), scope_{from} {
  // A column that is only taken out of the model, as in y ~ . - id, must exist but is not used.
  static_cast<void>(Arithmetic(formula.variables.front(), scope_));
  for (const Syntax& variable : std::span(formula.variables).subspan(1)) {
    if (Category::is_one(variable, table)) {
      Category::check(variable, scope_);
    } else {
      check_numeric(variable, scope_);
    }
  }
  if (formula.terms.empty() && !formula.intercept) throw Refusal(issue::NoTerms{});

  std::vector<std::string> names;
  collect_names(formula.variables.front(), names);
  for (const Column* column : predictor_columns()) collect_names({.text = column->name}, names);
  std::optional<Syntax> weight;
  if (options.weighting) {
    weight = weight_syntax(table, options.weighting->by);
    static_cast<void>(Arithmetic(*weight, scope_));
    collect_names(*weight, names);
  }
  sources_ = columns_named(table, names);
  selection_ =
      select_rows(table, sources_, options.excluded, only_categories(formula, weight, table));
  const auto complete =
      std::make_shared<const std::vector<std::uint32_t>>(std::move(selection_.complete));
  kept_ = complete;
  const auto is_computed = [](const Syntax& syntax) { return syntax.kind != Syntax::Kind::name; };
  if (weight || std::ranges::any_of(formula.variables, is_computed)) {
    scope_.counts.assign(table.rows(), 1);
    for (const std::uint32_t row : selection_.excluded) scope_.counts[row] = 0;
  }
  if (weight && options.weighting) {
    if (options.weighting->frequencies) count_rows(*weight, options.excluded);
    weigh(*weight, options.weighting->frequencies, complete);
  }
  find_categories(complete, options.baselines);
  check_limits();
}

// Names are repeated in every term and table, and transforms are stored for every row.
void Frame::check_limits() const {
  const auto check_name = [](const std::string& name) {
    if (std::cmp_greater(std::ranges::count_if(name, starts_character), limits::name_characters))
      throw Refusal(issue::OverLimit{Limit::name, limits::name_characters});
  };
  for (const Column* column : sources_) check_name(column->name);
  for (const auto& entry : categories_) std::ranges::for_each(entry.second->levels(), check_name);
  std::set<std::size_t> used{0};
  for (const Term& term : formula.terms) used.insert(term.begin(), term.end());
  std::size_t computed = 0;
  for (const std::size_t index : used) {
    if (!categories_.contains(index) && formula.variables[index].kind != Syntax::Kind::name)
      computed += count_parts(index, Coding::treatment);
  }
  if (computed > limits::computed_values / kept().size())
    throw Refusal(issue::OverLimit{Limit::computed, limits::computed_values});
}

// A row that the fit drops still counts in mean() and scale(), as its copies would.
void Frame::count_rows(const Syntax& frequency, const std::vector<std::size_t>& excluded) {
  std::vector<std::string> names;
  collect_names(frequency, names);
  const auto rows = std::make_shared<const std::vector<std::uint32_t>>(
      select_rows(table, columns_named(table, names), excluded).complete);
  const std::vector<Evaluated> values = values_of(frequency, scope_, rows);
  scope_.counts.assign(table.rows(), 0);
  for (std::size_t i = 0; i < values.size(); ++i) {
    scope_.counts[(*rows)[i]] =
        static_cast<std::uint32_t>(std::clamp(values[i].value.hi, 0.0, most_observations));
  }
}

void Frame::weigh(const Syntax& syntax, bool frequencies, const KeptRows& complete) {
  std::vector<std::string> names;
  collect_names(syntax, names);
  Weights weights{.label = label_of(syntax),
                  .syntax = syntax,
                  .frequencies = frequencies,
                  .sources = columns_named(table, names)};
  std::vector<std::uint32_t> kept;
  std::vector<DoubleDouble> roots;
  const std::vector<Evaluated> values = values_of(syntax, scope_, complete);
  double total = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::uint32_t row = (*complete)[i];
    const double weight = values[i].value.hi;
    total += weight;
    if (weight < 0 || weight > 1e290 ||
        (frequencies && (weight != std::floor(weight) || total > most_observations))) {
      throw Refusal(issue::BadWeight{weights.label, row + 1, weight, frequencies});
    }
    if (weight == 0) continue;
    kept.push_back(row);
    weights.values.push_back(frequencies ? DoubleDouble{weight} : values[i].value);
    roots.push_back(sqrt(weights.values.back()));
  }
  if (kept.empty()) throw Refusal(issue::AllWeightsZero{weights.label});
  weights.zeros = complete->size() - kept.size();
  weights.rule = [arithmetic = Arithmetic(syntax, scope_)](const Point& point) {
    return Wide(arithmetic.at(point).value);
  };
  weights.roots = Series::of_values(std::move(roots), 0, 1);
  kept_ = std::make_shared<const std::vector<std::uint32_t>>(std::move(kept));
  weights_ = std::make_shared<const Weights>(std::move(weights));
}

void Frame::find_categories(const KeptRows& complete, const std::vector<Baseline>& baselines) {
  // A count of zero is no observation at all, but R keeps the level of a row with no precision.
  const KeptRows& with_levels = weights_ && weights_->frequencies ? kept_ : complete;
  for (const Term& term : formula.terms) {
    for (const std::size_t index : term) {
      const Syntax& syntax = formula.variables[index];
      if (categories_.contains(index) || !Category::is_one(syntax, table)) continue;
      std::optional<std::string> level;
      for (const Baseline& baseline : baselines) {
        if (goes_by(syntax, baseline.variable)) level = baseline.level;
      }
      categories_[index] = std::make_shared<Category>(syntax, scope_, with_levels, kept_, level);
    }
  }
}

bool Frame::reads_words(const Column& column) const {
  return std::ranges::any_of(categories_, [&](const auto& entry) {
    return entry.second->column() == &column && entry.second->is_spelt();
  });
}

bool Frame::has_category(const std::string& variable) const {
  return std::ranges::any_of(categories_, [&](const auto& entry) {
    return goes_by(formula.variables[entry.first], variable);
  });
}

std::vector<const Column*> Frame::columns_of_variable(std::size_t index) const {
  const Term alone{index};
  return columns_in({&alone, 1});
}

std::vector<const Column*> Frame::columns_in(std::span<const Term> terms) const {
  std::vector<std::string> names;
  for (const Term& term : terms) {
    for (const std::size_t index : term) collect_names(formula.variables[index], names);
  }
  return columns_named(table, names);
}

std::size_t Frame::count_parts(std::size_t variable, Coding coding) const {
  const auto category = categories_.find(variable);
  if (category == categories_.end()) return check_numeric(formula.variables[variable], {table});
  return category->second->levels().size() - (coding == Coding::every_level ? 0 : 1);
}

std::vector<Part> Frame::parts(std::size_t variable, Coding coding) const {
  if (const auto category = categories_.find(variable); category != categories_.end()) {
    return category->second->parts(coding);
  }
  if (!numeric_.contains(variable)) {
    std::vector<Part> computed = numeric_parts(formula.variables[variable], scope_, kept_);
    numeric_[variable] = std::move(computed);
  }
  return numeric_[variable];
}

}  // namespace sumsq
