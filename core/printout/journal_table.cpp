#include "core/printout/journal_table.hpp"

#include <algorithm>
#include <ranges>
#include <span>

#include "core/printout/chunks.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// A line of the table, split into its label, its plain figures and its figures in brackets.
struct JournalLine {
  explicit JournalLine(std::string_view line) {
    std::vector<std::string_view> words = words_of(line);
    const auto is_value = [](std::string_view word) {
      const std::vector<Chunk> chunks = chunks_of(word);
      return chunks.size() == 1 && chunks[0].is_value() &&
             (chunks[0].is != Chunk::Is::letter || word.ends_with(')'));
    };
    for (; !words.empty() && is_value(words.back()); words.pop_back()) {
      std::string_view word = words.back();
      if (word.find_first_not_of('*') == std::string_view::npos) continue;
      while (take_suffix(word, "*")) continue;
      const bool is_bracketed =
          figures.empty() && word.size() > 2 && word.starts_with('(') && take_suffix(word, ")");
      std::vector<std::string>& list = is_bracketed ? bracketed : figures;
      list.emplace(list.begin(), word.substr(is_bracketed ? 1 : 0));
    }
    if (!words.empty()) label = std::string(words.front().begin(), words.back().end());
  }

  bool has_only_brackets() const { return label.empty() && figures.empty() && !bracketed.empty(); }

  std::string label;
  std::vector<std::string> figures;
  std::vector<std::string> bracketed;
};

struct JournalRow {
  /// The first and the last line of the row. They differ if the brackets are on a line of their
  /// own.
  std::size_t first;
  std::size_t last;
  JournalLine cells;
};

std::vector<JournalRow> rows_in(const std::vector<std::string>& lines) {
  std::vector<JournalRow> rows;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    JournalRow row{i, i, JournalLine(lines[i])};
    if (row.cells.label.empty() || row.cells.figures.empty() || lines[i].contains('=')) continue;
    if (const JournalLine next(i + 1 < lines.size() ? lines[i + 1] : "");
        row.cells.bracketed.empty() && next.has_only_brackets()) {
      row.cells.bracketed = next.bracketed;
      row.last = ++i;
    }
    // A number in brackets is taken for a standard error or t only if it has decimals, or is a
    // blank such as (?). A whole number such as (3) is an exercise's label for a value to be found.
    const auto has_decimals = [](const std::string& figure) {
      return figure.find_first_of(".,?_") != std::string::npos;
    };
    if (row.cells.figures.size() == row.cells.bracketed.size() &&
        std::ranges::any_of(row.cells.bracketed, has_decimals))
      rows.push_back(std::move(row));
  }
  return rows;
}

// Returns "SE" or "t" for the figures in brackets, as the table's notes say. The result is empty if
// the notes name something else, or nothing.
std::string_view heading_of_brackets(const std::string& keys) {
  if (keys.contains("absolute") || keys.contains("pvaluesin") ||
      keys.contains("confidenceintervalsin"))
    return "";
  if (keys.contains("tstatisticsin") || keys.contains("tvaluesin") || keys.contains("tratiosin"))
    return "t";
  // Stargazer prints standard errors unless told otherwise, and has no note to say so.
  return keys.contains("errorsin") || keys.contains("dependentvariable") ? "SE" : "";
}

bool is_rule(std::string_view line) {
  return line.find_first_not_of("-=_ \t") == std::string_view::npos;
}

// Finds the response, which is a single centred word on the last line of text above the rows, and
// rewrites that line as "Dependent variable: …".
void label_response(std::span<std::string> above) {
  const auto upwards = std::views::reverse(above);
  const auto line = std::ranges::find_if_not(upwards, is_rule);
  const bool is_centred =
      line != upwards.end() && (line->starts_with("  ") || line->starts_with('\t'));
  if (!is_centred || words_of(*line).size() != 1 || line->contains('(')) return;
  const std::string response = "Dependent variable: " + std::string(trimmed(*line));
  for (std::string& other : above) {
    if (key_of(other) == "dependentvariable" || trimmed(other) == "(1)") other.clear();
  }
  *line = response;
}

void spell_out_labels(std::span<std::string> below) {
  for (std::string& line : below) {
    const JournalLine cells(line);
    const std::string key = key_of(cells.label);
    if (cells.figures.size() == 1 && key == "n") line = "Observations " + cells.figures[0];
    if (cells.figures.size() == 1 && is_among(key, "r2 rsq"))
      line = "R-squared " + cells.figures[0];
    if (key_of(line).starts_with("robuststandarderrorsin"))
      line = "The standard errors are robust.";
    // The legend of the significance stars is dropped, so that its numbers are not reported as
    // unread.
    if (line.contains("* p<") || line.contains("*p<")) line.clear();
  }
}

}  // namespace

std::optional<issue::BadValue> rewrite_journal_table(std::vector<std::string>& lines) {
  const std::vector<JournalRow> rows = rows_in(lines);
  if (rows.size() < 2) return std::nullopt;
  const auto fault_at = [&](const JournalRow& row, Wanted wanted) {
    return issue::BadValue{{"", excerpt_of(lines[row.first], 200)}, wanted};
  };
  const auto wide = std::ranges::find_if(
      rows, [](const JournalRow& row) { return row.cells.figures.size() > 1; });
  if (wide != rows.end()) return fault_at(*wide, Wanted::one_model);
  std::string keys;
  for (const std::string& line : lines) keys += key_of(line);
  if (keys.contains("zstatisticsin") || keys.contains("pseudor") || keys.contains("akaikeinfcrit"))
    return fault_at(rows[0], Wanted::least_squares);

  const std::string_view bracketed = heading_of_brackets(keys);
  std::vector<std::string> table{"\tCoeff\t" + std::string(bracketed.empty() ? "SE" : bracketed)};
  std::vector<std::string> unread;
  for (const JournalRow& row : rows) {
    table.push_back(row.cells.label + "\t" + row.cells.figures[0] + "\t" +
                    (bracketed.empty() ? "?" : row.cells.bracketed[0]));
    if (bracketed.empty()) unread.push_back("(" + row.cells.label + "): " + row.cells.bracketed[0]);
  }
  // A row such as "Controls Yes" stands for terms that are not printed.
  const auto hides_terms = [](const std::string& line) {
    return lower_case(trimmed(line)).ends_with("yes");
  };
  if (std::ranges::any_of(lines, hides_terms)) table.emplace_back("more ...");
  table.append_range(unread);
  const std::span all(lines);
  label_response(all.first(rows[0].first));
  spell_out_labels(all.subspan(rows.back().last + 1));
  std::vector<std::string> rewritten(lines.begin(),
                                     lines.begin() + static_cast<std::ptrdiff_t>(rows[0].first));
  rewritten.append_range(table);
  // Any other line among the rows is kept, so that its numbers are reported as unread.
  for (std::size_t i = rows[0].first; i < lines.size(); ++i) {
    const auto has_line = [&](const JournalRow& row) { return i >= row.first && i <= row.last; };
    if (std::ranges::none_of(rows, has_line) && (i > rows.back().last || !is_rule(lines[i])))
      rewritten.push_back(lines[i]);
  }
  lines = std::move(rewritten);
  return std::nullopt;
}

}  // namespace sumsq
