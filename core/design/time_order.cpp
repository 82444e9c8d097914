#include "core/design/time_order.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <span>

#include "core/design/lookup.hpp"
#include "core/design/roles.hpp"

namespace sumsq {
namespace {

using Rows = std::vector<std::uint32_t>;

Rows all_rows(const Table& table) {
  return std::ranges::to<Rows>(std::views::iota(0U, static_cast<std::uint32_t>(table.rows())));
}

// How the times change from each row to the next row of the same series.
struct Changes {
  std::size_t rises = 0;
  std::size_t ties = 0;
  std::size_t falls = 0;
};

Changes changes_along(const Rows& rows, const Column& time, const Rows& series = {}) {
  Changes changes;
  const std::span<const double> times = time.numbers.values();
  std::optional<std::uint32_t> last;
  for (const std::uint32_t row : rows) {
    if (std::isnan(times[row])) continue;
    if (last && (series.empty() || series[*last] == series[row])) {
      changes.rises += times[row] > times[*last] ? 1 : 0;
      changes.ties += times[row] == times[*last] ? 1 : 0;
      changes.falls += times[row] < times[*last] ? 1 : 0;
    }
    last = row;
  }
  return changes;
}

// Numbers the values of a column in the order of their first rows. It gives up, and returns
// nothing, as soon as there are more than `most`.
Rows series_in(const Table& table, const Column& column, std::size_t most) {
  std::map<std::string, std::uint32_t> numbers;
  Rows series;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    series.push_back(numbers.emplace(table.cell_text(row, column), numbers.size()).first->second);
    if (numbers.size() > most) return {};
  }
  return series;
}

TimeOrder sorted_by(const Table& table, const Column* time, const Column* panel) {
  TimeOrder order{time, panel, all_rows(table)};
  if (panel != nullptr) order.series = series_in(table, *panel, table.rows());
  std::ranges::stable_sort(order.rows, {}, [&](std::uint32_t row) {
    const double when = time == nullptr ? 0 : time->numbers.values()[row];
    return std::pair(panel == nullptr ? 0 : order.series[row], std::isnan(when) ? HUGE_VAL : when);
  });
  return order;
}

std::size_t repeats_in(const TimeOrder& order) {
  return changes_along(order.rows, *order.time, order.series).ties;
}

// Sorting cannot place a row without a time. It cannot place rows of equal times either, such as
// the months of one year, so those are trusted only if they needed no sorting.
bool is_settled(const Table& table, const TimeOrder& order) {
  const Rows unsorted = sorted_by(table, nullptr, order.panel).rows;
  return changes_along(unsorted, *order.time, order.series).falls == 0 ||
         (order.time->numbers.missing() == 0 && repeats_in(order) == 0);
}

TimeOrder in_doubt(const Column* time, const Column* panel) {
  return {.doubt = issue::UnclearTimeOrder{name_if_any(time), name_if_any(panel)}};
}

// Of the columns that tell the time, the one of the surest kind. A tie goes to one that is already
// in order, and then to the one that changes most often, so a date is preferred to its year.
const Column* likeliest_time(const Table& table) {
  const Column* best = nullptr;
  std::tuple<TimeRole, bool, std::size_t> best_claim{};
  for (const Column& column : table.columns) {
    const TimeRole role = time_role_of(column);
    if (role == TimeRole::none || column.holds_text()) continue;
    const auto [rises, ties, falls] = changes_along(all_rows(table), column);
    const std::tuple claim(role, ties + falls == 0, rises + falls);
    if (rises + falls == 0 || claim <= best_claim) continue;
    best = &column;
    best_claim = claim;
  }
  return best;
}

struct Panel {
  const Column* column = nullptr;
  bool is_stacked = false;  // All the rows of each series are together.
};

// A column of names or whole numbers that could tell several series apart. A stacked one is
// preferred, and then the one with the fewest series.
Panel likeliest_panel(const Table& table, const Column* time) {
  // Without any times, only long blocks of names are evidence of a panel.
  const std::size_t most = table.rows() / (time == nullptr ? 3 : 2);
  Panel best;
  std::pair<bool, std::size_t> best_claim(true, table.rows());
  for (const Column& column : table.columns) {
    const bool has_codes =
        time != nullptr && column.kind == ColumnKind::number && column.numbers.decimals() == 0;
    if (&column == time || time_role_of(column) != TimeRole::none ||
        (!column.holds_text() && !has_codes))
      continue;
    const Rows series = series_in(table, column, most);
    const std::size_t count = series.empty() ? 0 : std::ranges::max(series) + 1;
    const bool is_stacked = std::ranges::is_sorted(series);
    const std::pair claim(!is_stacked, count);
    if (count < 2 || claim >= best_claim || (time == nullptr && !is_stacked)) continue;
    if (time != nullptr) {
      const TimeOrder order = sorted_by(table, time, &column);
      const bool has_one_row_per_time = repeats_in(order) == 0;
      const bool restarts = is_stacked && changes_along(all_rows(table), *time).falls > 0;
      if (!is_settled(table, order) || (!has_one_row_per_time && !restarts)) continue;
    }
    best = {&column, is_stacked};
    best_claim = claim;
  }
  return best;
}

TimeOrder order_by_time(const Table& table, const Column& time, bool may_be_panel) {
  const auto [rises, ties, falls] = changes_along(all_rows(table), time);
  if (ties + falls == 0) return {};
  if (time.doubt) return {.doubt = time.doubt};
  TimeOrder as_one = sorted_by(table, &time, nullptr);
  const bool is_season = time_role_of(time) == TimeRole::season;
  const bool has_repeats = repeats_in(as_one) > 0;
  const Panel panel = may_be_panel && rises + ties > 0 ? likeliest_panel(table, &time) : Panel{};
  // Months also start again in each year, so repeated seasons alone do not prove a panel.
  if (panel.is_stacked && has_repeats && !is_season) return sorted_by(table, &time, panel.column);
  if (panel.column != nullptr && (panel.is_stacked || has_repeats))
    return in_doubt(&time, panel.column);
  if (falls == 0 || (is_season && has_repeats)) return {};
  return is_settled(table, as_one) ? std::move(as_one) : in_doubt(&time, nullptr);
}

const Column* column_or_none(const Table& table, const std::string& name) {
  const bool is_none = name.empty() || (name == "none" && table.find(name) == nullptr);
  return is_none ? nullptr : &column_named(table, name);
}

}  // namespace

