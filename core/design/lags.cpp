#include "core/design/lags.hpp"

#include <algorithm>

#include "core/design/functions.hpp"
#include "core/formula/label.hpp"
#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Nested calls of diff() are limited, because each one doubles the size of the expanded expression.
constexpr std::size_t most_differences = 5;

Syntax spelt_with_lag(const Syntax& syntax, std::size_t lag, std::size_t differences) {
  using enum Syntax::Kind;
  if (!is_lag_call(syntax)) {
    // An expression such as lag(scale(x)) is refused. Moving the lag inside would give
    // scale(lag(x)), which takes its mean from only the rows left after the shift.
    if (lag > 0 && syntax.kind == call && is_among(syntax.text, "scale mean sd"))
      throw Refusal(issue::NotArithmetic{syntax.position, label_of(syntax)});
    Syntax result{syntax.kind,      syntax.text,     syntax.position, {},
                  syntax.joined_by, syntax.argument, syntax.lag + lag};
    for (const Syntax& part : syntax.parts)
      result.parts.push_back(spelt_with_lag(part, lag, differences));
    return result;
  }
  const bool is_difference = syntax.text == "diff";
  const bool is_as_in_dplyr = syntax.parts.back().argument == "n";
  const char* usual = is_difference ? "lag" : "k";
  const Arguments arguments(syntax, {"x", is_as_in_dplyr ? "n" : usual});
  if (is_difference && ++differences > most_differences)
    throw Refusal(issue::OverLimit{Limit::nesting, most_differences});
  const auto shifted = [&](std::size_t by) {
    Syntax inner = spelt_with_lag(*arguments[0], lag + by, differences);
    inner.argument.clear();
    return inner.kind == name ? inner : Syntax{call, "I", syntax.position, {inner}};
  };
  Syntax result = shifted(arguments.count(1, limits::rows));
  if (is_difference) {
    result.joined_by = '-';
    result = {call, "I", syntax.position, {{chain, "", syntax.position, {shifted(0), result}}}};
  }
  result.joined_by = syntax.joined_by;
  result.argument = syntax.argument;
  return result;
}

}  // namespace

bool is_lag_call(const Syntax& syntax) {
  return syntax.kind == Syntax::Kind::call && (syntax.text == "lag" || syntax.text == "diff");
}

Syntax without_lags(const Syntax& syntax) { return spelt_with_lag(syntax, 0, 0); }

std::string lagged_name(const std::string& name, std::size_t lag) {
  return "lag(" + name + (lag > 1 ? ", " + std::to_string(lag) : "") + ")";
}

Column lagged_copy(const Table& table, const Column& column, const TimeOrder& order,
                   std::size_t lag) {
  if (order.doubt) throw Refusal(*order.doubt);
  Column copy = column;
  copy.name = lagged_name(column.name, lag);
  copy.lag = lag;
  copy.earlier_rows = earlier_rows(table, order, lag);
  copy.numbers.rearrange(copy.earlier_rows);
  copy.text_rows.clear();
  for (std::uint32_t row = 0; row < table.rows(); ++row) {
    if (std::ranges::binary_search(column.text_rows, copy.earlier_rows[row]))
      copy.text_rows.push_back(row);
  }
  return copy;
}

}  // namespace sumsq
