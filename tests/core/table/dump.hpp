#pragma once

#include <array>
#include <charconv>
#include <initializer_list>

#include "core/table/read.hpp"
#include "tests/core/support.hpp"

namespace sumsq::test {

/// The columns of values, as "a: 1 2 | b: 3 NA". A cell that is bad is "!", and a doubt is "?".
inline std::string dump(const Table& table) {
  std::string result;
  for (const Column& column : table.columns) {
    if (column.kind != ColumnKind::number && column.kind != ColumnKind::date) continue;
    result.append(result.empty() ? "" : " | ").append(column.name).append(column.doubt ? "?" : ":");
    for (std::size_t row = 0; row < table.rows() && !column.doubt; ++row) {
      const double number = column.numbers.values()[row];
      std::array<char, 400> digits{};
      std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0,
                    std::chars_format::fixed);
      const char* absent = std::ranges::contains(column.text_rows, row) ? "!" : "NA";
      result.append(" ").append(std::isnan(number) ? absent : digits.data());
    }
  }
  return result;
}

inline void expect_reading(const std::string& text, const std::string& wanted,
                           const ReadOptions& options = {}) {
  INFO(text);
  try {
    const Table table = read_table(text, options);
    CHECK(dump(table) == wanted);
  } catch (const Refusal& refused) {
    FAIL_CHECK("refused: ",
               std::visit([](const auto& why) { return std::string(why.code); }, refused.issue()));
  }
}

inline void expect_all(std::initializer_list<const char*> texts, const std::string& wanted) {
  for (const char* text : texts) expect_reading(text, wanted);
}

template <class Kind>
Kind refusal_of(const std::string& text) {
  INFO(text);
  return refusal<Kind>([&] { read_table(text); });
}

}  // namespace sumsq::test
