#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sumsq {

/// One cell as it stands in the text, without the spaces or quotes around it.
struct Field {
  std::string_view raw;
  bool quoted = false;

  /// With doubled quotes made single.
  std::string text() const;
};

/// Splits delimited text into records, with quoting as in RFC 4180 and any line end.
class Records {
 public:
  Records(std::string_view text, char delimiter, std::size_t start = 0)
      : text_(text), delimiter_(delimiter), position_(start) {}

  /// Reads the next record into `fields`, and returns false when there is none.
  bool next(std::vector<Field>& fields);

  /// Where the next record starts.
  std::size_t position() const { return position_; }

 private:
  Field read_field();
  Field read_quoted();

  std::string_view text_;
  char delimiter_;
  std::size_t position_;
};

/// The line, from 1, on which `position` lies.
std::size_t line_at(std::string_view text, std::size_t position);

}  // namespace sumsq
