#include "core/table/audit/summary_rows.hpp"

#include <algorithm>
#include <set>

#include "core/table/audit/subtotals.hpp"
#include "core/table/audit/summary_labels.hpp"
#include "core/table/audit/summary_values.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_footer_rows_judged = 12;
constexpr std::size_t rows_compared_for_digits = 1000;
constexpr std::size_t longest_row_named = 60;
// The fewest rows that must be above a row before its values can suggest that it is a summary. With
// fewer, it could equal their sum by chance, as the 3 in 1, 2, 3 does.
constexpr std::size_t rows_to_suspect = 3;
// Thresholds on the probability that an ordinary observation would match a summary by chance. Below
// the first, the values confirm a weak label such as "Max". Below the second, the user is asked
// even without a label. Below the third, the row is removed without asking.
constexpr double chance_to_confirm = 0.25;
constexpr double chance_to_ask = 3e-4;
constexpr double chance_to_settle = 1e-6;

bool follows_blank_line(const Table& table, std::size_t row) {
  const auto lines_before = [&](std::size_t i) {
    const std::uint32_t start = table.row_starts[i - 1];
    return lines_of(std::string_view(table.text).substr(start, table.row_starts[i] - start)).size();
  };
  return lines_before(row) > lines_before(row - 1);
}

bool has_more_decimals(const Table& table, std::size_t row) {
  return std::ranges::any_of(number_columns_of(table), [&](const Column* column) {
    const double digit = last_digit_at(table, *column, row);
    for (std::size_t above = 0; above < std::min(row, rows_compared_for_digits); ++above) {
      if (last_digit_at(table, *column, above) <= digit) return false;
    }
    return true;
  });
}

// The combined evidence that the rows from some row to the end of the table are summary rows.
struct Footer {
  RowLabel first_label;
  std::optional<SummaryMatch> first_match;
  double chance = 1;
  std::size_t matched = 0;
  // The number of rows that have both a summary's label and its values, or such a label in a
  // numeric column.
  std::size_t confirmed = 0;
  // The number of rows that have neither the label nor the values of a summary.
  std::size_t unexplained = 0;
  bool has_sum_or_mean = false;
  // Whether some confirmed row is a total, a mean or a measure of spread. A minimum, a maximum or a
  // median is weaker evidence.
  bool has_confirmed_total = false;
};

enum class FooterVerdict { observations, doubtful, summaries };

class FooterFinder {
 public:
  FooterFinder(const Table& table, const ReadOptions& options)
      : table_(table),
        options_(options),
        subtotals_(find_subtotals(table)),
        matcher_(table, subtotals_) {}

  SummaryRows find() {
    SummaryRows found{subtotals_};
    const std::size_t rows = table_.rows();
    std::size_t first = std::max(rows, most_footer_rows_judged + 2) - most_footer_rows_judged;
    while (first < rows && !judge(first, found)) ++first;
    const bool has_none = first >= rows && found.certain.empty() && !is_list();
    if (const auto row = has_none ? find_sum_of_the_others(table_) : std::nullopt;
        row && !is_taken(*row))
      found.possible = doubt_about(*row, 1, RowSummary::sum);
    std::erase_if(found.certain, [&](std::size_t row) { return is_taken(row); });
    return found;
  }

 private:
  bool is_subtotal(std::size_t row) const { return std::ranges::binary_search(subtotals_, row); }

  bool is_taken(std::size_t row) const {
    if (options_.last_row && !options_.totals && row + 1 == table_.rows()) return true;
    return options_.take && std::ranges::contains(*options_.take, table_.line_of(row));
  }

  // Returns whether the data were typed as lists or pairs, whose last values are seldom a summary.
  bool is_list() const {
    return table_.reading.form == Form::lists || table_.reading.form == Form::pairs;
  }

  std::optional<SummaryMatch> match_of(std::size_t row, std::size_t first, RowLabel label) {
    if (is_subtotal(row)) return SummaryMatch{RowSummary::sum, 1, 1};
    const auto match = matcher_.match(row, first, label.says != SummaryLabel::none);
    const bool is_weak =
        row == first && label.says == SummaryLabel::statistic && !label.is_in_numeric_column;
    if (match && is_weak &&
        (!match->is_whole || match->chance > chance_to_confirm || first < rows_to_suspect))
      return std::nullopt;
    return match;
  }

  Footer footer_from(std::size_t first) {
    Footer footer{label_of_row(table_, first)};
    std::set<RowSummary> seen;
    for (std::size_t row = first; row < table_.rows(); ++row) {
      const RowLabel label = label_of_row(table_, row);
      const bool is_named = label.says != SummaryLabel::none || is_subtotal(row);
      std::optional<SummaryMatch> match = match_of(row, first, label);
      // A second unlabelled row that matches the same statistic does not count. Observations may
      // repeat the maximum many times, but a footer would print it only once.
      if (match && !is_named && match->summary != RowSummary::spread &&
          !seen.insert(match->summary).second)
        match.reset();
      if (row == first) footer.first_match = match;
      if (row == first && !match && !is_named) break;
      add_row(footer, match, label, is_named);
    }
    return footer;
  }

