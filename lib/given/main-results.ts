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

/** Up to this many results are all shown, since there is then nothing to choose between. */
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

/** These are shown only for the slope of a line. The interpretation covers other coefficients. */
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

/** Returns whatever was left blank, and those of the usual results that were not given. */
export function mainResults(deduction: Deduction): Quantity[] {
  const { steps, values, terms, printout } = deduction;
  const blanks = blanksIn(deduction);
  const showsAll = !printout && steps.length <= mostShownWhole;
  const found = steps
    .map(({ step }) => step.result)
    .filter(({ id }) => showsAll || blanks.has(keyOf(id)) || isUsual(id, terms <= 1));
  // A figure such as Σx has a step only on the way to another, but it can still be left blank.
  const asked = values.map(({ quantity }) => quantity).filter(({ id }) => blanks.has(keyOf(id)));
  const byKey = new Map([...found, ...asked].map((quantity) => [keyOf(quantity.id), quantity]));
  // Other results, such as a sum of squares, come first, since the usual ones are found from them.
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
      // The title of a p-value or of degrees of freedom says all that its symbol would.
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
