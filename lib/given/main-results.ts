// Chooses the few results that an exercise without data is likely to ask for.
import {
  type Deduction,
  type Kind,
  kinds,
  type Quantity,
  type QuantityId,
} from "../../wasm/workspace.js";
import { plainMaths } from "../maths/plain.js";
import { type Basics, keyOf } from "../numbers/quantities.js";
import type { Setting } from "../steps/setting.js";
import { FigureCells, headings, type Sheet } from "../tables/cells.js";
import { quantityIn } from "./given.js";
import { titleOf } from "./names.js";

/**
 * If no more than this many results follow from an exercise's stated values, all of them are shown,
 * and not only the usual ones.
 */
const mostShownWhole = 6;

/** The results that exercises usually ask for, in the order in which they are shown. */
const usuallyAsked: Kind[] = [
  "n",
  "estimate",
  "r",
  "rSquared",
  "sigma",
  "stdError",
  "t",
  "p",
  "lower",
  "upper",
  "f",
  "pOfF",
  "prediction",
  "newResidual",
  "meanLower",
  "meanUpper",
  "newLower",
  "newUpper",
  "claimT",
  "claimCritical",
  "claimP",
  "testF",
  "testCritical",
  "testP",
];

/**
 * The statistics of a coefficient that count as main results only for the slope of a simple linear
 * regression. For other coefficients they are left to the written interpretation.
 */
const askedOfSlope: Kind[] = ["stdError", "t", "p", "lower", "upper"];

/** Returns the keys of the quantities that were left blank, in a printout or as in `Sxx = ?`. */
function blanksIn(deduction: Deduction): Set<string> {
  const { printout, statements } = deduction;
  const ids = [
    ...(printout?.pieces ?? []).map(({ origin, id }) => origin === "filled" && id),
    ...statements.map(({ name, text }) => !/\d/.test(text) && quantityIn(deduction, name)?.id),
  ];
  return new Set(ids.flatMap((id) => (id ? keyOf(id) : [])));
}

function isUsual({ kind, term }: QuantityId, isLine: boolean): boolean {
  if (askedOfSlope.includes(kind)) return isLine && term === 1;
  return kind === "r" ? isLine : usuallyAsked.includes(kind);
}

/**
 * Returns the results to show first for an exercise without data: the quantities that it left
 * blank, and the commonly asked ones, such as R², that were derived from its stated values.
 */
export function mainResults(deduction: Deduction): Quantity[] {
  const { steps, values, terms, printout } = deduction;
  const blanks = blanksIn(deduction);
  const showsAll = !printout && steps.length <= mostShownWhole;
  const found = steps
    .map(({ step }) => step.result)
    .filter(({ id }) => showsAll || blanks.has(keyOf(id)) || isUsual(id, terms <= 1));
  // Quantities that the exercise left blank are also looked up among all the known values, because
  // an intermediate one such as Σx has no entry of its own in `steps`.
  const asked = values.map(({ quantity }) => quantity).filter(({ id }) => blanks.has(keyOf(id)));
  const byKey = new Map([...found, ...asked].map((quantity) => [keyOf(quantity.id), quantity]));
  // Results are sorted in the order of `usuallyAsked`. Any that is not listed there, such as a sum
  // of squares, gets −1 and comes first, since the listed ones are computed from it.
  const place = ({ id }: Quantity): number => usuallyAsked.indexOf(id.kind);
  return [...byKey.values()].sort((a, b) => place(a) - place(b));
}

export function resultsSheet(results: Quantity[], setting: Setting<Basics>): Sheet {
  const { report, style, symbols } = setting;
  const { homework, fit, decimalMark } = style.words;
  const cells = new FigureCells(report, style);
  return {
    title: homework.main,
    head: headings(fit.statistic, fit.value),
    body: results.map(({ id, value, log10 }) => {
      const text = titleOf(id, setting);
      // No symbol is shown under the title of a p-value, or of a quantity that sentences name in
      // words, such as the residual degrees of freedom. The symbol would add nothing.
      const isPlain = kinds[id.kind].rounded !== "probability" && !(id.kind in homework.names);
      const symbol = isPlain && symbols.find(id);
      const gloss = symbol ? plainMaths(symbol, decimalMark) : "";
      return [
        gloss && !text.split(/[\s,]/).includes(gloss) ? { text, gloss } : { text },
        cells.value(value, id, undefined, log10),
      ];
    }),
    notes: [homework.asTyped],
  };
}
