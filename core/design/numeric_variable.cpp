#include "core/design/numeric_variable.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "core/design/lags.hpp"
#include "core/formula/label.hpp"
#include "core/limits.hpp"

namespace sumsq {
namespace {

// Collects the values of one computed column, such as log(x). It also tracks their largest absolute
// value and their largest bound on rounding error, absolute and relative.
class Collector {
 public:
  explicit Collector(std::size_t rows) { values_.reserve(rows); }

  void add(const Evaluated& result, std::size_t row) {
    values_.push_back(result.value);
    largest_ = std::max(largest_, std::abs(result.value.hi));
    magnitude_ = std::max(magnitude_, result.magnitude);
    if (result.value.hi != 0)
      looseness_ = std::max(looseness_, result.magnitude / std::abs(result.value.hi));
    if (result.underflowed && !underflowed_) underflowed_ = row;
  }

  // Returns the first row whose value underflowed, but only if the whole column is tiny. Beside
  // values of ordinary size, as in exp(-x), an underflow is harmless.
  std::optional<std::size_t> lost_row() const {
    return largest_ < 0x1p-900 ? underflowed_ : std::nullopt;
  }

  SeriesPointer finish(Series::Rule rule) {
    return Series::of_values(std::move(values_), magnitude_, looseness_, std::move(rule));
  }

 private:
  std::vector<DoubleDouble> values_;
  double largest_ = 0;
  double magnitude_ = 0;
  double looseness_ = 1;
  std::optional<std::size_t> underflowed_;
};

[[noreturn]] void refuse_value(const Syntax& syntax, const Table& table, std::size_t row,
                               NoValue fault) {
  throw Refusal(issue::UndefinedValue{label_of(syntax), row + 1, table.line_of(row), fault.cause,
                                      fault.operand});
}

template <class Visit>
void each_row(const Syntax& syntax, const Scope& scope, const KeptRows& rows, Visit visit) {
  std::size_t current = 0;
  try {
    for (const std::uint32_t row : *rows) visit(current = row);
  } catch (const NoValue& fault) {
    refuse_value(syntax, scope.table, current, fault);
  }
}

struct PolyCall {
  explicit PolyCall(const Syntax& call) {
    const Arguments arguments(call, {"x", "degree", "raw"});
    inner = arguments[0];
    raw = arguments.flag(2, false);
    degree = arguments.count(1, limits::coefficients + 1);
  }

  const Syntax* inner;
  std::size_t degree = 1;
  bool raw;
};

// The polynomials of poly(). Orthonormal ones come from the Stieltjes recurrence βₖ₊₁
// qₖ₊₁ = (x − αₖ) qₖ − βₖ qₖ₋₁. The simpler recurrence qₖ₊₁ = x qₖ, run by the same code, gives the
// raw powers.
class Polynomials {
 public:
  explicit Polynomials(std::size_t degree) : steps_(degree, {{}, {}, exact({1})}) {}

  Polynomials(const NonMissingValues& known, std::size_t degree) {
    const std::size_t size = known.values.size();
    const auto sum = [&](auto term) {
      DoubleDouble total;
      for (std::size_t i = 0; i < size; ++i)
        total = total + term(i) * DoubleDouble{static_cast<double>(known.counts[i])};
      return total;
    };
    first_ = exact(DoubleDouble{1} / sqrt(sum([](std::size_t) { return DoubleDouble{1}; })));
    std::vector<DoubleDouble> before(size);
    std::vector<DoubleDouble> current(size, first_.value);
    DoubleDouble beta;
    while (steps_.size() < degree) {
      const DoubleDouble alpha =
          sum([&](std::size_t i) { return known.values[i].value * current[i] * current[i]; });
      for (std::size_t i = 0; i < size; ++i)
        before[i] = (known.values[i].value - alpha) * current[i] - beta * before[i];
      const DoubleDouble length = sqrt(sum([&](std::size_t i) { return before[i] * before[i]; }));
      for (DoubleDouble& value : before) value = value / length;
      std::swap(before, current);
      steps_.push_back({exact(-alpha), exact(-beta), exact(length)});
      beta = length;
    }
  }

