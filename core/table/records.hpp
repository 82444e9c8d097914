// Splits delimited text, such as CSV, into records and fields.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/reading.hpp"

namespace sumsq {

/// One cell of a record, as a view into the text without the spaces or quotes around it.
struct Field {
  std::string_view raw;
  bool quoted = false;

  /// Returns the cell's text, trimmed and with escaped quotes such as "" unescaped.
  std::string text() const;
};

/// Returns the character that a delimiter stands for, such as ";" for `Delimiter::semicolon`.
std::string_view spelling_of(Delimiter delimiter);

/// Splits delimited text into records. Quoting follows RFC 4180, and lines may end in LF, CRLF or
/// CR. A quote that does not enclose a whole field is an ordinary character, because Excel copies
/// inch marks and ditto marks without escaping them.
class Records {
 public:
  Records(std::string_view text, Delimiter delimiter, std::size_t start = 0);

  /// Reads the next record, and stores at most `most` of its fields. Returns the number of fields
  /// that the record has in all, or 0 at the end of the text.
  std::size_t next(std::vector<Field>& fields, std::size_t most);

  /// Reads one field, and moves past the delimiter or line ending that follows it.
  Field next_field();
  /// Returns whether the field that was just read was the last of its record.
  bool at_record_end() const { return at_record_end_; }

  std::size_t position() const { return position_; }
  void seek(std::size_t position) { position_ = position; }

 private:
  std::size_t delimiter_length(std::size_t at) const;
  bool ends_field(std::size_t at) const;
  std::size_t after_padding(std::size_t at) const;
  std::optional<std::size_t> closing_quote(std::size_t opening) const;

  std::string_view text_;
  Delimiter delimiter_;
  /// The delimiter's ASCII byte. For the full-width comma, which has none, it is a line feed.
  char byte_;
  std::size_t position_;
  bool at_record_end_ = true;
};

}  // namespace sumsq
