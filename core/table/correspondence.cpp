#include "core/table/correspondence.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace sumsq {
namespace {

constexpr std::size_t unmatched = static_cast<std::size_t>(-1);

class Matching {
 public:
  Matching(const Table& before, const Table& after)
      : before_(before), after_(after), places_(before.rows(), unmatched), taken_(after.rows()) {
    const auto same = [&](std::size_t i, std::size_t j) {
      return before.row_text(i) == after.row_text(j);
    };
    std::size_t first = 0;
    std::size_t old_end = before.rows();
    std::size_t new_end = after.rows();
    for (; first < std::min(old_end, new_end) && same(first, first); ++first) pair(first, first);
    while (first < std::min(old_end, new_end) && same(old_end - 1, new_end - 1))
      pair(--old_end, --new_end);

    // Match the remaining rows by their text. Duplicate rows are matched in order of appearance.
    std::map<std::string_view, std::vector<std::size_t>> waiting;
    for (std::size_t j = new_end; j-- > first;) waiting[after.row_text(j)].push_back(j);
    for (std::size_t i = first; i < old_end; ++i) {
      std::vector<std::size_t>& equal = waiting[before.row_text(i)];
      if (equal.empty()) continue;
      pair(i, equal.back());
      equal.pop_back();
    }
  }

  std::size_t place_of(std::size_t row) const {
    if (places_[row] != unmatched) return places_[row];
    std::size_t first = row;
    std::size_t end = row;
    while (first > 0 && places_[first - 1] == unmatched) --first;
    while (end < places_.size() && places_[end] == unmatched) ++end;
    const std::size_t new_first = first == 0 ? 0 : places_[first - 1] + 1;
    const std::size_t new_end = end == places_.size() ? after_.rows() : places_[end];
    if (new_end - new_first != end - first) return unmatched;
    const std::size_t place = new_first + row - first;
    // If most rows have changed, one shared cell could be a coincidence, so all cells must match.
    const bool mostly_changed = 2 * (end - first) > places_.size();
    const std::size_t needed =
        mostly_changed ? std::min(before_.columns.size(), after_.columns.size()) : 1;
    return !taken_[place] && cells_kept(row, place) >= needed ? place : unmatched;
  }

 private:
  void pair(std::size_t row, std::size_t place) {
    places_[row] = place;
    taken_[place] = true;
  }

  std::size_t cells_kept(std::size_t row, std::size_t place) const {
    const std::vector<Field> now = after_.fields_of(place);
    return std::ranges::count_if(before_.fields_of(row), [&](const Field& field) {
      return std::ranges::contains(now, field.raw, &Field::raw);
    });
  }

  const Table& before_;
  const Table& after_;
  std::vector<std::size_t> places_;
  std::vector<bool> taken_;
};

}  // namespace

std::vector<std::optional<std::size_t>> follow_rows(std::span<const std::size_t> rows,
                                                    const Table& before, const Table& after) {
  if (rows.empty()) return {};
  const Matching matching(before, after);
  std::vector<std::optional<std::size_t>> places;
  for (const std::size_t row : rows) {
    const std::size_t place = row - 1 < before.rows() ? matching.place_of(row - 1) : unmatched;
    places.push_back(place == unmatched ? std::nullopt : std::optional(place + 1));
  }
  return places;
}

bool is_edited_form(const Table& before, const Table& after) {
  constexpr std::size_t most_sampled = 20;
  const Matching matching(before, after);
  const std::size_t sampled = std::min(most_sampled, before.rows());
  std::size_t found = 0;
  for (std::size_t row = 0; row < sampled; ++row)
    found += matching.place_of(row) == unmatched ? 0 : 1;
  return 2 * found >= sampled;
}

}  // namespace sumsq
