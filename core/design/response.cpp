#include "core/design/response.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

#include "core/design/roles_in_prose.hpp"
#include "core/table/prose.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

bool has_two_values(const Column& column) {
  std::set<double> seen;
  for (const double value : column.numbers.values()) {
    if (!std::isnan(value) && seen.insert(value).second && seen.size() > 2) return false;
  }
  return seen.size() == 2 && column.numbers.values().size() > 3;
}

// Returns whether the header row seems to be a sentence, such as "The data are below", that
// happened to split into as many words as there are columns.
bool has_sentence_for_names(const Table& table) {
  const bool was_cut =
      table.reading.delimiter == Delimiter::spaces || table.reading.form == Form::words;
  if (!was_cut || table.reading.header_rows == 0) return false;
  const auto is_function_word = [](const Column& column) {
    return is_among(lower_case(column.name), "the of and are is for with were was from и для по");
  };
  // If the last column's name ends in several numbers, the first row of data was probably read as
  // part of the header.
  const std::string& last = table.columns.back().name;
  return std::ranges::any_of(table.columns, is_function_word) || last.ends_with(':') ||
         (!last.empty() && is_digit(last.back()) && LineShape(last).pattern.ends_with("NN"));
}

// Returns whether the header had duplicate names, or its second half repeats its first, as in "Age,
// Fat, Age again, Fat again". That suggests one table printed in two halves side by side.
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
  const RolesInProse prose(columns, table);
  const std::vector<const Column*> named = prose.responses();
  if (named.size() != 1) return {columns.back(), Response::Basis::none};
  return {named[0], Response::Basis::text, prose.only_predictor_of(*named[0])};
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
  if (columns.size() > 2 && has_repeated_names(columns, table))
    return doubt(ResponseDoubt::repeated_names, columns.front());
  // The text around the table can contradict even columns named x and y, as in "Find the regression
  // of x on y".
  const RolesInProse prose(columns, table);
  const std::vector<const Column*> named = prose.responses();
  if (!named.empty() && !std::ranges::contains(named, column))
    return doubt(ResponseDoubt::text, named[0]);
  if (response.basis != Response::Basis::none) return std::nullopt;
  const std::vector<const Column*> predicted = prose.predicted();
  if (columns.size() < 3) {
    const bool is_against = !predicted.empty() && !std::ranges::contains(predicted, column);
    return is_against ? std::optional(doubt(ResponseDoubt::text, predicted[0])) : std::nullopt;
  }
  if (table.rows() <= columns.size()) return doubt(ResponseDoubt::few_rows, column);
  for (const auto& others : {named, predicted}) {
    for (const Column* other : others) {
      if (other != column) return doubt(ResponseDoubt::text, other);
    }
  }
  if (std::ranges::contains(prose.predictors(), column))
    return doubt(ResponseDoubt::called_predictor, column);
  if (has_two_values(*column) &&
      !std::ranges::all_of(columns, [](const Column* one) { return has_two_values(*one); }))
    return doubt(ResponseDoubt::two_values, column);
  const bool is_time = time_role_of(*column) == TimeRole::calendar ||
                       row_numbering_of(*column) == RowNumbering::consecutive;
  return is_time ? std::optional(doubt(ResponseDoubt::time, column)) : std::nullopt;
}

}  // namespace sumsq
