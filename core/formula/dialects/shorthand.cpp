// Restores the multiplication signs, powers and brackets that a textbook's equation leaves out, so
// that `b₂x²` becomes `b₂ * x^2` and `ln x` becomes `ln(x)`.
#include <algorithm>
#include <map>

#include "core/formula/dialects/dialects.hpp"
#include "core/formula/symbols.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

using Words = std::vector<std::string>;

// A word of more than this many bytes is taken as one name, and is never split into symbols.
constexpr std::size_t longest_run = 100;
constexpr std::string_view bare_functions = "ln lg log log10 log2 sqrt exp";

class Lexicon {
 public:
  explicit Lexicon(const ColumnNames& names) : names_(names) {
    for (const std::string& name : names.dot) {
      const auto [entry, is_new] = by_symbol_.emplace(plain_symbol(name), name);
      if (!is_new) entry->second.clear();
    }
  }

  // Returns the column that `word` names, either exactly or as a symbol (X₁ for x1). The result is
  // empty if no column matches, or if several do.
  std::string column(const std::string& word) const {
    if (names_.has(word)) return word;
    std::string symbol = plain_symbol(word);
    if (!by_symbol_.contains(symbol)) {
      // Try again without the subscript i or t that numbers the observations, as in yᵢ, xᵢ₁ and
      // x₁ₜ.
      const std::size_t last = symbol.find_last_not_of("0123456789");
      if (last != std::string::npos && (symbol[last] == 'i' || symbol[last] == 't'))
        symbol.erase(last, 1);
    }
    if (symbol == "x1" && !by_symbol_.contains(symbol)) symbol = "x";
    const auto found = by_symbol_.find(symbol);
    return found == by_symbol_.end() ? "" : found->second;
  }

  // Splits a word such as b₃x₁x₂² into a coefficient, columns and powers. A word that cannot be
  // split is returned as the only piece.
  Words split(const std::string& word) const {
    if (names_.has(word) || word.size() > longest_run) return {word};
    Words run = run_in(word);
    if (!run.empty() && word.starts_with(run[0])) return run;
    if (read_coefficient(word) || is_error_symbol(word)) return {word};
    for (std::size_t length = word.size(); length-- > 1;) {
      const std::string head = word.substr(0, length);
      const std::string tail = word.substr(length);
      const std::optional<CoefficientSymbol> symbol = read_coefficient(head);
      if (!symbol || names_.has(head)) continue;
      Words pieces = run_in(tail);
      // After a clear coefficient such as b1 or β, the rest of the word must be meant as a column.
      // It is split off even if it is unknown, so that the error names the missing column.
      const bool is_sure = symbol->number || symbol->letter == "β" || plain_symbol(tail) == "x";
      if (pieces.empty() && is_sure && run.empty()) pieces = {tail};
      if (pieces.empty()) continue;
      pieces.insert(pieces.begin(), head);
      return pieces;
    }
    return run.empty() ? Words{word} : run;
  }

 private:
  // Splits text into column names, functions, superscript powers and multiplication dots, taking
  // the longest match each time. Returns an empty list if the text contains anything else.
  Words run_in(std::string_view rest) const {
    Words pieces;
    while (!rest.empty()) {
      std::string piece;
      std::size_t length = rest.size() + 1;
      while (piece.empty() && --length > 0) {
        const std::string start(rest.substr(0, length));
        piece = column(start);
        if (piece.empty() && is_among(start, "² ³ ⁴ ⁵ · ⋅ ∙ ∗")) piece = start;
        if (piece.empty() && is_among(lower_case(start), bare_functions)) piece = lower_case(start);
      }
      if (piece.empty()) return {};
      pieces.push_back(piece);
      rest.remove_prefix(length);
    }
    return pieces;
  }

  const ColumnNames& names_;
  std::map<std::string, std::string> by_symbol_;
};

// Matches a column name of several words, such as "study hours", at the start of `tokens`, and
// stores it in `name`. Returns the number of tokens used, which is 1 if there is no such name.
std::size_t join_words(Tokens tokens, const Lexicon& lexicon, std::string& name) {
  std::size_t count = 1;
  std::string joined = name;
  for (std::size_t i = 1; i < tokens.size() && tokens[i].is_name() && joined.size() < longest_run;
       ++i) {
    joined += " " + tokens[i].text;
    if (lexicon.column(joined).empty()) continue;
    name = lexicon.column(joined);
    count = i + 1;
  }
  return count;
}

std::vector<Token> in_pieces(Tokens side, const ColumnNames& names, bool is_response) {
  const Lexicon lexicon(names);
  std::vector<Token> pieces;
  while (!side.empty()) {
    Token token = side[0];
    side = side.subspan(token.is_name() ? join_words(side, lexicon, token.text) : 1);
    const auto add = [&](Token::Kind kind, const std::string& text) {
      pieces.push_back({kind, text, token.position});
    };
    if (!token.is_name()) {
      pieces.push_back(token);
      continue;
    }
    if (is_response) {
      // On the left side, ŷ means that the response is y, even if the table has a column named ŷ.
      const std::string bare = without_hat(token.text);
      const bool has_hat = bare != plain_symbol(token.text);
      const std::string column = lexicon.column(has_hat ? bare : token.text);
      if (!column.empty()) token.text = column;
    }
    for (const std::string& piece : lexicon.split(token.text)) {
      const Words powers{"²", "³", "⁴", "⁵"};
      if (const auto power = std::ranges::find(powers, piece); power != powers.end()) {
        add(Token::Kind::symbol, "^");
        add(Token::Kind::number, std::to_string(2 + (power - powers.begin())));
      } else if (is_among(piece, "· ⋅ ∙ ∗")) {
        add(Token::Kind::symbol, "*");
      } else {
        add(Token::Kind::name, piece);
      }
    }
  }
  return pieces;
}

}  // namespace

std::vector<Token> spelt_out(Tokens side, const ColumnNames& names, bool is_response) {
  const std::vector<Token> pieces = in_pieces(side, names, is_response);
  std::vector<Token> result;
  bool ends_factor = false;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Token& token = pieces[i];
    const auto symbol = [&](const char* text) {
      return Token{Token::Kind::symbol, text, token.position};
    };
    if (ends_factor && (token.is_name() || token.is("("))) result.push_back(symbol("*"));
    result.push_back(token);
    const bool has_next = i + 1 < pieces.size();
    const bool is_value = names.has(token.text) || read_coefficient(token.text);
    const bool is_function = token.is_name() && has_next && !is_value;
    // `ln x` gets brackets, but `ln x²` could mean ln(x²) or (ln x)². It is left without them, so
    // that the parser refuses it.
    if (is_function && token.is_word(bare_functions) && pieces[i + 1].is_name() &&
        (i + 2 == pieces.size() || !pieces[i + 2].is("^"))) {
      result.insert(result.end(), {symbol("("), pieces[++i], symbol(")")});
      ends_factor = true;
    } else if (is_function && (token.is_word(bare_functions) || pieces[i + 1].is("("))) {
      ends_factor = false;
    } else {
      ends_factor = token.is_name() || token.is(")") || token.kind == Token::Kind::number;
    }
  }
  return result;
}

}  // namespace sumsq
