#include "core/formula/symbols.hpp"

#include <array>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Plain replacements for subscripts, for the Greek letters of equation editors, and for Cyrillic
// letters that look like Latin ones.
constexpr auto plain_letters = std::to_array<Respelling>({
    {"_", ""},  {"₀", "0"}, {"₁", "1"}, {"₂", "2"}, {"₃", "3"}, {"₄", "4"}, {"₅", "5"}, {"₆", "6"},
    {"₇", "7"}, {"₈", "8"}, {"₉", "9"}, {"ᵢ", "i"}, {"ₜ", "t"}, {"𝛼", "α"}, {"𝛽", "β"}, {"ß", "β"},
    {"𝜀", "ε"}, {"𝜖", "ε"}, {"ϵ", "ε"}, {"а", "a"}, {"с", "c"}, {"е", "e"}, {"х", "x"}, {"у", "y"},
});

constexpr auto hatted_letters = std::to_array<Respelling>(
    {{"\u0302", ""}, {"ŷ", "y"}, {"Ŷ", "y"}, {"â", "a"}, {"ĉ", "c"}, {"ê", "e"}, {"û", "u"}});

// Replaces mathematical italic letters, which equation editors produce, by lower-case ASCII. The
// italic A–Z and a–z are the 52 code points that start at U+1D434.
std::string upright(std::string_view text) {
  std::string result;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool is_near = text.size() >= 4 && text.starts_with("\xF0\x9D");
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
    const int place = is_near ? (byte(2) - 0x90) * 64 + byte(3) - 0xB4 : -1;
    const bool is_italic = place >= 0 && place < 52;
    result += is_italic ? static_cast<char>('a' + place % 26) : text.front();
    if (is_italic) text.remove_prefix(3);
  }
  return result;
}

}  // namespace

std::string plain_symbol(std::string_view text) {
  return respelt(upright(lower_case(text)), plain_letters);
}

std::string without_hat(std::string_view text) {
  std::string plain = respelt(plain_symbol(text), hatted_letters);
  if (plain.ends_with("hat")) plain.resize(plain.size() - 3);
  return plain;
}

std::optional<CoefficientSymbol> read_coefficient(std::string_view text) {
  constexpr std::size_t most_digits = 4;
  const std::string plain = without_hat(text);
  const std::size_t digits = plain.find_last_not_of("0123456789") + 1;
  CoefficientSymbol symbol{without_hat(plain.substr(0, digits))};
  if (symbol.letter == "beta") symbol.letter = "β";
  constexpr std::string_view letters =
      "a b c d k m w в α β γ δ θ alpha gamma delta theta const constant intercept slope";
  if (!is_among(symbol.letter, letters) || plain.size() - digits > most_digits) return std::nullopt;
  for (const char digit : plain.substr(digits))
    symbol.number = 10 * symbol.number.value_or(0) + (digit - '0');
  return symbol;
}

bool is_error_symbol(std::string_view text) {
  std::string plain = without_hat(text);
  if (plain.ends_with('i') || plain.ends_with('t')) plain.pop_back();
  return is_among(plain, "e u ε ξ eps epsilon err error residual");
}

}  // namespace sumsq
