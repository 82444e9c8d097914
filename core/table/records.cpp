#include "core/table/records.hpp"

#include <array>
#include <utility>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::string_view full_width_comma = "，";
constexpr std::string_view full_width_space = "\u3000";

// Returns whether the first `length` bytes are a date that is followed by a time. R and pandas
// print a timestamp as `2021-03-01 11:00:00`, which is one cell although it contains a space.
bool time_follows_date(std::string_view text, std::size_t length) {
  return length == 10 && text.size() > 15 && text[4] == '-' && text[7] == '-' && text[10] == ' ' &&
         is_digit(text[11]) && text[13] == ':';
}

}  // namespace

std::string Field::text() const {
  const std::string_view inner = trimmed(raw);
  if (!quoted) return std::string(inner);
  std::string result;
  for (std::size_t i = 0; i < inner.size(); ++i) {
    const std::string_view pair = inner.substr(i, 2);
    if (pair == "\"\"" || (pair == "\\\"" && inner.substr(i + 1, 2) != "\"\"")) ++i;
    result += inner[i];
  }
  return result;
}

std::string_view spelling_of(Delimiter delimiter) {
  constexpr auto spellings =
      std::to_array<std::string_view>({"\t", ";", "|", ",", full_width_comma, ",", " "});
  return spellings[std::to_underlying(delimiter)];
}

Records::Records(std::string_view text, Delimiter delimiter, std::size_t start)
    : text_(text),
      delimiter_(delimiter),
      byte_(delimiter == Delimiter::full_width_comma ? '\n' : spelling_of(delimiter).front()),
      position_(start) {}

std::size_t Records::next(std::vector<Field>& fields, std::size_t most) {
  fields.clear();
  if (position_ >= text_.size()) return 0;
  std::size_t count = 0;
  do {
    const Field field = next_field();
    if (count++ < most) fields.push_back(field);
  } while (!at_record_end_);
  return count;
}

std::size_t Records::delimiter_length(std::size_t at) const {
  if (text_[at] == byte_ && byte_ != '\n') return 1;
  if (delimiter_ < Delimiter::full_width_comma) return 0;
  if (delimiter_ == Delimiter::spaces && text_[at] == '\t') return 1;
  const std::string_view wide =
      delimiter_ == Delimiter::spaces ? full_width_space : full_width_comma;
  return text_[at] == wide.front() && text_.substr(at).starts_with(wide) ? wide.size() : 0;
}

bool Records::ends_field(std::size_t at) const {
  return at == text_.size() || text_[at] == '\n' || text_[at] == '\r' || delimiter_length(at) > 0;
}

std::size_t Records::after_padding(std::size_t at) const {
  if (delimiter_ == Delimiter::spaces) {
    while (at < text_.size() && delimiter_length(at) > 0) at += delimiter_length(at);
  }
  while (at < text_.size() && text_[at] == ' ') ++at;
  return at;
}

std::optional<std::size_t> Records::closing_quote(std::size_t opening) const {
  const char quote = text_[opening];
  const bool loose = delimiter_ == Delimiter::spaces;
  for (std::size_t at = text_.find(quote, opening + 1); at != std::string_view::npos;
       at = text_.find(quote, at + 1)) {
    // R's write.table escapes a quote inside a field with a backslash.
    if (loose && text_[at - 1] == '\\') continue;
    if (text_.substr(at + 1).starts_with(quote)) {
      ++at;
    } else if (ends_field(loose ? at + 1 : after_padding(at + 1))) {
      // In space-separated text, a quoted field may not span lines. In tab-separated text it may,
      // unless it also contains a tab. Such quotes are more likely stray marks that would swallow
      // other rows.
      const std::string_view inside = text_.substr(opening, at - opening);
      const bool swallows = (loose || (byte_ == '\t' && inside.contains('\t'))) &&
                            inside.find_first_of("\r\n") != std::string_view::npos;
      return swallows ? std::nullopt : std::optional(at);
    } else {
      break;
    }
  }
  return std::nullopt;
}

Field Records::next_field() {
  const std::size_t start = after_padding(position_);
  const std::string_view rest = text_.substr(start);
  const bool opens =
      rest.starts_with('"') || (delimiter_ == Delimiter::spaces && rest.starts_with('\''));
  Field field;
  std::size_t end = start;
  if (const std::optional<std::size_t> closing = opens ? closing_quote(start) : std::nullopt) {
    field = {rest.substr(1, *closing - start - 1), true};
    end = *closing + 1;
  } else {
    while (!ends_field(end)) ++end;
    if (delimiter_ == Delimiter::spaces && time_follows_date(rest, end - start)) {
      for (++end; !ends_field(end);) ++end;
    }
    field.raw = rest.substr(0, end - start);
    while (field.raw.ends_with(' ')) field.raw.remove_suffix(1);
  }
  position_ = after_padding(end);
  at_record_end_ =
      position_ == text_.size() || text_[position_] == '\n' || text_[position_] == '\r';
  if (at_record_end_) {
    if (text_.substr(position_).starts_with('\r')) ++position_;
    if (text_.substr(position_).starts_with('\n')) ++position_;
  } else if (delimiter_ != Delimiter::spaces) {
    position_ += delimiter_length(position_);
  }
  return field;
}

}  // namespace sumsq
