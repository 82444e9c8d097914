#include "core/design/category.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <unordered_map>

#include "core/design/lookup.hpp"
#include "core/formula/label.hpp"
#include "core/limits.hpp"
#include "core/table/cells/cell.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// An expression with any factor() and relevel() calls stripped off, and the reference level that
// relevel() named.
struct Unwrapped {
  const Syntax* inner;
  std::optional<std::string> baseline;
};

Unwrapped unwrap(const Syntax& syntax) {
  if (syntax.kind != Syntax::Kind::call) return {&syntax};
  if (is_among(syntax.text, "factor as.factor")) return unwrap(*Arguments(syntax, {"x"})[0]);
  if (syntax.text != "relevel") return {&syntax};
  const Arguments arguments(syntax, {"x", "ref"});
  if (arguments[1] == nullptr || !arguments[1]->text.starts_with('"')) arguments.refuse();
  const std::string& quoted = arguments[1]->text;
  return {unwrap(*arguments[0]).inner, quoted.substr(1, quoted.size() - 2)};
}

const Column* column_of(const Syntax& syntax, const Table& table) {
  return syntax.kind == Syntax::Kind::name ? table.find(syntax.text) : nullptr;
}

// Returns whether a column's levels must be read as text in these rows. One text cell is enough: in
// a column of 1, 2 and 3+, the 1 and the 2 are read as text too.
bool has_words(const Column& column, const std::vector<std::uint32_t>& rows) {
  return column.holds_text() || column.doubt ||
         std::ranges::any_of(column.text_rows, [&](std::uint32_t row) {
           return std::ranges::binary_search(rows, row);
         });
}

// Returns the key by which text levels are sorted. It compares code points, ignoring ASCII case
// except to break ties, so that the reference level is the same in every locale.
std::pair<std::string, std::string> text_key(const std::string& text) {
  std::string folded = text;
  for (char& c : folded) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return {folded, text};
}

// Returns each row's level number, and fills `sorted` with the distinct keys in ascending order.
// The keys are first numbered in order of appearance, and then renumbered in sorted order.
template <class Key, class KeyAt>
std::vector<std::uint16_t> encode(const std::string& label, std::size_t rows, KeyAt key_at,
                                  std::vector<Key>& sorted) {
  std::map<Key, std::uint16_t> arrivals;
  std::vector<std::uint16_t> codes(rows);
  for (std::size_t i = 0; i < rows; ++i) {
    codes[i] = arrivals.try_emplace(key_at(i), arrivals.size()).first->second;
    if (arrivals.size() > limits::coefficients)
      throw Refusal(issue::TooManyLevels{label, limits::coefficients, false});
  }
  std::vector<std::uint16_t> ranks(arrivals.size());
  for (const auto& [key, arrival] : arrivals) {
    ranks[arrival] = sorted.size();
    sorted.push_back(key);
  }
  for (std::uint16_t& code : codes) code = ranks[code];
  return codes;
}

}  // namespace

bool Category::is_one(const Syntax& syntax, const Table& table) {
  const Column* column = column_of(syntax, table);
  return unwrap(syntax).inner != &syntax || is_logical(syntax) ||
         (column != nullptr && column->holds_text());
}

const Column* Category::column_in(const Syntax& syntax, const Table& table) {
  return is_one(syntax, table) ? column_of(*unwrap(syntax).inner, table) : nullptr;
}

void Category::check(const Syntax& syntax, const Scope& scope) {
  const Syntax& inner = *unwrap(syntax).inner;
  if (column_of(inner, scope.table) == nullptr) static_cast<void>(Arithmetic(inner, scope));
}

Category::Category(const Syntax& syntax, const Scope& scope, const KeptRows& complete,
                   const KeptRows& kept, const std::optional<std::string>& baseline)
    : label_(label_of(syntax)), codes_(std::make_shared<std::vector<std::uint16_t>>()) {
  const Unwrapped found = unwrap(syntax);
  column_ = column_of(*found.inner, scope.table);
  const std::vector<std::uint16_t> codes = column_ != nullptr && has_words(*column_, *complete)
                                               ? find_text_levels(scope.table, complete)
                                               : find_number_levels(*found.inner, scope, complete);
  if (levels_.size() == 1) throw Refusal(issue::OneLevel{label_, levels_[0]});
  const bool counted =
      std::ranges::any_of(scope.counts, [](std::uint32_t count) { return count > 1; });
  if (levels_.size() == codes.size() && codes.size() > 2 && !counted) {
    throw Refusal(issue::TooManyLevels{label_, levels_.size(), true});
  }

  std::size_t first = 0;
  if (const std::optional<std::string>& wanted = baseline ? baseline : found.baseline) {
    first = std::ranges::find(levels_, *wanted) - levels_.begin();
    if (first == levels_.size()) throw Refusal(issue::UnknownLevel{label_, *wanted, levels_});
    const auto chosen = levels_.begin() + static_cast<std::ptrdiff_t>(first);
    std::rotate(levels_.begin(), chosen, chosen + 1);
  }
  codes_->reserve(kept->size());
  for (std::size_t i = 0; i < codes.size() && codes_->size() < kept->size(); ++i) {
    if ((*complete)[i] != (*kept)[codes_->size()]) continue;
    const std::size_t moved = codes[i] < first ? codes[i] + 1 : codes[i];
    codes_->push_back(codes[i] == first ? 0 : moved);
  }
}

