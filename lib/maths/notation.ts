// The symbols that different textbooks use for the same quantities.

export const sumNotations = {
  "ssr-sse": { total: "SST", model: "SSR", residual: "SSE" },
  "ssreg-rss": { total: "SST", model: "SSReg", residual: "RSS" },
  "ess-rss": { total: "TSS", model: "ESS", residual: "RSS" },
  "ess-ssr": { total: "TSS", model: "ESS", residual: "SSR" },
  "sse-ssr": { total: "SST", model: "SSE", residual: "SSR" },
  "rss-ess": { total: "TSS", model: "RSS", residual: "ESS" },
  "u-q": { total: "Lyy", model: "U", residual: "Q" },
  "fakt-ost": { total: "SSобщ", model: "SSфакт", residual: "SSост" },
} as const;

export const lineNotations = {
  "b0-b1": "ŷ = b₀ + b₁x",
  beta: "ŷ = β̂₀ + β̂₁x",
  "a+bx": "ŷ = a + bx",
  "ax+b": "ŷ = ax + b",
  "bx+a": "ŷ = b̂x + â",
} as const;

/**
 * The letter used for sums of squared deviations and cross products: S as in Sxx, or L as in Lxx.
 */
export const deviationNotations = { sxx: "S", lxx: "L" } as const;

export type DeviationNotation = keyof typeof deviationNotations;
/**
 * The name of a notation for the sums of squares. It gives the regression sum's symbol and then the
 * residual sum's, so "ess-rss" means ESS for regression and RSS for residual.
 */
export type SumNotation = keyof typeof sumNotations;
export type LineNotation = keyof typeof lineNotations;

/** Returns whether a notation writes the slope before the intercept, as in ŷ = ax + b. */
export const putsSlopeFirst = (line: LineNotation): boolean => line === "ax+b" || line === "bx+a";

/**
 * Returns the symbol of coefficient `term`, where 0 is the intercept. `single` says that the model
 * has at most one slope, which then needs no subscript in a notation such as a + bx.
 */
export function coefficientSymbol(
  line: LineNotation,
  term: number,
  single: boolean,
): { name: string; isHatted: boolean; index: number | undefined } {
  if (line === "b0-b1" || line === "beta")
    return { name: line === "beta" ? "β" : "b", isHatted: line === "beta", index: term };
  const name = (term === 0) === (line === "ax+b") ? "b" : "a";
  return { name, isHatted: line === "bx+a", index: term === 0 || single ? undefined : term };
}

export const lowered = (index: number | undefined): string =>
  String(index ?? "").replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));