  static void add_row(Footer& footer, const std::optional<SummaryMatch>& match, RowLabel label,
                      bool is_named) {
    const bool is_sum_or_mean = match && match->summary <= RowSummary::mean;
    const bool is_confirmed = label.is_in_numeric_column || (match && is_named);
    const bool is_total = is_sum_or_mean || label.is_in_numeric_column ||
                          label.says == SummaryLabel::total ||
                          (match && match->summary == RowSummary::spread);
    footer.chance *= match ? match->chance : 1;
    footer.matched += match ? 1 : 0;
    footer.confirmed += is_confirmed ? 1 : 0;
    footer.unexplained += match || is_named ? 0 : 1;
    footer.has_sum_or_mean |= is_sum_or_mean;
    footer.has_confirmed_total |= is_confirmed && is_total;
  }

  // Judges the rows from `first` on by their values and layout alone, for when no label marks them
  // as summaries.
  FooterVerdict by_values(const Footer& footer, std::size_t first) {
    if (!footer.first_match || footer.first_match->columns < 2 || first < rows_to_suspect)
      return FooterVerdict::observations;
    const bool is_unlabelled = lacks_label(table_, first);
    const bool follows_gap = is_unlabelled || follows_blank_line(table_, first);
    // Other statistics, such as a maximum, often match by chance, and are seldom printed without a
    // sum or a mean. So they count only if a blank line or a missing label sets them apart.
    if (!footer.has_sum_or_mean && !follows_gap) return FooterVerdict::observations;
    const bool is_set_apart = follows_gap || has_more_decimals(table_, first);
    const bool is_unlikely = footer.chance < chance_to_ask;
    if (footer.unexplained > 0)
      return is_unlikely && is_set_apart ? FooterVerdict::doubtful : FooterVerdict::observations;
    const bool is_whole = footer.first_match->is_whole;
    if (footer.chance < chance_to_settle || (is_unlikely && is_set_apart) ||
        (is_whole && is_unlabelled))
      return FooterVerdict::summaries;
    const bool is_sum = footer.first_match->summary == RowSummary::sum && is_whole && !is_list();
    if (is_sum && (footer.matched > 1 || (first > rows_to_suspect && matcher_.stands_out(first))))
      return FooterVerdict::summaries;
    return is_sum || is_unlikely || (is_set_apart && is_whole && footer.chance < chance_to_confirm)
               ? FooterVerdict::doubtful
               : FooterVerdict::observations;
  }

  FooterVerdict by_labels_and_values(const Footer& footer, std::size_t first) {
    const auto [says, is_in_numeric_column] = footer.first_label;
    const bool is_total = says == SummaryLabel::total;
    const bool starts_so = is_total || is_in_numeric_column || is_subtotal(first) ||
                           (says != SummaryLabel::none && footer.first_match);
    if (!starts_so) return by_values(footer, first);
    const bool is_confirmed = footer.has_confirmed_total || footer.confirmed > 1;
    if (footer.unexplained > 0) {
      // Some rows after this one are not summaries. After a subtotal they are more observations.
      // But after the table's only total they may be other results, so the user is asked.
      const bool ends_table =
          is_confirmed && is_total && subtotals_.size() < 2 && footer.unexplained < first;
      return ends_table ? FooterVerdict::doubtful : FooterVerdict::observations;
    }
    if (is_confirmed || (is_total && matcher_.exceeds_sums(first))) return FooterVerdict::summaries;
    return is_total || (footer.first_match && footer.first_match->columns > 1)
               ? FooterVerdict::doubtful
               : FooterVerdict::observations;
  }

  // Returns whether the rows from `first` to the end are, or may be, summary rows. If so, records
  // them in `found` as certain or as possible.
  bool judge(std::size_t first, SummaryRows& found) {
    const Footer footer = footer_from(first);
    const FooterVerdict verdict = by_labels_and_values(footer, first);
    if (verdict == FooterVerdict::observations) return false;
    std::erase_if(found.certain, [&](std::size_t row) { return row >= first; });
    // Data in a lesson that an instructor saved (`is_accepted`) are read without questions. There,
    // a row that may be a summary is left out if it is labelled as a total, and is kept otherwise.
    const bool was_left_out = table_.is_accepted && footer.first_label.says == SummaryLabel::total;
    if (verdict == FooterVerdict::summaries || options_.totals == true || was_left_out) {
      for (std::size_t row = first; row < table_.rows(); ++row) found.certain.push_back(row);
    } else if (!table_.is_accepted && !is_taken(first) && !is_taken(table_.rows() - 1)) {
      found.possible =
          doubt_about(first, table_.rows() - first,
                      footer.first_match ? footer.first_match->summary : RowSummary::label);
    }
    return true;
  }

  issue::AmbiguousTotal doubt_about(std::size_t row, std::size_t count, RowSummary summary) const {
    return {row + 1, excerpt_of(table_.row_text(row), longest_row_named), count, summary};
  }

  const Table& table_;
  const ReadOptions& options_;
  std::vector<std::size_t> subtotals_;
  SummaryMatcher matcher_;
};

}  // namespace

SummaryRows find_summary_rows(const Table& table, const ReadOptions& options) {
  // In a lesson that an instructor saved, lists such as "x: 1, 2, 3" are not searched for totals,
  // so that students get all the values that the instructor saw.
  const bool are_stored_lists =
      table.is_accepted && table.reading.form == Form::lists && !table.reading.transposed;
  if (options.totals == false || (are_stored_lists && !options.totals)) return {};
  SummaryRows found = FooterFinder(table, options).find();
  if (options.totals != true) return found;
  // The user has said that there is a total. If none is certain, take the doubtful row, or else the
  // last row.
  if (found.certain.empty() && table.rows() > 1 && table.reading.totals_rows == 0)
    found.certain = {found.possible ? found.possible->row - 1 : table.rows() - 1};
  return {found.certain};
}

}  // namespace sumsq
