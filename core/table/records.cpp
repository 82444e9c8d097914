#include "core/table/records.hpp"

#include "core/issue.hpp"
#include "core/limits.hpp"

namespace sumsq {

std::string Field::text() const {
  std::string result;
  for (std::size_t i = 0; i < raw.size(); ++i) {
    result += raw[i];
    if (quoted && raw[i] == '"') ++i;
  }
  return result;
}

bool Records::next(std::vector<Field>& fields) {
  fields.clear();
  if (position_ >= text_.size()) return false;
  while (true) {
    if (fields.size() == limits::columns) {
      throw Refusal(issue::OverLimit{Limit::columns, limits::columns});
    }
    fields.push_back(read_field());
    if (position_ == text_.size()) return true;
    const char end = text_[position_++];
    if (end == delimiter_) continue;
    if (end == '\r' && text_.substr(position_).starts_with('\n')) ++position_;
    return true;
  }
}

Field Records::read_field() {
  const std::size_t size = text_.size();
  const auto ends_field = [&](std::size_t at) {
    return at == size || text_[at] == delimiter_ || text_[at] == '\n' || text_[at] == '\r';
  };
  while (position_ < size && text_[position_] == ' ') ++position_;
  const std::size_t start = position_;
  if (start < size && text_[start] == '"') {
    const Field field = read_quoted();
    while (position_ < size && text_[position_] == ' ') ++position_;
    if (ends_field(position_)) return field;
  }
  std::size_t end = position_;
  while (!ends_field(end)) ++end;
  position_ = end;
  while (end > start && text_[end - 1] == ' ') --end;
  return {{text_.data() + start, end - start}};
}

Field Records::read_quoted() {
  const std::size_t start = position_ + 1;
  for (std::size_t quote = text_.find('"', start); quote != std::string_view::npos;
       quote = text_.find('"', quote + 2)) {
    if (text_.substr(quote + 1).starts_with('"')) continue;
    position_ = quote + 1;
    return {text_.substr(start, quote - start), true};
  }
  throw Refusal(issue::UnclosedQuote{line_at(text_, start)});
}

std::size_t line_at(std::string_view text, std::size_t position) {
  std::size_t line = 1;
  for (std::size_t i = 0; i < position; ++i) {
    const bool lone_return = text[i] == '\r' && !text.substr(i + 1).starts_with('\n');
    if (text[i] == '\n' || lone_return) ++line;
  }
  return line;
}

}  // namespace sumsq
