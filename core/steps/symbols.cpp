#include "core/steps/symbols.hpp"

#include <array>

#include "core/formula/symbols.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Replacements in a textbook's symbol that must be made before `plain_symbol` drops underscores and
// turns Russian letters into Latin ones. Otherwise s_e, the residual standard error, would become
// se, and SSост, the Russian for the residual sum of squares, would not be recognised.
constexpr auto marked_symbols = std::to_array<Respelling>({
    {"s_e", "sigma"},
    {"sₑ", "sigma"},
    {"ₑ", "e"},
    {"_i", ""},
    {"ᵢ", ""},
    {"общ", "tot"},
    {"факт", "reg"},
    {"регр", "reg"},
    {"ост", "res"},
});

constexpr auto typesetting = std::to_array<Respelling>({
    {"∑", "Σ"},        {"ȳ", "ybar"},     {"ӯ", "ybar"}, {"ŷ", "yhat"}, {"\u0304", "bar"},
    {"\u0305", "bar"}, {"\u0302", "hat"}, {"²", "2"},    {"ₓ", "x"},    {"ᵧ", "y"},
    {"ᵣ", "r"},        {"ᵤ", "u"},        {"beta", "β"}, {"^", ""},     {" ", ""},
    {"·", ""},         {".", ""},         {"{", ""},     {"}", ""},
});

constexpr auto subscripts = std::to_array<Respelling>({{"xi", "x"}, {"yi", "y"}, {"ei", "e"}});

// Each line has one of our names, and then the symbols for it. In the symbols SSR_r and SSR_ur of a
// restricted and an unrestricted model, SSR is always the residual sum of squares.
constexpr std::string_view known_symbols = R"(
sumX Σx
sumY Σy
sumXX Σx2 Σ(x2) sumx2
sumYY Σy2 Σ(y2) sumy2
sumXY Σxy Σ(xy) Σx*y Σyx
meanX xbar x-bar
meanY ybar y-bar
sdX sx s(x) sd(x)
sdY sy s(y) sd(y)
varianceX sx2 s2x var(x)
varianceY sy2 s2y var(y)
covarianceXY cov cov(x,y) cov(x;y)
sxx ssxx ssx ss(x) lxx Σ(x-xbar)2
syy ssyy ssy ss(y) lyy Σ(y-ybar)2
sxy ssxy ss(xy) lxy Σ(x-xbar)(y-ybar) Σ(y-ybar)(x-xbar)
ssTotal ssto sstot ss(total) qtot
ssModel qr qreg ssreg ss(reg) ssm ssregression ss(regression) Σ(yhat-ybar)2
ssResidual qe qres ssres ss(res) ss(residual) ssresid sserror ss(error) Σe2 Σ(y-yhat)2 sse(f) ssef ssrur ssru rssur rssu
msModel msreg
msResidual msres s2 σhat2 sigma2 mserror
sigma σhat syx sy|x sest rmse
rSquared r-sq r-squared rsq r2ur r2u r2f
adjRSquared adjr2 adjustedr2 r2adj radj2 rbar2 r-sq(adj)
r rxy
dfModel k dfreg
dfTotal dftot
dfResidual df dfres dfe dferror df(f) dff dfur
critical t*
newX x*
prediction yhat y-hat yhat0
newY yobs observed
newResidual e
smallerSs sse(r) sser ssrr rssr
smallerRSquared r2r
smallerDf df(r)
testDf q
)";

// Turns the symbol of a coefficient or its standard error into a short name: β̂₁ becomes b1, and
// both SE(b₁) and s_b1 become se1. Any other text is returned unchanged.
std::string of_coefficient(std::string_view plain) {
  const std::string bare =
      respelt(plain, std::to_array<Respelling>({{"hat", ""}, {"β", "b"}, {"(", ""}, {")", ""}}));
  std::string_view index = bare;
  const bool is_error = take_prefix(index, "seb") || take_prefix(index, "sb");
  const bool is_one = is_error || take_prefix(index, "b");
  if (!is_one || index.find_first_not_of("0123456789") != std::string_view::npos)
    return std::string(plain);
  return (is_error ? "se" : "b") + std::string(index);
}

}  // namespace

std::string name_for_symbol(std::string_view symbol) {
  // A capital U is some textbooks' symbol for the regression sum of squares. It is matched before
  // the text is lower-cased, because a small u is the error term.
  if (symbol == "U") return "ssModel";
  std::string plain =
      respelt(plain_symbol(respelt(lower_case(folded(symbol)), marked_symbols)), typesetting);
  if (plain.starts_with("Σ")) plain = respelt(plain, subscripts);
  for (const std::string_view line : lines_of(known_symbols)) {
    const std::string_view name = line.substr(0, line.find(' '));
    if (!plain.empty() && is_among(plain, line.substr(name.size()))) return std::string(name);
  }
  return of_coefficient(plain);
}

}  // namespace sumsq
