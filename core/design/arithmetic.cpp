#include "core/design/arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/design/lags.hpp"
#include "core/design/lookup.hpp"
#include "core/formula/label.hpp"
#include "core/numeric/decimal.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr Evaluated unknown{{std::numeric_limits<double>::quiet_NaN()}};

bool is_unknown(const Evaluated& a) { return std::isnan(a.value.hi); }

Evaluated truth_of(bool holds) { return exact({holds ? 1.0 : 0.0}); }

}  // namespace

Arithmetic::Arithmetic(const Syntax& syntax, const Scope& scope)
    : joined_by_(syntax.joined_by), table_(&scope.table) {
  if (is_lag_call(syntax)) {
    bind(without_lags(syntax), scope);
  } else {
    bind(syntax, scope);
  }
}

void Arithmetic::bind(const Syntax& syntax, const Scope& scope) {
  using Kind = Syntax::Kind;
  const char joint = syntax.kind == Kind::chain ? syntax.parts[1].joined_by : '\0';
  const bool is_string = syntax.kind == Kind::literal && syntax.text.starts_with('"');
  if (syntax.kind == Kind::dot || is_string || joint == ':')
    throw Refusal(issue::NotArithmetic{syntax.position, label_of(syntax)});
  if (syntax.kind == Kind::number) {
    constant_ = exact(parse_decimal(syntax.text).value_or(Decimal{}).precise());
  } else if (syntax.kind == Kind::name || syntax.kind == Kind::literal) {
    bind_name(syntax, scope);
  } else if (syntax.kind == Kind::call) {
    bind_call(syntax, scope);
  } else if (joint != 0 && joint != '&' && joint != '|' && is_logical(syntax)) {
    bind_comparison(syntax, scope);
  } else {
    bind_operation(syntax, scope, joint);
  }
}

void Arithmetic::bind_operation(const Syntax& syntax, const Scope& scope, char joint) {
  for (const Syntax& part : syntax.parts) parts_.emplace_back(part, scope);
  if (joint == '&' || joint == '|') form_ = joint == '&' ? Form::all : Form::any;
  if (syntax.kind == Syntax::Kind::power) parts_[1].joined_by_ = '^';
  if (syntax.kind == Syntax::Kind::sign && syntax.text != "+")
    function_ = syntax.text == "-" ? negate : opposite;
}

void Arithmetic::bind_name(const Syntax& name, const Scope& scope) {
  if (is_among(name.text, "pi TRUE FALSE") && scope.table.find(name.text) == nullptr) {
    constant_ = name.text == "pi" ? exact(pi) : truth_of(name.text == "TRUE");
    return;
  }
  column_ = &scope.column(name);
  if (column_->holds_text() && !column_->is_logical) {
    const Column& plain = *scope.table.find(name.text);
    throw Refusal(
        issue::TextColumn{plain.name, scope.table.cell_text(plain.text_rows.front(), plain)});
  }
}

void Arithmetic::bind_call(const Syntax& call, const Scope& scope) {
  if (is_among(call.text, "scale mean sd")) {
    bind_moments(call, scope);
  } else if (call.text == "ifelse") {
    const Arguments arguments(call, {"test", "yes", "no"});
    if (call.parts.size() != 3) arguments.refuse();
    form_ = Form::choice;
    for (std::size_t i = 0; i < 3; ++i) parts_.emplace_back(*arguments[i], scope);
  } else if (is_among(call.text, "pmax pmin")) {
    for (const Syntax& part : call.parts) {
      if (!part.argument.empty()) throw Refusal(issue::WrongArguments{label_of(call), call.text});
      parts_.emplace_back(part, scope).joined_by_ =
          call.text == "pmax" ? joint::larger : joint::smaller;
    }
  } else if (call.text == "is.na") {
    const Arguments arguments(call, {"x"});
    const Syntax name = without_lags(*arguments[0]);
    if (name.kind != Syntax::Kind::name) arguments.refuse();
    form_ = Form::is_missing;
    column_ = &scope.column(name);
  } else {
    function_ = function_in(call);
    const Arguments arguments(call, {"x", "base"});
    parts_.emplace_back(*arguments[0], scope);
    if (arguments[1] == nullptr) return;
    if (call.text != "log") arguments.refuse();
    function_ = nullptr;
    parts_.emplace_back(*arguments[1], scope).joined_by_ = joint::log_to_base;
  }
}

