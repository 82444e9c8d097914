#include "core/given/printed_meanings.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <optional>
#include <set>
#include <utility>

#include "core/given/term_labels.hpp"
#include "core/steps/names.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Factor = TermFactor::Is;

// These words in a label announce a product or a square, whatever else the label says.
constexpr std::string_view product_words = "interact взаимод 交互 交叉";
constexpr std::string_view square_words = "squared quadratic квадрате 平方项 二次";

bool has_any(std::string_view text, std::string_view words) {
  return std::ranges::any_of(words_of(words),
                             [&](std::string_view word) { return text.contains(word); });
}

// All the dummy variables of one categorical variable have the same key.
std::string variable_key(const TermFactor& factor) {
  return (factor.is == Factor::dummy ? "=" : "") + lower_case(factor.text);
}

bool has_variable(const TermFactors& term, const TermFactor& factor) {
  return std::ranges::contains(term, variable_key(factor), variable_key);
}

std::string stated_text(const Statements& statements, const std::string& name) {
  for (const std::vector<Stated>* list : {&statements.typed, &statements.printed}) {
    const auto found = std::ranges::find(*list, name, &Stated::name);
    if (found != list->end()) return found->text;
  }
  return "";
}

// Returns the label of each slope, or nothing if only some of the slopes have labels.
std::vector<std::string> labels_of_slopes(const Statements& statements, std::size_t count) {
  std::vector<std::string> labels(count);
  for (std::size_t j = 0; j < count; ++j)
    labels[j] = stated_text(statements, "term[" + std::to_string(j + 1) + "]");
  if (!std::ranges::contains(labels, "")) return labels;
  if (statements.printout && statements.printout->count_of("term") > 0) return {};
  for (std::size_t j = 0; j < count; ++j) {
    if (labels[j].empty()) labels[j] = count > 1 ? "x" + std::to_string(j + 1) : "x";
  }
  return labels;
}

// Minitab can print coefficients for standardized predictors, or for categories coded as −1, 0, +1.
bool has_coded_terms(const Printout& printout) {
  return std::ranges::any_of(printout.lines, [](const MarkedLine& line) {
    return line.text.contains("-1, 0, +1") || line.text.contains("Coded Coef");
  });
}

// A line of unread numbers straight after a row of coefficients is probably one more term.
bool has_unread_row(const Printout& printout) {
  const auto has_estimate = [](const Spot& spot) { return is_name_of(spot.name, "estimate"); };
  const auto is_unread = [](const Spot& spot) { return spot.name.empty() && !spot.extra; };
  const auto is_cut = [&](const MarkedLine& row, const MarkedLine& next) {
    return std::ranges::count_if(row.spots, has_estimate) == 1 && !next.spots.empty() &&
           std::ranges::all_of(next.spots, is_unread) && has_digit(next.spots[0].chunk.text);
  };
  return std::ranges::adjacent_find(printout.lines, is_cut) != printout.lines.end();
}

std::vector<std::size_t> significant_by_bound(const Printout& printout,
                                              const Derivation& derivation) {
  const double alpha = 1 - derivation.value_of({&kind::level}).value_or(1).to_double();
  std::vector<std::size_t> terms;
  for (const MarkedLine& line : printout.lines) {
    for (const Spot& spot : line.spots) {
      if (spot.chunk.is != Chunk::Is::bound || !is_name_of(spot.name, "p")) continue;
      std::string_view text = spot.chunk.text;
      take_prefix(text, "<");
      const std::vector<Typed> bound =
          read_typed(text.substr(0, text.find_last_of("0123456789") + 1), printout.decimal_mark);
      if (bound.empty() || derivation.value_of(id_named(spot.name))) continue;
      const Wide most = bound[0].value.is_zero() ? bound[0].slack : bound[0].value;
      if (most.to_double() <= alpha) terms.push_back(id_named(spot.name).term);
    }
  }
  return terms;
}

class LabelledModel {
 public:
  LabelledModel(const Printout& printout, const std::vector<std::string>& labels,
                std::string_view response, bool has_intercept)
      : has_intercept_(has_intercept), terms_(1) {
    const LabelReader reader(printout, labels);
    for (std::size_t j = 1; j <= labels.size(); ++j) {
      const auto row = printout.category_rows.find(j);
      terms_.push_back(row == printout.category_rows.end() ? reader.factors_of(labels[j - 1])
                                                           : reader.factors_of(row->second));
      for (const TermFactor& factor : terms_.back()) {
        if (!has_variable(variables_, factor)) variables_.push_back(factor);
      }
    }
    for (const CategoryRow& row : printout.reference_rows) {
      const TermFactors factors =
          row.heading.empty() ? reader.factors_of(row.level) : reader.factors_of(row);
      if (factors.size() == 1) references_[variable_key(factors[0])] = factors[0].level;
    }
    if (const TermFactors y = reader.factors_of(response);
        y.size() == 1 && y[0].is == Factor::logarithm)
      logged_ = y[0];
    find_linked_variables(printout.other_labels);
    const bool is_code = printout.program == Program::r || printout.program == Program::statsmodels;
    is_understood_ = !has_unexplained_label() && (is_code || has_all_main_effects());
  }