TimeOrder find_time_order(const Table& table, const TimeColumns& named) {
  const Column* time =
      named.time.empty() ? likeliest_time(table) : column_or_none(table, named.time);
  const Column* panel = column_or_none(table, named.panel);
  if (time != nullptr && time->holds_text()) return in_doubt(time, nullptr);
  if (panel != nullptr) {
    TimeOrder order = sorted_by(table, time, panel);
    if (time != nullptr && time->doubt) return {.doubt = time->doubt};
    return time == nullptr || is_settled(table, order) ? std::move(order) : in_doubt(time, nullptr);
  }
  if (time != nullptr) return order_by_time(table, *time, named.panel.empty());
  const Panel possible = named == TimeColumns{} ? likeliest_panel(table, nullptr) : Panel{};
  return possible.column != nullptr ? in_doubt(nullptr, possible.column) : TimeOrder{};
}

Rows earlier_rows(const Table& table, const TimeOrder& order, std::size_t lag) {
  const Rows rows = order.rows.empty() ? all_rows(table) : order.rows;
  Rows earlier(rows.size(), Column::no_row);
  for (std::size_t i = lag; i < rows.size(); ++i) {
    if (order.series.empty() || order.series[rows[i]] == order.series[rows[i - lag]])
      earlier[rows[i]] = rows[i - lag];
  }
  return earlier;
}

}  // namespace sumsq
