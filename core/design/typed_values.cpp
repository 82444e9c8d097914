#include "core/design/typed_values.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/limits.hpp"
#include "core/numeric/decimal.hpp"
#include "core/table/cells/typed_number.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Values = std::vector<std::string>;

// These replacements attach a percent sign to the number before it, so that `5 %` is not split into
// two values.
constexpr auto percent_signs = std::to_array<Respelling>({{" %", "%"}, {" ％", "%"}, {"％", "%"}});

// Replaces full-width separators, colons and equals signs by their ASCII forms. Other characters
// are kept because names and levels may contain them, as 身高（cm） contains brackets.
std::string with_plain_signs(std::string_view text) {
  return respelt(folded(text, Fold::separators),
                 std::to_array<Respelling>({{"：", ":"}, {"＝", "="}}));
}

// Splits a typed list of numbers into values. It decides whether a comma or a space between digits
// separates two values or is part of one number.
class NumberList {
 public:
  NumberList(const Table& table, const Column& column)
      : context_{table.usual_mark, table.reading.decimal_mark, 0} {
    for (const double value : column.numbers.values())
      context_.largest = std::fmax(context_.largest, std::abs(value));
  }

  Values split(std::string_view text, Listed listed) const {
    Values values;
    const bool is_alone = words_of(text, "; \t\r\n").size() == 1;
    const bool has_semicolon = text.contains(';');
    for (const std::string_view part : words_of(text, ";\t\r\n")) {
      if (context_.expects_comma() && are_thousands(words_of(part, " "), context_)) {
        values.emplace_back(part);
        continue;
      }
      for (std::string_view word : words_of(part, " ")) {
        take_suffix(word, ",");
        if (word.empty()) continue;
        if (is_one_value(word, is_alone, listed, has_semicolon)) {
          values.emplace_back(word);
        } else {
          for (const std::string_view piece : words_of(word, ",")) values.emplace_back(piece);
        }
      }
    }
    return values;
  }

 private:
  bool is_one_value(std::string_view word, bool is_alone, Listed listed, bool has_semicolon) const {
    const std::vector<std::string_view> groups = words_of(word, ",");
    if (groups.size() < 2) return true;
    const CommaIs comma = meaning_of_comma(word, context_);
    if (comma == CommaIs::unclear) throw Refusal(issue::AmbiguousComma{std::string(word)});
    if (comma != CommaIs::decimal_or_separator) return comma != CommaIs::separator;
    const bool starts_at_zero = is_among(groups[0], "0 -0 −0");
    if (has_semicolon || (listed == Listed::by_name && starts_at_zero)) return true;
    // A typed `2,75` could be 2.75 or the two values 2 and 75. If the second value would be over
    // ten times the largest in the fitted column, we ask the user which was meant.
    const bool is_far_out =
        parse_decimal(groups[1]).value_or(Decimal{}).value > 10 * context_.largest;
    if (listed != Listed::places || !is_alone || starts_at_zero || is_far_out)
      throw Refusal(issue::AmbiguousComma{std::string(word)});
    return false;
  }

  NumberContext context_;
};

std::optional<std::string_view> within_quotes(std::string_view text) {
  if (text.size() < 2 || !std::string_view("\"'`").contains(text.front()) ||
      text.find(text.front(), 1) != text.size() - 1)
    return std::nullopt;
  return text.substr(1, text.size() - 2);
}

Values values_in(std::string_view text, const Table& table, const Column& column, Listed listed) {
  if (column.kind == ColumnKind::number)
    return NumberList(table, column).split(respelt(with_plain_signs(text), percent_signs), listed);
  if (const auto level = within_quotes(trimmed(text))) return {std::string(*level)};
  Values values;
  for (const std::string_view word : words_of(text, ";,\t\r\n"))
    values.emplace_back(within_quotes(word).value_or(word));
  return values;
}

// Removes the longest column name from the end of `text`, and returns that column, or null if no
// name matches. Case is ignored, except to choose between names of equal length.
const Column* take_last_name(std::string_view& text, const Table& table, const Column* only) {
  const std::string_view whole = trimmed(text);
  const Column* found = nullptr;
  std::size_t found_length = 0;
  const auto consider = [&](const std::string& name, const Column* column) {
    if (name.size() > whole.size() || name.size() < found_length) return;
    const std::size_t start = whole.size() - name.size();
    if (start > 0 && !std::string_view(" ,;\t\r\n").contains(whole[start - 1])) return;
    if (!whole.ends_with(name) &&
        (name.size() == found_length || lower_case(whole.substr(start)) != lower_case(name)))
      return;
    found = column;
    found_length = name.size();
  };
  for (const Column& column : table.columns) {
    consider(column.name, &column);
    consider('`' + column.name + '`', &column);
  }
  if (found == nullptr && only != nullptr) consider("x", only);
  if (found != nullptr) text = whole.substr(0, whole.size() - found_length);
  return found;
}

