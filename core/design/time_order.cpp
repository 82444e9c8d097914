#include "core/design/time_order.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <span>
#include <unordered_map>

#include "core/design/lookup.hpp"
#include "core/design/roles.hpp"
#include "core/table/column_kinds.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Rows = std::vector<std::uint32_t>;

Rows all_rows(const Table& table) {
  return std::ranges::to<Rows>(std::views::iota(0U, static_cast<std::uint32_t>(table.rows())));
}

// Counts of how often the time rises, stays the same and falls from one row to the next row of the
// same series.
struct Changes {
  std::size_t rises = 0;
  std::size_t ties = 0;
  std::size_t falls = 0;
};

// Counts how often `time` rises, stays the same and falls from one row to the next in the same time
// series. In panel data, `series` numbers each row's series (its firm, say). Otherwise it is empty.
Changes changes_in(const Column& time, const Rows& series = {}) {
  Changes changes;
  const std::span<const double> times = time.numbers.values();
  std::vector<double> latest(series.empty() ? 1 : std::ranges::max(series) + 1, NAN);
  for (std::size_t row = 0; row < times.size(); ++row) {
    if (std::isnan(times[row])) continue;
    double& before = latest[series.empty() ? 0 : series[row]];
    changes.rises += times[row] > before ? 1 : 0;
    changes.ties += times[row] == before ? 1 : 0;
    changes.falls += times[row] < before ? 1 : 0;
    before = times[row];
  }
  return changes;
}

// Returns whether two rows of one time series have the same time. In panel data, `series` numbers
// each row's series (its firm, say). Otherwise it is empty.
bool has_repeats(const Column& time, const Rows& series = {}) {
  const auto [rises, ties, falls] = changes_in(time, series);
  if (ties > 0 || rises == 0 || falls == 0) return ties > 0;
  std::set<std::pair<std::uint32_t, double>> seen;
  for (std::size_t row = 0; const double when : time.numbers.values()) {
    const std::uint32_t own = series.empty() ? 0 : series[row++];
    if (!std::isnan(when) && !seen.emplace(own, when).second) return true;
  }
  return false;
}

// Returns whether the time column determines the order of the rows. It does if the rows are already
// in order. Otherwise they must be sorted, which is impossible if a time is missing or repeated, as
// a year is in monthly data.
bool is_settled(const Column& time, const Rows& series = {}) {
  return changes_in(time, series).falls == 0 ||
         (time.numbers.missing() == 0 && !has_repeats(time, series));
}

// Splits panel data into time series by a column such as "firm", and returns each row's series
// number: A, A, B, A gives 0, 0, 1, 0. Returns an empty vector if there are more than `most`
// series.
Rows series_in(const Table& table, const Column& column, std::size_t most) {
  std::unordered_map<std::string_view, std::uint32_t> numbers;
  Rows series;
  series.reserve(table.rows());
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const std::string_view value = trimmed(table.field_at(row, column).raw);
    series.push_back(numbers.try_emplace(value, numbers.size()).first->second);
    if (numbers.size() > most) return {};
  }
  return series;
}

struct Panel {
  const Column* column = nullptr;
  Rows series;

  /// Returns whether the rows of each series are consecutive in the table.
  bool is_stacked() const { return column != nullptr && std::ranges::is_sorted(series); }
};

TimeOrder sorted_by(const Table& table, const Column* time, Panel panel) {
  TimeOrder order{time, panel.column, all_rows(table), std::move(panel.series)};
  const auto place_of = [&](std::uint32_t row) {
    const double when = time == nullptr ? 0 : time->numbers.values()[row];
    return std::pair(order.series.empty() ? 0 : order.series[row],
                     std::isnan(when) ? HUGE_VAL : when);
  };
  if (!std::ranges::is_sorted(order.rows, {}, place_of))
    std::ranges::stable_sort(order.rows, {}, place_of);
  return order;
}

TimeOrder in_doubt(const Column* time, const Column* panel, bool can_sort = false) {
  return {.doubt = issue::UnclearTimeOrder{name_if_any(time), name_if_any(panel), can_sort}};
}

// Returns the column most likely to hold the time, or null. The strongest `TimeRole` wins. A tie
// goes to a column that is already increasing, and then to the column that changes most often, so a
// date is preferred to its year.
const Column* likeliest_time(const Table& table) {
  const Column* best = nullptr;
  std::tuple<TimeRole, bool, std::size_t> best_claim{};
  for (const Column& column : table.columns) {
    const TimeRole role = time_role_of(column);
    if (role == TimeRole::none || column.holds_text()) continue;
    const auto [rises, ties, falls] = changes_in(column);
    const std::tuple claim(role, ties + falls == 0, rises + falls);
    if (rises + falls == 0 || claim <= best_claim) continue;
    best = &column;
    best_claim = claim;
  }
  return best;
}

// Returns whether splitting the rows into one time series per group, such as per firm, agrees with
// the time column. Either no group repeats a time, or each group's rows are consecutive and in
// order, and the time falls back between groups. With no time column, they need only be
// consecutive.
bool agrees_with_times(const Panel& panel, const Column* time) {
  if (time == nullptr) return panel.is_stacked();
  return is_settled(*time, panel.series) &&
         (!has_repeats(*time, panel.series) || (panel.is_stacked() && changes_in(*time).falls > 0));
}