  template <class Visit>
  void each(const Evaluated& x, std::size_t degree, Visit visit) const {
    Evaluated before;
    Evaluated current = first_;
    for (std::size_t k = 0; k < degree; ++k) {
      const Step& step = steps_[k];
      const Evaluated next =
          add(multiply(add(x, step.minus_alpha), current), multiply(step.minus_beta, before));
      before = std::exchange(current, divide(next, step.length));
      visit(k, current);
    }
  }

 private:
  struct Step {
    Evaluated minus_alpha;
    Evaluated minus_beta;
    Evaluated length;
  };

  Evaluated first_ = exact({1});
  std::vector<Step> steps_;
};

Polynomials polynomials_for(const Syntax& call, const PolyCall& poly, const Arithmetic& inner,
                            const Scope& scope) {
  if (poly.raw) return Polynomials(poly.degree);
  const NonMissingValues known = inner.non_missing_values(scope);
  std::set<std::pair<double, double>> distinct;
  for (const Evaluated& value : known.values) {
    if (distinct.size() <= poly.degree) distinct.emplace(value.value.hi, value.value.lo);
  }
  if (distinct.size() <= poly.degree)
    throw Refusal(issue::DegreeTooHigh{label_of(call), distinct.size()});
  return {known, poly.degree};
}

std::vector<Part> poly_parts(const Syntax& call, const Scope& scope, const KeptRows& rows) {
  const PolyCall poly(call);
  const auto inner = std::make_shared<const Arithmetic>(*poly.inner, scope);
  const auto family =
      std::make_shared<const Polynomials>(polynomials_for(call, poly, *inner, scope));
  std::vector<Collector> columns;
  while (columns.size() < poly.degree) columns.emplace_back(rows->size());
  each_row(call, scope, rows, [&](std::size_t row) {
    family->each(inner->at(row), poly.degree,
                 [&](std::size_t k, const Evaluated& value) { columns[k].add(value, row); });
  });
  std::vector<Part> parts;
  for (std::size_t k = 0; k < poly.degree; ++k) {
    if (const auto row = columns[k].lost_row())
      refuse_value(call, scope.table, *row, {Undefined::out_of_range, 0});
    parts.push_back(
        {poly.degree == 1 ? "" : std::to_string(k + 1), columns[k].finish([=](const Point& point) {
           Wide last;
           family->each(inner->at(point), k + 1,
                        [&](std::size_t, const Evaluated& value) { last = Wide(value.value); });
           return last;
         })});
  }
  return parts;
}

bool is_poly(const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::call && syntax.text == "poly";
}

}  // namespace

std::size_t check_numeric(const Syntax& syntax, const Scope& scope) {
  static_cast<void>(Arithmetic(is_poly(syntax) ? *PolyCall(syntax).inner : syntax, scope));
  return is_poly(syntax) ? PolyCall(syntax).degree : 1;
}

std::vector<Part> numeric_parts(const Syntax& syntax, const Scope& scope, const KeptRows& rows) {
  if (is_poly(syntax)) return poly_parts(syntax, scope, rows);
  if (const Syntax name = without_lags(syntax);
      name.kind == Syntax::Kind::name && scope.table.find(name.text) != nullptr)
    return {{"", Series::of_column(scope.column(name), rows)}};
  const Arithmetic arithmetic(syntax, scope);
  Collector column(rows->size());
  each_row(syntax, scope, rows, [&](std::size_t row) { column.add(arithmetic.at(row), row); });
  if (const auto row = column.lost_row())
    refuse_value(syntax, scope.table, *row, {Undefined::out_of_range, 0});
  return {
      {"", column.finish([=](const Point& point) { return Wide(arithmetic.at(point).value); })}};
}

std::vector<Evaluated> values_of(const Syntax& syntax, const Scope& scope, const KeptRows& rows) {
  const Arithmetic arithmetic(syntax, scope);
  std::vector<Evaluated> values;
  values.reserve(rows->size());
  each_row(syntax, scope, rows, [&](std::size_t row) { values.push_back(arithmetic.at(row)); });
  return values;
}

}  // namespace sumsq
