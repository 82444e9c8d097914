#include "core/diagnostics/serial_order.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/design/lookup.hpp"

namespace sumsq {

std::vector<double> sorting_keys(const Model& model, const Column& column) {
  if (column.doubt) throw Refusal(*column.doubt);
  const Table& table = model.design.frame->table;
  std::vector<double> keys;
  for (const std::uint32_t row : model.design.frame->kept()) {
    if (std::isnan(keys.emplace_back(column.numbers.values()[row])) &&
        !table.is_missing(row, column)) {
      throw Refusal(issue::NotANumber{column.name, row + 1, table.line_of(row),
                                      table.cell_text(row, column), false});
    }
  }
  return keys;
}

SerialOrder serial_order(const Model& model, const std::optional<std::string>& column) {
  const Frame& frame = *model.design.frame;
  SerialOrder order{std::ranges::to<std::vector>(std::views::iota(0UZ, model.rows()))};
  std::vector<double> keys;
  if (column) {
    order.by = column;
    keys = sorting_keys(model, column_named(frame.table, *column));
    if (std::ranges::any_of(keys, [](double key) { return std::isnan(key); })) return {{}, column};
  } else if (const TimeOrder& in_time = frame.time_order(); !in_time.rows.empty()) {
    order.by = name_if_any(in_time.time);
    order.within = name_if_any(in_time.panel);
    std::vector<double> places(frame.table.rows());
    for (std::size_t i = 0; i < places.size(); ++i)
      places[in_time.rows[i]] = static_cast<double>(i);
    for (const std::uint32_t row : frame.kept()) keys.push_back(places[row]);
  }
  if (!keys.empty())
    std::ranges::stable_sort(order.rows, {}, [&](std::size_t i) { return keys[i]; });
  return order;
}

}  // namespace sumsq