std::vector<std::uint16_t> Category::find_text_levels(const Table& table, const KeptRows& rows) {
  // Cells are first grouped by their raw text in the input, which avoids copying a string for each
  // row.
  std::array<std::unordered_map<std::string_view, std::uint32_t>, 2> known;
  std::vector<Field> spellings;
  std::vector<std::uint32_t> spelling_of_row;
  spelling_of_row.reserve(rows->size());
  for (const std::uint32_t row : *rows) {
    const Field field = table.field_at(row, *column_);
    const auto [entry, is_new] =
        known[field.quoted ? 1 : 0].try_emplace(field.raw, spellings.size());
    if (is_new) spellings.push_back(field);
    spelling_of_row.push_back(entry->second);
  }
  // If the user has declared a column of numbers to be categorical, its levels are sorted as
  // numbers, so that 2 comes before 10.
  const auto key_at = [&](std::size_t i) {
    const std::string text = spellings[i].text();
    const std::optional<Decimal> number =
        column_->convention.is_chosen ? parse_decimal(text) : std::nullopt;
    return std::pair(number ? number->value : HUGE_VAL, text_key(text));
  };
  std::vector<decltype(key_at(0))> keys;
  const std::vector<std::uint16_t> level_of_spelling =
      encode(label_, spellings.size(), key_at, keys);
  std::vector<std::uint16_t> codes(rows->size());
  for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = level_of_spelling[spelling_of_row[i]];
  for (const auto& key : keys) levels_.push_back(key.second.second);
  return codes;
}

std::vector<std::uint16_t> Category::find_number_levels(const Syntax& inner, const Scope& scope,
                                                        const KeptRows& rows) {
  arithmetic_.emplace(inner, scope);
  is_condition_ = is_logical(inner);
  const std::vector<Evaluated> values = values_of(inner, scope, rows);
  std::vector<double> keys;
  auto codes =
      encode(label_, rows->size(), [&](std::size_t i) { return values[i].value.hi; }, keys);
  for (const double key : keys) levels_.push_back(name_of(key));
  return codes;
}

// Formats a numeric level as R does, with at most 15 significant digits. Whole numbers of 16 to 18
// digits are written in full.
std::string Category::name_of(double number) const {
  if (column_ != nullptr && column_->kind == ColumnKind::date) return iso_date(number);
  if (is_condition_) return number == 0 ? "FALSE" : "TRUE";
  if (number == 0) return "0";
  const double size = std::abs(number);
  const int exponent =
      size >= 1e15 && size < 1e18 ? 0 : static_cast<int>(std::floor(std::log10(size))) - 14;
  const auto digits =
      static_cast<std::uint64_t>(std::round((size / Wide::power_of_ten(exponent)).to_double()));
  const Syntax typed{Syntax::Kind::number, std::to_string(digits) + "e" + std::to_string(exponent)};
  return (number < 0 ? "-" : "") + label_of(typed);
}

int Category::level_at(const Point& point) const {
  const double number = arithmetic_ ? arithmetic_->at(point).value.hi : 0;
  const std::string_view text = arithmetic_ ? std::string_view() : point.values.at(column_).text;
  if (last_asked_ && last_asked_->number == number && last_asked_->text == text)
    return last_asked_->level;
  const std::string name = arithmetic_ ? name_of(number) : std::string(text);
  const auto found = std::ranges::find(levels_, name);
  if (found == levels_.end()) throw Refusal(issue::UnknownLevel{label_, name, levels_});
  return last_asked_.emplace(number, std::string(text), static_cast<int>(found - levels_.begin()))
      .level;
}

std::vector<Part> Category::parts(Coding coding) const {
  std::vector<Part> result;
  const auto count = static_cast<int>(levels_.size());
  const int minus = coding == Coding::sum_to_zero ? count - 1 : count;
  for (int plus = coding == Coding::treatment ? 1 : 0; plus < minus; ++plus) {
    const auto rule = [self = shared_from_this(), plus, minus](const Point& point) {
      const int level = self->level_at(point);
      return Wide(level == minus ? -1 : static_cast<int>(level == plus));
    };
    result.push_back({levels_[plus], Series::of_levels(codes_, plus, minus, rule)});
  }
  return result;
}

}  // namespace sumsq
