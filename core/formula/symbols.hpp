// Recognises a textbook's symbols, such as β₁, ŷ and εᵢ, however they were typed or copied.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sumsq {

/// Normalises a symbol to lower case without italics or subscripts, so X₁, x_1 and 𝑥1 all become
/// x1.
std::string plain_symbol(std::string_view text);

/// Normalises a symbol as `plain_symbol` does and also removes its hat, so ŷ and y_hat become y.
std::string without_hat(std::string_view text);

struct CoefficientSymbol {
  /// The symbol without its number, in normalised form. Every spelling of beta becomes β.
  std::string letter;
  std::optional<std::size_t> number;
};

/// Parses `text` as the symbol of a coefficient, such as a, b1, β̂₂ or beta_0. Returns nothing
/// unless the whole text is one such symbol.
std::optional<CoefficientSymbol> read_coefficient(std::string_view text);

/// Returns whether `text` is a symbol for the error term, such as e, εᵢ or u_t.
bool is_error_symbol(std::string_view text);

}  // namespace sumsq
