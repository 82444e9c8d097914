#include "core/table/line_end.hpp"

#include <bit>
#include <cstdint>
#include <cstring>

namespace sumsq {
namespace {

constexpr std::size_t lanes = 16;
using Chunk [[gnu::vector_size(lanes)]] = char;
using Flags [[clang::ext_vector_type(lanes)]] = bool;

// Returns a bit mask in which bit i is set if byte i of the chunk equals `byte`.
unsigned places_of(Chunk chunk, char byte) {
  return __builtin_bit_cast(std::uint16_t, __builtin_convertvector(chunk == byte, Flags));
}

}  // namespace

LineEnd find_line_end(std::string_view text, std::size_t start) {
  LineEnd found{text.size(), std::string_view::npos};
  for (std::size_t at = start; at < text.size(); at += lanes) {
    Chunk chunk{};
    if (text.size() - at >= lanes) {
      std::memcpy(&chunk, &text[at], lanes);
    } else {
      std::memcpy(&chunk, &text[at], text.size() - at);
    }
    const unsigned ends = places_of(chunk, '\n') | places_of(chunk, '\r');
    const unsigned quotes = places_of(chunk, '"') & (ends - 1) & ~ends;
    if (quotes != 0) found.last_quote = at + std::bit_width(quotes) - 1;
    if (ends != 0) return {at + std::countr_zero(ends), found.last_quote};
  }
  return found;
}

}  // namespace sumsq