void Arithmetic::bind_moments(const Syntax& call, const Scope& scope) {
  const bool scales = call.text == "scale";
  const Arguments arguments =
      scales ? Arguments(call, {"x", "center", "scale"}) : Arguments(call, {"x", "na.rm"});
  Arithmetic inner(*arguments[0], scope);
  const bool centred = !scales || arguments.flag(1, true);
  Evaluated mean;
  Evaluated spread = exact({1});
  if (const NonMissingValues known = inner.non_missing_values(scope); !known.values.empty()) {
    double magnitude = 0;
    for (const Evaluated& value : known.values) magnitude = std::max(magnitude, value.magnitude);
    const Wide total = known.sum([](const Evaluated&) { return Wide(1); });
    const Wide centre = known.sum([](const Evaluated& value) { return Wide(value.value); }) / total;
    if (centred) mean = {centre.to_double_double(), magnitude};
    const Wide squares = known.sum(
        [&](const Evaluated& value) { return square(Wide(add(value, negate(mean)).value)); });
    spread = exact(total > 1 ? sqrt(squares / (total - 1)).to_double_double() : DoubleDouble{});
  }
  if (!scales) {
    constant_ = call.text == "mean" ? mean : spread;
    return;
  }
  parts_.push_back(std::move(inner));
  parts_.push_back(Arithmetic(mean, '-'));
  if (arguments.flag(2, true)) parts_.push_back(Arithmetic(spread, '/'));
}

bool can_ignore_missing(const Syntax& syntax) {
  const bool is_call = syntax.kind == Syntax::Kind::call;
  return (is_call && is_among(syntax.text, "ifelse is.na")) ||
         std::ranges::any_of(syntax.parts, [](const Syntax& part) {
           return std::string_view("&|%").contains(part.joined_by) || can_ignore_missing(part);
         });
}

NonMissingValues Arithmetic::non_missing_values(const Scope& scope) const {
  NonMissingValues known;
  for (std::size_t row = 0; row < scope.counts.size(); ++row) {
    if (scope.counts[row] == 0) continue;
    try {
      const Evaluated value = at(row);
      if (is_unknown(value)) continue;
      known.values.push_back(value);
      known.counts.push_back(scope.counts[row]);
    } catch (const NoValue&) {
      // A row whose value is undefined is skipped here. If the fit uses the row, the error is
      // reported later, when the design column is computed.
      continue;
    }
  }
  return known;
}

Wide NonMissingValues::sum(const std::function<Wide(const Evaluated&)>& term) const {
  Wide total;
  for (std::size_t i = 0; i < values.size(); ++i)
    total += counts[i] == 1 ? term(values[i]) : counts[i] * term(values[i]);
  return total;
}

Evaluated Arithmetic::opposite(const Evaluated& truth) { return truth_of(truth.value.hi == 0); }

Evaluated Arithmetic::cell(std::size_t row) const {
  if (form_ == Form::fold) return exact(column_->numbers.precise(row));
  const bool is_missing = table_->is_missing(row, *column_);
  if (form_ == Form::is_missing) return truth_of(is_missing);
  return is_missing ? unknown
                    : truth_of(std::ranges::contains(words_, table_->cell_text(row, *column_)));
}

Evaluated Arithmetic::cell(const Point& point) const {
  const Point::Value& value = point.values.at(column_);
  if (form_ != Form::is_among) return form_ == Form::fold ? exact(value.number) : truth_of(false);
  // The new point's text must be one of the values in the fitted column. Otherwise a misspelling
  // such as "Rmoe" would silently make city == "Rome" false, and give a wrong prediction.
  check_word(*table_, *column_, value.text);
  return truth_of(std::ranges::contains(words_, value.text));
}

// Evaluates the operands at `place`, which is a table row or a new point, and applies this node's
// operator to them. Evaluation short-circuits, so ifelse(x > 0, log(x), 0) has a value at x ≤ 0.
template <class Place>
Evaluated Arithmetic::combine(const Place& place) const {
  if (form_ == Form::all || form_ == Form::any) {
    Evaluated result = truth_of(form_ == Form::all);
    for (const Arithmetic& part : parts_) {
      const Evaluated truth = part.evaluate(place);
      if (is_unknown(truth)) {
        result = unknown;
      } else if ((truth.value.hi != 0) == (form_ == Form::any)) {
        return truth_of(form_ == Form::any);
      }
    }
    return result;
  }
  Evaluated result = parts_[0].evaluate(place);
  if (form_ == Form::choice && !is_unknown(result))
    return parts_[result.value.hi != 0 ? 1 : 2].evaluate(place);
  for (std::size_t i = 1; i < parts_.size() && !is_unknown(result); ++i) {
    const Evaluated next = parts_[i].evaluate(place);
    result = is_unknown(next) ? next : apply(parts_[i].joined_by_, result, next);
  }
  return result;
}

template <class Place>
Evaluated Arithmetic::evaluate(const Place& place) const {
  if (column_ == nullptr && parts_.empty()) return constant_;
  const Evaluated result = column_ != nullptr ? cell(place) : combine(place);
  if (is_unknown(result)) return missing_is_false_ ? truth_of(false) : result;
  return function_ == nullptr ? result : function_(result);
}

Evaluated Arithmetic::at(std::size_t row) const { return evaluate(row); }

Evaluated Arithmetic::at(const Point& point) const { return evaluate(point); }

}  // namespace sumsq
