#include "core/design/response.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <string>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_prose_bytes = 20'000;
constexpr std::size_t most_columns_sought = 100;

// How an exercise names its response. The name stands for the @.
constexpr auto naming_phrases = std::to_array<std::string_view>({
    "@ as dependent",
    "@ as response",
    "@ as outcome",
    "@ is dependent variable",
    "@ is response",
    "@ be dependent",
    "@ be response",
    "dependent variable is @",
    "dependent variable @",
    "response variable is @",
    "response variable @",
    "response is @",
    "regress @ on",
    "regression of @ on",
    "predict @ from",
    "predict @ using",
    "predict @ based",
    "predicts @ from",
    "predicting @ from",
    "predicting @ using",
    "зависимая переменная @",
    "@ зависимая переменная",
    "зависимость @ от",
    "@为因变量",
    "@作为因变量",
    "因变量为@",
    "因变量是@",
    "@为被解释变量",
});
// A weaker sign, which can only put the last column in doubt.
constexpr auto hinting_phrases =
    std::to_array<std::string_view>({"predict @", "predicting @", "@ depends on", "预测@"});

// In small letters, with single spaces, and without punctuation or articles.
std::string bare_words(std::string_view text) {
  std::string bare = " ";
  const std::string lower = lower_case(text);
  for (const std::string_view word : words_of(lower, " \t,.:;?!()\"'`*")) {
    if (!is_among(word, "the a an — –")) bare.append(word).append(" ");
  }
  return bare;
}

// The columns that the sentences around the table put in any of the phrases.
std::vector<const Column*> columns_named(std::span<const std::string_view> phrases,
                                         ColumnList columns, const Table& table) {
  if (table.is_accepted || columns.size() > most_columns_sought) return {};
  std::string prose;
  for (const LeftOutLine& line : table.left_out) {
    if (prose.size() < most_prose_bytes) prose.append(line.text).append(" ");
  }
  prose = bare_words(prose);
  std::vector<const Column*> named;
  for (const Column* column : columns) {
    // "Revenue ($)" is called revenue.
    const std::string name(
        trimmed(bare_words(column->name.substr(0, column->name.find_first_of("(,/")))));
    const auto names_it = [&](std::string_view phrase) {
      const std::string whole = respelt(phrase, std::to_array<Respelling>({{"@", name}}));
      return prose.contains(phrase.contains(' ') ? " " + whole + " " : whole);
    };
    if (!name.empty() && std::ranges::any_of(phrases, names_it)) named.push_back(column);
  }
  return named;
}

bool has_two_values(const Column& column) {
  std::set<double> seen;
  for (const double value : column.numbers.values()) {
    if (!std::isnan(value) && seen.insert(value).second && seen.size() > 2) return false;
  }
  return seen.size() == 2 && column.numbers.values().size() > 3;
}

// A line such as "The data are below" was cut into as many names as there are columns.
bool has_sentence_for_names(const Table& table) {
  const bool was_cut =
      table.reading.delimiter == Delimiter::spaces || table.reading.form == Form::words;
  if (!was_cut || table.reading.header_rows == 0) return false;
  const auto is_function_word = [](const Column& column) {
    return is_among(lower_case(column.name), "the of and are is for with were was from и для по");
  };
  return std::ranges::any_of(table.columns, is_function_word) ||
         table.columns.back().name.ends_with(':');
}

// The second half of the names repeats the first, as in "Age, Fat, Age again, Fat again".
bool has_repeated_names(ColumnList columns, const Table& table) {
  const std::size_t half = columns.size() / 2;
  const auto repeats = [](const Column* first, const Column* second) {
    return second->name.starts_with(first->name);
  };
  return !table.reading.renamed.empty() ||
         (half > 1 && std::ranges::equal(columns.first(half), columns.subspan(half), repeats));
}

}  // namespace

Response response_among(ColumnList columns, const Table& table) {
  for (const char* name : {"y", "Y"}) {
    if (const auto found = std::ranges::find(columns, name, &Column::name); found != columns.end())
      return {*found, Response::Basis::names};
  }
  const auto mark = [&](const Column* column) { return mark_of(*column, table); };
  if (std::ranges::count(columns, Mark::y, mark) == 1)
    return {*std::ranges::find(columns, Mark::y, mark), Response::Basis::names};
  const auto is_predictor = [&](const Column* column) {
    const std::string name = lower_case(column->name);
    const bool is_numbered_x =
        name.size() > 1 && name[0] == 'x' && is_digit(name[1]) && !table.is_accepted;
    return is_numbered_x || mark(column) == Mark::x;
  };
  if (std::ranges::count_if(columns, is_predictor) + 1 == std::ssize(columns))
    return {*std::ranges::find_if_not(columns, is_predictor), Response::Basis::names};
  const std::vector<const Column*> named = columns_named(naming_phrases, columns, table);
  return named.size() == 1 ? Response{named[0], Response::Basis::text}
                           : Response{columns.back(), Response::Basis::none};
}

std::optional<issue::UnknownResponse> doubt_about(const Response& response, ColumnList columns,
                                                  const Table& table) {
  if (table.is_accepted) return std::nullopt;
  const auto doubt = [&](ResponseDoubt why, const Column* cause) {
    issue::UnknownResponse issue{why, cause->name};
    for (const Column* column : columns) issue.columns.push_back(column->name);
    return issue;
  };
  const Column* column = response.column;
  if (has_sentence_for_names(table)) return doubt(ResponseDoubt::sentence, columns.front());
  if (columns.size() < 3) return std::nullopt;
  if (has_repeated_names(columns, table))
    return doubt(ResponseDoubt::repeated_names, columns.front());
  if (response.basis != Response::Basis::none) return std::nullopt;
  if (table.rows() <= columns.size()) return doubt(ResponseDoubt::few_rows, column);
  for (const std::span<const std::string_view> phrases :
       {std::span<const std::string_view>(naming_phrases), {hinting_phrases}}) {
    for (const Column* named : columns_named(phrases, columns, table)) {
      if (named != column) return doubt(ResponseDoubt::text, named);
    }
  }
  if (has_two_values(*column) &&
      !std::ranges::all_of(columns, [](const Column* one) { return has_two_values(*one); }))
    return doubt(ResponseDoubt::two_values, column);
  const bool is_time = time_role_of(*column) == TimeRole::calendar ||
                       row_numbering_of(*column) == RowNumbering::consecutive;
  return is_time ? std::optional(doubt(ResponseDoubt::time, column)) : std::nullopt;
}

}  // namespace sumsq
