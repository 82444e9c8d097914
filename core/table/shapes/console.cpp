// Reads a data frame as R or pandas prints it, with prompts, comment signs and wrapped columns.
#include <algorithm>
#include <array>

#include "core/issue.hpp"
#include "core/table/shapes/shapes.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Lines = std::vector<std::string>;

bool is_blank(std::string_view line) { return trimmed(line).empty(); }

// Returns whether a line says that rows were omitted from the output. Examples are "... ..." in
// pandas, "# ℹ 22 more rows" in a tibble, and R's message that it reached max.print.
bool marks_missing_rows(std::string_view line) {
  if (line.starts_with('#') && line.contains(" more row")) return true;
  if (line.contains("[ reached ") && line.contains("omitted")) return true;
  const std::vector<std::string_view> words = words_of(line);
  return words.size() > 1 &&
         std::ranges::all_of(words, [](auto word) { return is_among(word, ".. ... … ⋮"); });
}

bool is_decoration(std::string_view line) {
  if (line.starts_with("> ") || line == ">" || line.starts_with(">>>") ||
      line.starts_with("Out[") || line.starts_with("In [") || line.starts_with("# A tibble") ||
      line.starts_with("# Groups:")) {
    return true;
  }
  if (line.starts_with('[') && line.ends_with(" columns]")) return true;
  // A tibble prints the column types, such as <dbl> <chr>, on a line under the names.
  const std::vector<std::string_view> words = words_of(line);
  return words.size() > 1 && std::ranges::all_of(words, [](std::string_view word) {
           return word == "*" || (word.starts_with('<') && word.ends_with('>') && word != "<NA>");
         });
}

// Removes the "# ", "## " or "#> " that starts each line of output in a script or a knitted report,
// and blanks the other lines. Returns false, changing nothing, if the data are not commented.
bool strip_comment_signs(Lines& lines) {
  const auto is_commented = [](std::string_view line) {
    return line.starts_with("# ") || line.starts_with("## ") || line.starts_with("#> ");
  };
  const auto ends_in_value = [](std::string_view line) {
    const std::vector<std::string_view> words = words_of(line, " \t,;");
    return words.size() > 1 &&
           std::ranges::any_of(words, [](auto word) { return read_cell(word).is_value(); });
  };
  std::size_t commented = 0;
  for (const std::string& line : lines) {
    if (!ends_in_value(line)) continue;
    if (!is_commented(line) && !line.contains('(')) return false;
    commented += is_commented(line) ? 1 : 0;
  }
  if (commented < 2) return false;
  for (std::string& line : lines) line = is_commented(line) ? line.substr(line.find(' ') + 1) : "";
  return true;
}

// Returns the length of the whole words that two lines have in common at the start, which are taken
// to be the row's name. Returns 0 if there are none.
std::size_t shared_label(std::string_view a, std::string_view b) {
  const auto common = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  const std::size_t space = a.substr(0, common).find_last_of(' ');
  return space == std::string_view::npos || is_blank(a.substr(0, space)) ? 0 : space;
}

// Rejoins a wide data frame that was printed in several blocks, one below another, each with its
// own header and the same row names. Returns whether it found such blocks.
bool join_blocks(Lines& lines) {
  std::vector<std::string*> filled;
  for (std::string& line : lines) {
    if (!is_blank(line)) filled.push_back(&line);
  }
  const auto is_header = [](const std::string* line) {
    const std::vector<std::string_view> words = words_of(*line);
    return line->starts_with("  ") &&
           std::ranges::none_of(words, [](auto word) { return !read_cell(word).is_text(); });
  };
  if (filled.size() < 4 || !is_header(filled[0])) return false;
  const auto height = static_cast<std::size_t>(
      std::find_if(filled.begin() + 1, filled.end(), is_header) - filled.begin());
  if (height < 2 || height == filled.size() || filled.size() % height != 0) return false;
  std::size_t label = std::string::npos;
  for (std::size_t i = height; i < filled.size(); ++i) {
    if (i % height != 0) label = std::min(label, shared_label(*filled[i % height], *filled[i]));
  }
  if (label == 0) return false;
  for (std::size_t i = height; i < filled.size(); ++i) {
    std::string& target = *filled[i % height];
    // pandas ends a header with a backslash if more columns follow in the next block.
    if (target.ends_with('\\')) target.back() = ' ';
    target += " " + filled[i]->substr(i % height == 0 ? 0 : label);
    filled[i]->clear();
  }
  return true;
}

}  // namespace

void refuse_cut_output(std::string_view text) {
  if (std::ranges::none_of(std::array{"..", "…", "⋮", " more row", "omitted", " ---"},
                           [&](const char* sign) { return text.contains(sign); }))
    return;
  std::string_view before;
  for (std::size_t number = 1; const std::string_view line : lines_of(text)) {
    const std::string_view bare = line.substr(std::min(line.find_first_not_of("#>"), line.size()));
    // data.table marks omitted rows with "---", between rows with numbers such as "5:" and "196:".
    const bool is_rule = before.contains(": ") && bare.starts_with(' ') && trimmed(bare) == "---";
    if (is_rule || marks_missing_rows(line) || marks_missing_rows(bare))
      throw Refusal(issue::RowsLeftOut{number});
    before = line;
    ++number;
  }
}

std::optional<std::string> from_console(std::string_view text) {
  if (!text.contains("  ") && !text.contains("# ") && !text.contains("> ")) return std::nullopt;
  const std::vector<std::string_view> original = lines_of(text);
  Lines lines(original.begin(), original.end());
  bool changed = strip_comment_signs(lines);
  for (std::string& line : lines) {
    // A line such as "> 50,7" is data that starts with a greater-than sign, and not an R prompt.
    const bool is_comparison = line.size() > 2 && line.starts_with("> ") && is_digit(line[2]);
    if (is_comparison || !is_decoration(line)) continue;
    line.clear();
    changed = true;
  }
  changed |= join_blocks(lines);
  if (!changed) return std::nullopt;
  std::string result;
  for (const std::string& line : lines) result.append(line).append("\n");
  return result;
}

}  // namespace sumsq
