#include "core/text/fold.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace sumsq {
namespace {

// clang-format off
constexpr auto signs = std::to_array<Respelling>({
    // `Fold`'s first level replaces these full-width separators and the ideographic space.
    {"，", ", "}, {"、", ", "}, {"；", ";"}, {"\u3000", " "},
    // The second level adds the full-width colon and brackets.
    {"：", ":"}, {"（", "("}, {"）", ")"},
    // The third level adds the operators of formulas and the no-break space.
    {"−", "-"}, {"–", "-"}, {"－", "-"}, {"＋", "+"}, {"×", "*"}, {"＊", "*"}, {"∼", "~"},
    {"～", "~"}, {"\u00A0", " "},
    // `Fold::all` adds the other dashes, signs and spaces, and the full-width digits.
    {"‐", "-"}, {"‑", "-"}, {"‒", "-"}, {"—", "-"}, {"─", "-"}, {"│", "|"}, {"∗", "*"},
    {"⁎", "*"}, {"⋆", "*"}, {"＝", "="}, {"＜", "<"}, {"＞", ">"}, {"／", "/"}, {"⁄", "/"},
    {"？", "?"}, {"＿", "_"}, {"％", "%"}, {"．", "."}, {"’", "'"}, {"ᴇ", "E"},
    {"\u2002", " "}, {"\u2003", " "}, {"\u2007", " "}, {"\u2009", " "}, {"\u202F", " "},
    {"\u200B", ""}, {"\uFEFF", ""},
    {"０", "0"}, {"１", "1"}, {"２", "2"}, {"３", "3"}, {"４", "4"},
    {"５", "5"}, {"６", "6"}, {"７", "7"}, {"８", "8"}, {"９", "9"},
});
// clang-format on

std::span<const Respelling> signs_up_to(Fold level) {
  constexpr std::array<std::size_t, 4> ends{4, 7, 16, signs.size()};
  return std::span(signs).first(ends.at(std::to_underlying(level)));
}

}  // namespace

std::string folded(std::string_view text, Fold level) {
  const bool is_ascii = std::ranges::all_of(text, [](char c) { return c > 0; });
  return is_ascii ? std::string(text) : respelt(text, signs_up_to(level));
}

Respelling first_folded(std::string_view text, Fold level) {
  for (const Respelling& sign : signs_up_to(level)) {
    if (text.starts_with(sign.typed)) return sign;
  }
  return {text.substr(0, 1), text.substr(0, 1)};
}

}  // namespace sumsq
