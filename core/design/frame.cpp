#include "core/design/frame.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

#include "core/design/subset.hpp"
#include "core/formula/label.hpp"
#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// The limit on the sum of the frequency weights, which must fit in WebAssembly's 32-bit size_t.
constexpr double most_observations = 2e9;

Syntax weight_syntax(const Table& table, const std::string& text) {
  if (table.find(text) != nullptr) return {.text = text};
  return parse_expression(text);
}

std::vector<const Column*> columns_read(const Syntax& syntax, const Scope& scope) {
  std::vector<const Column*> columns;
  scope.collect_columns(syntax, columns);
  return columns;
}

// Returns the columns that are used only as categories and in no arithmetic. Their cells may be any
// mixture of numbers and text.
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

// Finds the columns that are used only in expressions that can tolerate a missing value, such as
// ifelse() and is.na(). A missing value in such a column drops its row only if the expression's
// result is missing too.
Gaps gaps_of(const Formula& formula, const std::optional<Syntax>& weight, const Scope& scope) {
  std::vector<const Syntax*> used{formula.variables.data()};
  for (const std::size_t index : formula.terms | std::views::join)
    used.push_back(&formula.variables[index]);
  if (weight) used.push_back(&*weight);
  Gaps gaps;
  std::vector<const Column*> needed;
  std::vector<Arithmetic> lenient;
  for (const Syntax* syntax : used) {
    const bool is_lenient = can_ignore_missing(*syntax);
    scope.collect_columns(*syntax, is_lenient ? gaps.columns : needed);
    while (is_lenient && !syntax->parts.empty() &&
           is_among(syntax->text, "factor as.factor relevel poly"))
      syntax = &*std::ranges::max_element(syntax->parts, {}, can_ignore_missing);
    if (is_lenient) lenient.emplace_back(*syntax, scope);
  }
  std::erase_if(gaps.columns,
                [&](const Column* column) { return std::ranges::contains(needed, column); });
  gaps.matters = [lenient](std::size_t row) {
    try {
      return std::ranges::any_of(
          lenient, [&](const Arithmetic& each) { return std::isnan(each.at(row).value.hi); });
    } catch (const NoValue&) {
      // The value is undefined and not missing, so the row is kept. The error is reported later,
      // when the design column is computed.
      return false;
    }
  };
  return gaps;
}

bool goes_by(const Syntax& category, const std::string& name) {
  std::vector<std::string> names{label_of(category)};
  collect_names(category, names);
  return std::ranges::contains(names, name);
}

}  // namespace

Frame::Frame(const Table& from, Formula wanted, const FrameOptions& options)
    : table(from),
      formula(std::move(wanted)),
      scope_{from, {}, options.time_columns},
      subset_(options.subset) {
  // Every variable is validated here, even one that the formula only removes. In y ~ . - id, the
  // column id must exist although it is not used.
  static_cast<void>(Arithmetic(formula.variables.front(), scope_));
  for (const Syntax& variable : std::span(formula.variables).subspan(1)) {
    if (Category::is_one(variable, table)) {
      Category::check(variable, scope_);
    } else {
      check_numeric(variable, scope_);
    }
  }
  if (formula.terms.empty() && !formula.intercept) throw Refusal(issue::NoTerms{});

  scope_.collect_columns(formula.variables.front(), sources_);
  for (const Column* column : predictor_columns()) {
    if (!std::ranges::contains(sources_, column)) sources_.push_back(column);
  }
  std::optional<Syntax> weight;
  if (options.weighting) {
    weight = weight_syntax(table, options.weighting->by);
    static_cast<void>(Arithmetic(*weight, scope_));
    scope_.collect_columns(*weight, sources_);
  }
  if (!subset_.empty()) filtered_ = rows_failing(subset_, scope_.without_rows(), options.excluded);
  std::vector<std::size_t> left_out = options.excluded;
  left_out.insert(left_out.end(), filtered_.begin(), filtered_.end());
  const auto is_computed = [](const Syntax& syntax) { return syntax.kind != Syntax::Kind::name; };
  if (weight || std::ranges::any_of(formula.variables, is_computed)) {
    scope_.counts.assign(table.rows(), 1);
    for (const std::size_t row : left_out) {
      if (row - 1 < table.rows()) scope_.counts[row - 1] = 0;
    }
  }
  const bool is_counted = options.weighting && options.weighting->frequencies;
  if (weight && is_counted) count_rows(*weight, left_out);
  selection_ = select_rows(table, sources_, left_out, only_categories(formula, weight, table),
                           gaps_of(formula, weight, scope_));
  const auto complete =
      std::make_shared<const std::vector<std::uint32_t>>(std::move(selection_.complete));
  kept_ = complete;
  if (weight) weigh(*weight, is_counted, complete);
  find_categories(complete, options.baselines);
  check_limits();
}

