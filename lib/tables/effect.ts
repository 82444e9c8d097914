// Writes the sentence that interprets a coefficient, from the facts that the core supplies in
// `Meaning`.
import type { Meaning, Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { significant } from "../numbers/numerals.js";
import type { Conditions } from "../phrasing/effect.js";

export const conditionsOf = ({ where }: Meaning, style: Style): Conditions =>
  where.map(({ name, level, value }) => [name, level ?? style.number(value)]);

/**
 * Returns the sentence that interprets a coefficient as a change in the response. Returns undefined
 * for a coefficient that is itself a predicted value, such as the intercept.
 */
export function effectSentence(
  meaning: Meaning,
  { meanings: { logged, spansConstant }, responseName }: Report,
  style: Style,
  digits: number = style.digits,
): string | undefined {
  const { moves, othersAreHeld, amount, percent } = meaning;
  const [move, second] = moves;
  if (!move) return undefined;
  const size = (value: number): string => style.text(significant(Math.abs(value), digits));
  const common = { move, second, othersAreHeld, sign: Math.sign(amount) };
  const effect = style.words.effect(
    logged !== null && percent !== null && spansConstant
      ? { ...common, y: logged, of: "median", size: `${size(percent)}%` }
      : {
          ...common,
          y: responseName,
          of: spansConstant ? "mean" : "prediction",
          size: size(amount),
        },
  );
  if (meaning.where.length === 0) return effect;
  const { meanings, betweenSentences } = style.words;
  return effect + betweenSentences + meanings.holdsWhere(conditionsOf(meaning, style));
}

/**
 * Returns the sentence that interprets the slope. Returns undefined unless the model has an
 * intercept and exactly one slope.
 */
export function slopeSentence(report: Report, style: Style): string | undefined {
  const [, slope] = report.coefficients;
  const meaning = report.meanings.ofTerms.find(({ term }) => term === 1);
  if (
    !report.intercept ||
    report.coefficients.length !== 2 ||
    !slope ||
    meaning?.where.length !== 0
  )
    return undefined;
  return meaning.amount === 0 && report.categories.length === 0
    ? style.words.flatMeaning(slope.name, report.responseName)
    : effectSentence(meaning, report, style, 3);
}
