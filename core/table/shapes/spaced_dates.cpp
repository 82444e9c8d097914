#include "core/table/shapes/spaced_dates.hpp"

#include <algorithm>
#include <span>

#include "core/limits.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// A range of adjacent fields in a row that may together form a date.
struct DateWords {
  std::size_t first;
  std::size_t count;
};

// Returns the text of the fields at `place` if they form a date, and otherwise an empty string. The
// month must be a word, because "2.5 1990" is two numbers. The year must be plausible, because
// "Jan 1520" may be a month and its sales.
std::string_view date_at(const std::vector<Field>& fields, DateWords place) {
  if (place.first + place.count > fields.size()) return {};
  const std::span words = std::span(fields).subspan(place.first, place.count);
  const std::string_view whole(words.front().raw.begin(), words.back().raw.end());
  const auto is_month = [](const Field& word) {
    return !word.raw.empty() && is_letter(word.raw.front()) &&
           read_date(std::string(word.raw) + " 2000").has_value();
  };
  const bool is_date = is_year(words.back().raw) && std::ranges::any_of(words, is_month) &&
                       !whole.contains("  ") && !whole.contains('\t') && read_date(whole);
  return is_date ? whole : "";
}

// Returns whether the header is one name short because the first column holds row numbers, as R
// prints them. Such a short header is no evidence that two fields form one date.
bool leaves_out_row_numbers(const Row& header, std::span<const Row> data, std::size_t width) {
  const auto is_numbered = [&](std::size_t from) {
    return std::ranges::all_of(
        data, [&](const Row& row) { return row.fields[0].raw == std::to_string(from++); });
  };
  return header.extent + 1 == width && (header.indented || is_numbered(0) || is_numbered(1));
}

// Finds the adjacent fields that form a date in most rows, trying three fields and then two.
// Joining them must leave at least as many columns as the header has `names`.
std::optional<DateWords> place_of_dates(const Sample& sample, std::span<const Row> data,
                                        std::size_t names) {
  for (const std::size_t count : {3U, 2U}) {
    if (sample.width + 1 < std::max<std::size_t>(names, 2) + count) continue;
    for (DateWords place{0, count}; place.first + count <= sample.width; ++place.first) {
      const auto dates = std::ranges::count_if(
          data, [&](const Row& row) { return !date_at(row.fields, place).empty(); });
      if (2 * dates > std::ssize(data)) return place;
    }
  }
  return std::nullopt;
}

}  // namespace

bool join_spaced_dates(std::string& text, const Sample& sample) {
  if (sample.delimiter != Delimiter::spaces) return false;
  const auto first = sample.first_full_row();
  const std::span<const Row> data(first, sample.rows.end());
  const Row* header =
      first != sample.rows.begin() && (first - 1)->values == 0 ? &*(first - 1) : nullptr;
  if (header != nullptr && leaves_out_row_numbers(*header, data, sample.width)) return false;
  const std::optional<DateWords> place =
      place_of_dates(sample, data, header == nullptr ? 0 : header->extent);
  if (!place) return false;

  Records records(text, Delimiter::spaces, first->start);
  for (std::vector<Field> fields; records.next(fields, limits::columns) > 0;) {
    const std::string_view date = date_at(fields, *place);
    if (date.empty()) continue;
    std::ranges::replace(std::span(text).subspan(date.data() - text.data(), date.size()), ' ', '-');
  }
  return true;
}

}  // namespace sumsq