  std::optional<std::string> logged() const {
    return logged_ ? std::optional(logged_->variable) : std::nullopt;
  }

  bool is_linked(std::size_t term) const {
    return std::ranges::any_of(terms_[term], [&](const TermFactor& factor) {
      return linked_.contains(variable_key(factor));
    });
  }

  bool has_dummies() const {
    return std::ranges::contains(variables_, Factor::dummy, &TermFactor::is);
  }

  bool is_number(std::size_t term) const {
    return terms_[term].size() == 1 && terms_[term][0].is == Factor::number;
  }

  /// Returns the interpretation of a term's coefficient, or nothing if it has no safe one. The
  /// intercept is term 0, which has no factors.
  std::optional<Meaning> meaning_of(std::size_t term, double estimate) const {
    TermFactors factors = terms_[term];
    if (!is_understood_ || is_linked(term) || factors.size() > 2 ||
        (factors.size() == 2 && !has_main_effects(factors)))
      return std::nullopt;
    // The dummy variable is put second, so that an interaction is described as the change that a
    // category makes in the other variable's slope.
    if (factors.size() == 2 && factors[0].is == Factor::dummy && factors[1].is != Factor::dummy)
      std::swap(factors[0], factors[1]);
    Meaning meaning{.term = term, .amount = estimate};
    for (const TermFactor& factor : factors) {
      if (!add_move(factor, factors.size() == 1, meaning)) return std::nullopt;
    }
    for (const TermFactor& other : variables_) {
      if (has_variable(factors, other)) continue;
      if (!modifies(other, factors)) {
        meaning.others_are_held = true;
      } else if (!add_condition(other, meaning.where)) {
        return std::nullopt;
      }
    }
    if (logged_ && factors.size() == 1 && !add_percent(factors[0], meaning)) return std::nullopt;
    return meaning;
  }