// Refuses names that are too long and transforms that are too many, to limit the memory used. A
// name is repeated in every term and output table, and a transformed value is stored for every row.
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

// Records each row's frequency weight for use in mean(), scale() and poly(). A row that is dropped
// for a missing value in another column still counts there, just as its repeated copies would in R.
void Frame::count_rows(const Syntax& frequency, const std::vector<std::size_t>& excluded) {
  const auto rows = std::make_shared<const std::vector<std::uint32_t>>(
      select_rows(table, columns_read(frequency, scope_), excluded).complete);
  const std::vector<Evaluated> values = values_of(frequency, scope_, rows);
  scope_.counts.assign(table.rows(), 0);
  for (std::size_t i = 0; i < values.size(); ++i) {
    scope_.counts[(*rows)[i]] =
        static_cast<std::uint32_t>(std::clamp(values[i].value.hi, 0.0, most_observations));
  }
}

void Frame::weigh(const Syntax& syntax, bool frequencies, const KeptRows& complete) {
  Weights weights{.label = label_of(syntax),
                  .syntax = syntax,
                  .frequencies = frequencies,
                  .sources = columns_read(syntax, scope_)};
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
  // A category's level that occurs only in rows of frequency zero is dropped, because such rows are
  // not observations. A level that occurs only in rows of precision weight zero is kept, as in R.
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

std::optional<Wide> Frame::weight_at(const Point& point) const {
  if (!weights_ || weights_->frequencies) return Wide(1);
  const auto is_known = [&](const Column* source) { return point.values.contains(source); };
  if (!std::ranges::all_of(weights_->sources, is_known)) return std::nullopt;
  return weights_->rule(point);
}

bool Frame::reads_words(const Column& column) const {
  if (column.holds_text() && !column.is_logical) return true;
  return std::ranges::any_of(categories_, [&](const auto& entry) {
    return entry.second->column() == &column && entry.second->is_spelt();
  });
}

bool Frame::has_category(const std::string& variable) const {
  return std::ranges::any_of(categories_, [&](const auto& entry) {
    return goes_by(formula.variables[entry.first], variable);
  });
}

bool Frame::has_gaps() const {
  return std::ranges::any_of(sources_, [&](const Column* column) {
    const auto lacks = [&](std::uint32_t row) { return table.is_missing(row, *column); };
    return column->numbers.missing() > 0 && std::ranges::any_of(kept(), lacks);
  });
}

std::vector<const Column*> Frame::columns_only_of_weights() const {
  if (!weights_ || weights_->frequencies) return {};
  std::vector<const Column*> columns = weights_->sources;
  for (const Column* predictor : predictor_columns()) std::erase(columns, predictor);
  return columns;
}

const Column* Frame::only_predictor() const {
  const std::vector<const Column*> columns = predictor_columns();
  const auto has_levels = [](const auto& entry) { return !entry.second->is_condition(); };
  const bool is_one = columns.size() == 1 && !columns[0]->holds_text() && !has_gaps() &&
                      std::ranges::none_of(categories_, has_levels);
  return is_one ? columns[0] : nullptr;
}

std::vector<const Column*> Frame::columns_of_variable(std::size_t index) const {
  const Term alone{index};
  return columns_in({&alone, 1});
}

std::vector<const Column*> Frame::columns_in(std::span<const Term> terms) const {
  std::vector<const Column*> columns;
  for (const Term& term : terms) {
    for (const std::size_t index : term) scope_.collect_columns(formula.variables[index], columns);
  }
  return columns;
}

std::size_t Frame::count_parts(std::size_t variable, Coding coding) const {
  const auto category = categories_.find(variable);
  if (category == categories_.end())
    return check_numeric(formula.variables[variable], scope_.without_rows());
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