struct Assignment {
  const Column* column;
  std::string text;
};

// Returns the arguments of an R call data.frame(…), if it is the first call in the text and ends
// the text. Otherwise returns the text unchanged.
std::string_view unwrapped(std::string_view text) {
  const std::size_t bracket = text.find('(');
  std::string_view inner = trimmed(text.substr(bracket + 1));
  const bool is_frame = bracket != std::string_view::npos &&
                        text.substr(0, bracket).ends_with("data.frame") && take_suffix(inner, ")");
  return is_frame ? inner : text;
}

std::vector<Assignment> assignments_in(std::string_view text, const Table& table,
                                       const Column* only) {
  // In typed values for a prediction, `area: 50` means `area = 50` only if the text is a single
  // line with no equals sign. Several lines with colons are labelled lists, which the table reader
  // handles.
  const char sign = text.contains('=') || trimmed(text).contains('\n') ? '=' : ':';
  std::vector<Assignment> found;
  for (std::size_t at = text.find(sign); at != std::string_view::npos; at = text.find(sign)) {
    std::string_view before = text.substr(0, at);
    const Column* column = take_last_name(before, table, only);
    if (found.empty() && (column == nullptr || !trimmed(before).empty())) return {};
    // An = or : that follows no column name does not start a new assignment. It is part of the
    // previous value, as the second = is in `age = >=65`.
    if (!found.empty()) found.back().text.append(before).append(column == nullptr ? 1 : 0, sign);
    if (column != nullptr) found.push_back({column});
    text.remove_prefix(at + 1);
  }
  if (!found.empty()) found.back().text += text;
  return found;
}

// Returns whether an assigned value is too complex to be read here, and must be left to the table
// reader. Examples are a vector `c(1, 2)`, a range `1:5`, a list with gaps, and further lines that
// assign to unknown names.
bool is_beyond_plain(std::string_view typed, const Column& column) {
  for (const std::string_view gap : {",,", ", ,", ";;", "; ;"}) {
    if (typed.contains(gap) || typed.starts_with(gap[0])) return true;
  }
  if (typed.starts_with("c(") || typed.starts_with("[\"") || typed.starts_with("['")) return true;
  if (typed.contains('\n') &&
      typed.substr(typed.find('\n')).find_first_of("=:") != std::string_view::npos)
    return true;
  return column.kind == ColumnKind::number && typed.find_first_of("([:") != std::string_view::npos;
}

// Returns an assignment's value without the trailing separator, such as "and" or a comma, that
// joins it to the next assignment.
std::string_view assigned_text(const Assignment& assignment) {
  std::string_view text = trimmed(assignment.text);
  for (const std::string_view joint : {" and", " и", " &", ",", ";"}) {
    if (take_suffix(text, joint)) text = trimmed(text);
  }
  return text;
}

}  // namespace

std::string from_plain_list(std::string_view text, const Table& table, const Column& column,
                            Listed listed) {
  std::string result;
  for (const std::string& value : values_in(text, table, column, listed)) result += value + '\n';
  return result;
}

std::optional<std::string> from_assignments(std::string_view text, const Table& table,
                                            const Column* only) {
  // The first = or : of an assignment comes right after one column name. So only the start of the
  // text is searched, which saves time on a long table.
  const std::string_view start = trimmed(text).substr(0, 8 * limits::name_characters);
  if (with_plain_signs(start).find_first_of("=:") == std::string::npos) return std::nullopt;
  const std::string plain = with_plain_signs(text);
  Values names;
  std::vector<Values> lists;
  for (const Assignment& assignment : assignments_in(unwrapped(plain), table, only)) {
    const Column& column = *assignment.column;
    const std::string_view typed = assigned_text(assignment);
    if (is_beyond_plain(typed, column)) return std::nullopt;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(names, column.name) - names.begin());
    if (index == names.size()) {
      names.push_back(column.name);
      lists.emplace_back();
    }
    const Values values = values_in(typed, table, column, Listed::by_name);
    if (values.empty()) throw Refusal(issue::MissingPredictors{{column.name}});
    lists[index].insert(lists[index].end(), values.begin(), values.end());
  }
  if (names.empty()) return std::nullopt;
  for (std::size_t j = 1; j < lists.size(); ++j) {
    if (lists[j].size() != lists[0].size())
      throw Refusal(issue::UnequalLists{names[j], lists[j].size(), names[0], lists[0].size()});
  }
  std::string result = tab_separated(names);
  for (std::size_t row = 0; row < lists[0].size(); ++row) {
    Values cells;
    for (const Values& list : lists) cells.push_back(list[row]);
    result += tab_separated(cells);
  }
  return result;
}

}  // namespace sumsq