 private:
  void find_linked_variables(const std::vector<std::string>& other_labels) {
    std::vector<std::string> names;
    for (const TermFactor& factor : variables_) names.push_back(lower_case(factor.variable));
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::string key = variable_key(variables_[i]);
      for (const TermFactor& other : variables_) {
        if (&other == &variables_[i]) continue;
        if (seems_made_from(lower_case(other.variable), names[i], names) ||
            seems_made_from(lower_case(other.text), names[i], names))
          linked_.insert({key, variable_key(other)});
      }
      for (const std::string& label : other_labels) {
        if (seems_made_from(lower_case(label), names[i], names)) linked_.insert(key);
      }
    }
  }

  // A label such as "Interaction" does not say which variables it is made from. Two terms with the
  // same label are levels of categorical variables whose names were lost.
  bool has_unexplained_label() const {
    return std::ranges::any_of(variables_, [&](const TermFactor& factor) {
      const std::string key = variable_key(factor);
      return has_any(key, product_words) || key.contains("′") || key.starts_with("_i") ||
             (has_any(key, square_words) && !linked_.contains(key));
    });
  }

  bool has_main_effects(const TermFactors& term) const {
    return std::ranges::all_of(term, [&](const TermFactor& factor) {
      return std::ranges::any_of(terms_, [&](const TermFactors& other) {
        return other.size() == 1 && has_variable(other, factor) && other[0].level == factor.level;
      });
    });
  }

  // Whether each numeric variable in an interaction also has a term of its own. If not, it may have
  // two names, as in "Schooling × Female" under "Education", which hides the link.
  bool has_all_main_effects() const {
    return std::ranges::all_of(terms_, [&](const TermFactors& term) {
      return std::ranges::all_of(term, [&](const TermFactor& factor) {
        return factor.is == Factor::dummy || linked_.contains(variable_key(factor)) ||
               has_main_effects({factor});
      });
    });
  }

  // Whether the effect of the variables in `factors` depends on the variable `other`, because some
  // interaction term contains them all.
  bool modifies(const TermFactor& other, const TermFactors& factors) const {
    return std::ranges::any_of(terms_, [&](const TermFactors& term) {
      return has_variable(term, other) && std::ranges::all_of(factors, [&](const TermFactor& own) {
               return has_variable(term, own);
             });
    });
  }

  std::string reference_of(const TermFactor& dummy) const {
    if (dummy.level == "TRUE") return "FALSE";
    if (dummy.level == "True") return "False";
    const auto found = references_.find(variable_key(dummy));
    return found == references_.end() ? "" : found->second;
  }

  // The slope of log y on log x is the same in every base, so two unknown bases may be taken as e.
  bool is_elasticity(const TermFactor& factor) const {
    return has_intercept_ && logged_ && logged_->base == 0 && factor.is == Factor::logarithm &&
           factor.base == 0;
  }

  bool add_move(const TermFactor& factor, bool is_alone, Meaning& meaning) const {
    const double base = is_alone && is_elasticity(factor) ? std::numbers::e : factor.base;
    if (base > 0) {
      meaning.moves.push_back({Stride::percent, {factor.variable}});
      meaning.amount *= std::log1p(0.01) / std::log(base);
    } else if (factor.is == Factor::number || factor.is == Factor::logarithm) {
      meaning.moves.push_back({Stride::unit, {factor.text}});
    } else if (factor.is == Factor::standardized) {
      meaning.moves.push_back({Stride::deviation, {factor.variable}});
    } else if (factor.is == Factor::dummy && has_intercept_) {
      meaning.moves.push_back(
          {Stride::group, {factor.text}, {reference_of(factor)}, {factor.level}});
    } else {
      return false;
    }
    return true;
  }

  // Adds the condition that makes one variable of a term vanish: x = 0, x = 1 for log(x), or the
  // reference category for a dummy. Returns false if there is none, or it contradicts an earlier
  // one.
  bool add_condition(const TermFactor& factor, std::vector<Condition>& conditions) const {
    const bool is_dummy = factor.is == Factor::dummy;
    if (factor.is == Factor::other || factor.is == Factor::standardized ||
        (is_dummy && !has_intercept_))
      return false;
    const Condition zero{factor.variable,
                         is_dummy ? std::optional(reference_of(factor)) : std::nullopt,
                         factor.is == Factor::logarithm ? 1.0 : 0.0};
    const auto earlier = std::ranges::find(conditions, zero.name, &Condition::name);
    if (earlier != conditions.end())
      return earlier->level == zero.level && earlier->value == zero.value;
    conditions.push_back(zero);
    return true;
  }

  // For a logged response, adds the coefficient's effect as a percentage change in y. Returns false
  // if a log-log slope gets no percentage, since its plain amount would depend on the unknown base.
  bool add_percent(const TermFactor& factor, Meaning& meaning) const {
    const double base = is_elasticity(factor) ? std::numbers::e : logged_.value_or(factor).base;
    if (base == 0) return true;
    const double growth = meaning.amount * std::log(base);
    // The percentage change is omitted if y would grow or shrink more than a thousandfold.
    if (std::abs(growth) < std::log(1000)) meaning.percent = 100 * std::expm1(growth);
    return meaning.percent || !is_elasticity(factor);
  }

  bool has_intercept_;
  std::vector<TermFactors> terms_;
  TermFactors variables_;
  std::map<std::string, std::string> references_;
  std::optional<TermFactor> logged_;
  std::set<std::string> linked_;
  bool is_understood_ = false;
};

}  // namespace

PrintedMeanings printed_meanings_of(const GivenProblem& problem, const Statements& statements) {
  const Setup& setup = problem.setup;
  const bool has_intercept = setup.premises.intercept;
  PrintedMeanings found{{has_intercept}};
  const Printout none;
  const Printout& printout = statements.printout ? *statements.printout : none;
  const std::vector<std::string> labels = labels_of_slopes(statements, setup.terms);
  found.significant_by_bound = significant_by_bound(printout, problem.derivation);
  if (setup.predictors != setup.terms || labels.empty() || has_coded_terms(printout) ||
      has_unread_row(printout))
    return found;

  const LabelledModel model(printout, labels, stated_text(statements, "response"), has_intercept);
  found.meanings.logged = model.logged();
  found.meanings.through_origin = !has_intercept && setup.terms == 1 && model.is_number(1);
  for (std::size_t j = has_intercept ? 0 : 1; j <= setup.terms; ++j) {
    if (model.is_linked(j)) found.linked_terms.push_back(j);
    const std::optional<Wide> estimate = problem.derivation.value_of({&kind::estimate, 0, j});
    std::optional<Meaning> meaning =
        estimate ? model.meaning_of(j, estimate->to_double()) : std::nullopt;
    if (!meaning) continue;
    found.meanings.of_terms.push_back(std::move(*meaning));
    found.may_hide_dummies |= statements.printout && setup.terms > 1 && model.is_number(j);
  }
  found.may_hide_dummies &= !model.has_dummies();
  return found;
}

}  // namespace sumsq
