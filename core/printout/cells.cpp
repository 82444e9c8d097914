#include "core/printout/cells.hpp"

#include <algorithm>
#include <array>

#include "core/steps/names.hpp"
#include "core/table/cells/typed_number.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

struct RowNames {
  std::string_view row;
  /// The space-separated names of the quantities in one row of an ANOVA table, for the columns df,
  /// SS, MS, F and p. The list is shorter if the row's last cells are empty.
  std::string_view names;
};

constexpr auto of_variance = std::to_array<RowNames>({
    {"model", "dfModel ssModel msModel f p"},
    {"residual", "dfResidual ssResidual msResidual"},
    {"total", "dfTotal ssTotal msTotal"},
    {"terms", "termDf termSs termMs termF termP"},
    {"repeats", "~repeats ~repeats ~repeats ~repeats ~repeats"},
    {"intercept", "~other ~other ~other ~other ~other"},
});

std::string name_among(std::string_view names, std::string_view columns, std::string_view column) {
  const std::vector<std::string_view> roles = words_of(columns);
  const std::vector<std::string_view> all = words_of(names);
  const auto place = static_cast<std::size_t>(std::ranges::find(roles, column) - roles.begin());
  if (place == roles.size()) return "~other";
  return place < all.size() ? std::string(all[place]) : "";
}

bool may_hold(const Heading& heading, const TableRow& row, std::size_t column) {
  const std::string_view role = heading.columns[column].role;
  // Few programs print a mean square for the total, so two values in that row are its df and its
  // sum.
  if (row.role == "total" && role == "ms") return row.values.size() > 2;
  return role.empty() || !name_in(heading.of(), row.role, 1, role).empty();
}

// How degrees of freedom are written: as 4, or as 4.00 in a sheet that gives every cell decimals.
enum class Counts { bare, with_zeros };

bool suits(const Chunk& value, std::string_view role, Counts counts) {
  if (value.is != Chunk::Is::number) return true;
  if (role == "df") {
    const Typed typed =
        read_typed(value.text,
                   counts == Counts::bare ? std::optional(DecimalMark::point) : std::nullopt)
            .back();
    return typed.slack >= 0.4 ||
           (counts == Counts::with_zeros && abs(typed.value - floor(typed.value + 0.5)) < 1e-20);
  }
  return role != "p" || read_typed(value.text, DecimalMark::comma)[0].value <= 1;
}

// Searches for ways to put the row's values, from index `value` on, into the columns after those in
// `so_far`. It stops at two ways, since the row is then ambiguous.
void try_placing(const TableRow& row, const Heading& heading, Counts counts, std::size_t value,
                 std::vector<const Chunk*> so_far, std::vector<std::vector<const Chunk*>>& ways) {
  const std::size_t column = so_far.size();
  if (ways.size() > 1 || row.values.size() - value > heading.columns.size() - column) return;
  if (column == heading.columns.size()) {
    ways.push_back(std::move(so_far));
    return;
  }
  so_far.push_back(nullptr);
  try_placing(row, heading, counts, value, so_far, ways);
  if (value == row.values.size() || !may_hold(heading, row, column) ||
      !suits(row.values[value], heading.columns[column].role, counts))
    return;
  so_far.back() = &row.values[value];
  try_placing(row, heading, counts, value + 1, std::move(so_far), ways);
}

}  // namespace

std::string name_in(Heading::Of table, std::string_view row, std::size_t index,
                    std::string_view column) {
  const std::string brackets = "[" + std::to_string(index) + "]";
  if (column == "adjustedSs") column = "ss";
  if (take_prefix(column, "=")) return std::string(column);
  if (row == "intercept" && is_among(column, "standardizedEstimate ~overlap")) return "";
  if (column.starts_with('~') || column.empty()) return std::string(column);
  if (table == Heading::Of::coefficients) {
    if (column == "z") return "t" + brackets;
    const bool is_known = is_name_of(std::string(column) + brackets,
                                     "estimate stdError standardizedEstimate t p lower upper");
    return is_known ? std::string(column) + brackets : "~other";
  }
  if (table == Heading::Of::two_models) {
    return name_among(
        index == 1 ? "smallerDf smallerSs" : "dfResidual ssResidual testDf testSs testF testP",
        "residualDf residualSs df ss f p", column);
  }
  const auto found = std::ranges::find(of_variance, row, &RowNames::row);
  if (table == Heading::Of::figures || found == of_variance.end()) return "~other";
  const std::string name = name_among(found->names, "df ss ms f p", column);
  return is_name_of(name, kinds_of_sources) ? name + brackets : name;
}

Placing placed_by_position(const TableRow& row, std::string_view line, const Heading& heading) {
  const std::vector<Heading::Column>& columns = heading.columns;
  const bool has_tabs = line.contains('\t');
  const bool is_lined_up =
      line.contains("  ") && width_of(line.substr(0, row.label_end)) < columns[0].right;
  if (!has_tabs && !is_lined_up) return std::nullopt;
  // A copy often loses the empty first cell of the header row, which shifts its cells left by one.
  const std::size_t shift = columns[0].cell == 0 ? 1 : 0;
  std::vector<const Chunk*> cells(columns.size());
  for (const Chunk& value : row.values) {
    const std::size_t left = width_of(line.substr(0, value.begin));
    const std::size_t right = width_of(line.substr(0, value.end));
    const auto is_over = [&](const Heading::Column& column) {
      return has_tabs ? column.cell + shift == value.cell
                      : column.left < right && left < column.right;
    };
    if (std::ranges::count_if(columns, is_over) != 1) return std::nullopt;
    const std::size_t column = std::ranges::find_if(columns, is_over) - columns.begin();
    if (cells[column] != nullptr) return std::nullopt;
    if (value.is == Chunk::Is::number && !may_hold(heading, row, column)) return std::nullopt;
    cells[column] = &value;
  }
  return cells;
}

Placing placed(const TableRow& row, std::string_view line, const Heading& heading) {
  if (row.values.size() == heading.columns.size()) {
    std::vector<const Chunk*> cells(row.values.size());
    std::ranges::transform(row.values, cells.begin(), [](const Chunk& value) { return &value; });
    return cells;
  }
  if (Placing cells = placed_by_position(row, line, heading)) return cells;
  std::vector<std::vector<const Chunk*>> ways;
  try_placing(row, heading, Counts::bare, 0, {}, ways);
  if (ways.empty()) try_placing(row, heading, Counts::with_zeros, 0, {}, ways);
  // If the row has only blanks, it does not matter which columns they are put in.
  const bool is_all_blank =
      std::ranges::none_of(row.values, [](auto& value) { return has_digit(value.text); });
  return ways.size() == 1 || (is_all_blank && !ways.empty()) ? Placing(ways[0]) : std::nullopt;
}

}  // namespace sumsq
