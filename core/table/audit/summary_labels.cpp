#include "core/table/audit/summary_labels.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::string_view total_words =
    "total totals grandtotal subtotal sum sums mean means average averages avg x̄ итого итог всего "
    "сумма общийитог среднее всреднем срзнач 合计 总计 总和 小计 平均 平均值 均值 gesamt summe "
    "mittelwert suma soma promedio moyenne";
constexpr std::string_view statistic_words =
    "all overall median min max minimum maximum range count n sd stdev std deviation var variance "
    "медиана мин макс дисперсия ско 标准差 方差 最大值 最小值 中位数";

constexpr std::size_t most_bytes_read = 80;
constexpr std::size_t last_rows_compared = 1000;

}  // namespace

SummaryLabel summary_label(std::string_view text) {
  // "Σ" and "Σx" mean sums, but a Greek word such as "Σερβία" (Serbia) does not.
  if (take_prefix(text, "Σ") || take_prefix(text, "∑"))
    return text.size() < 3 || text[0] > 0 ? SummaryLabel::total : SummaryLabel::none;
  const std::string lower = lower_case(folded(text.substr(0, most_bytes_read)));
  std::string joined;
  SummaryLabel says = SummaryLabel::none;
  for (const std::string_view word : words_of(lower, " \t:=*.(),;")) {
    if (is_among(word, statistic_words)) says = std::max(says, SummaryLabel::statistic);
    if (is_among(word, total_words)) says = SummaryLabel::mention;
    joined += word;
  }
  return is_among(joined, total_words) ? SummaryLabel::total : says;
}

RowLabel label_of_row(const Table& table, std::size_t row) {
  const auto column = std::ranges::find_if(table.columns, [&](const Column& one) {
    return std::isnan(one.numbers.values()[row]) && !table.is_missing(row, one);
  });
  if (column == table.columns.end()) return {};
  const std::string_view text = table.field_at(row, *column).raw;
  const SummaryLabel says = summary_label(text);
  if (says == SummaryLabel::none) return {};
  for (std::size_t i = table.rows() - std::min(table.rows(), last_rows_compared); i < table.rows();
       ++i) {
    if (i != row && table.field_at(i, *column).raw == text) return {};
  }
  return {says, column->kind == ColumnKind::number};
}

}  // namespace sumsq