// Returns the column of names or integers most likely to identify the series of a panel, such as a
// firm's name. A column whose series are in consecutive rows is preferred, and then the one with
// the fewest series.
Panel likeliest_panel(const Table& table, const Column* time) {
  // A column can split panel data into time series only if they average at least two rows each.
  // With no time column, the evidence for a panel is weaker, so they must average three.
  const std::size_t most = table.rows() / (time == nullptr ? 3 : 2);
  Panel best;
  std::pair<bool, std::size_t> best_claim(true, table.rows());
  for (const Column& column : table.columns) {
    const bool has_codes =
        time != nullptr && column.kind == ColumnKind::number && column.numbers.decimals() == 0;
    if (&column == time || time_role_of(column) != TimeRole::none ||
        (!column.holds_text() && !has_codes))
      continue;
    Panel panel{&column, series_in(table, column, most)};
    const std::size_t count = panel.series.empty() ? 0 : std::ranges::max(panel.series) + 1;
    const std::pair claim(!panel.is_stacked(), count);
    if (count < 2 || claim >= best_claim || !agrees_with_times(panel, time)) continue;
    best = std::move(panel);
    best_claim = claim;
  }
  return best;
}

// Returns whether a column of recurring periods, such as months, is already in time order. It must
// mostly rise, and fall only where it wraps around, as in July to the next June.
bool seasons_run_forwards(const Column& time) {
  const auto [rises, ties, falls] = changes_in(time);
  const std::span<const double> times = time.numbers.values();
  return rises > falls && (has_repeats(time) || (falls == 1 && times.back() < times.front()));
}

bool has_rising_counter(const Table& table) {
  return std::ranges::any_of(table.columns, [](const Column& column) {
    return time_role_of(column) == TimeRole::counter &&
           changes_in(column).rises + 1 == column.numbers.values().size();
  });
}

// Decides the order of a table that is a single series, and whose time column decreases at least
// once.
TimeOrder order_of_one_series(const Table& table, const Column& time, bool is_named) {
  const bool is_season = time_role_of(time) == TimeRole::season;
  const bool is_shuffled = changes_in(time).rises > 0;
  if (!is_named && is_shuffled &&
      (has_rising_counter(table) || (is_season && seasons_run_forwards(time))))
    return {};
  if (!is_settled(time)) return in_doubt(&time, nullptr);
  // The user is asked before shuffled rows are sorted by a season or by a column with an unusual
  // name. Months do not show which one came first, and a column such as "date of birth" is not the
  // time of observation.
  const bool is_doubtful = is_shuffled && (is_season || !is_plain_time_name(time.name));
  return is_doubtful && !is_named ? in_doubt(&time, nullptr, true) : sorted_by(table, &time, {});
}

TimeOrder order_by_time(const Table& table, const Column& time, const TimeColumns& named) {
  const auto [rises, ties, falls] = changes_in(time);
  if (ties + falls == 0) return {};
  if (time.doubt) return {.doubt = time.doubt};
  const bool repeats = has_repeats(time);
  Panel panel = named.panel.empty() && rises + ties > 0 ? likeliest_panel(table, &time) : Panel{};
  // If times repeat and each group (each firm, say) has consecutive rows, the table is panel data.
  // Months and quarters are no such evidence, because they also repeat in a series of several
  // years.
  if (panel.is_stacked() && repeats && time_role_of(time) != TimeRole::season)
    return sorted_by(table, &time, std::move(panel));
  if (panel.column != nullptr && (panel.is_stacked() || repeats))
    return in_doubt(&time, panel.column);
  return falls == 0 ? TimeOrder{} : order_of_one_series(table, time, !named.time.empty());
}

// Returns a text column whose labels decrease in every row, such as FY2023, FY2022, FY2021, or null
// if there is none. Such labels cannot be read as times, but they suggest that the newest row is
// first.
const Column* falling_labels(const Table& table) {
  for (const Column& column : table.columns) {
    if (!column.holds_text() || table.rows() < 3) continue;
    const auto falls_at = [&](std::size_t row) {
      const std::string label = table.cell_text(row, column);
      return has_digit(label) && label < table.cell_text(row - 1, column);
    };
    if (std::ranges::all_of(std::views::iota(1UZ, table.rows()), falls_at)) return &column;
  }
  return nullptr;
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
    if (time != nullptr && time->doubt) return {.doubt = time->doubt};
    Panel chosen{panel, series_in(table, *panel, table.rows())};
    if (time != nullptr && !is_settled(*time, chosen.series)) return in_doubt(time, nullptr);
    return sorted_by(table, time, std::move(chosen));
  }
  if (time != nullptr) return order_by_time(table, *time, named);
  if (named != TimeColumns{}) return {};
  if (const Column* labels = falling_labels(table)) return in_doubt(labels, nullptr);
  const Panel possible = likeliest_panel(table, nullptr);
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
