// Words for the first result: the coefficient and ANOVA tables, and what a slope and R² mean.
import type { Move } from "../../../wasm/workspace.js";
import type { Effect } from "../../phrasing/effect.js";
import { listed } from "../../phrasing/phrasing.js";

/** Describes a change in a predictor, such as "for each one-unit increase in hours". */
const clause = ({ by, names, from, to }: Move): string =>
  by === "group"
    ? `when ${names.join(" and ")} ${names.length > 1 ? "are" : "is"} ${to.join(" and ")} rather than ${from.join(" and ")}`
    : `for each ${{ unit: "one-unit increase", deviation: "increase of one standard deviation", percent: "1% increase" }[by]} in ${names[0]}`;

export const enResults = {
  sums: { total: "total", model: "regression", residual: "residual" },
  abbreviated: (abbreviation: string, word: string) => `${abbreviation} (${word})`,
  runInTitle: (title: string) => `${title}.`,
  betweenSentences: " ",
  betweenItems: ", ",
  /** Lists the names of columns or terms inside a sentence. */
  nameList: (names: string[]) => listed(names),
  symbols: {
    smaller: "reduced",
    larger: "full",
    previous: "previous",
    level: "level",
    adjusted: "adj",
    elasticity: "E",
    pValue: "p-value",
    total: "total",
    model: "regression",
    residual: "residual",
  },
  undefinedBecause: (reason: string) => `This value is not available because ${reason}.`,
  effect: ({ move, second, othersAreHeld, y, of, size, sign }: Effect): string => {
    const when = clause(move);
    const held = othersAreHeld ? ", holding the other predictors constant" : "";
    const differs = sign === 0 ? "the same" : `${size} ${sign > 0 ? "higher" : "lower"}`;
    if (second) {
      const first =
        move.by === "unit"
          ? `the slope for ${move.names[0]}`
          : `the predicted change in ${y} ${when}`;
      return `Because of the interaction, ${first} is ${differs} ${clause(second)}${held}.`;
    }
    const change =
      move.by === "group" || sign === 0
        ? `be ${differs}`
        : `${sign > 0 ? "increase" : "decrease"} by ${size}`;
    const outcome = {
      mean: `we expect ${y} to ${change} on average`,
      median: `we expect the median of ${y} to ${change}`,
      prediction: `the model predicts that ${y} will ${change}`,
    }[of];
    return `${when.charAt(0).toUpperCase()}${when.slice(1)}, ${outcome}${held}.`;
  },
  predicted: (response: string) => `predicted ${response}`,
  flatMeaning: (predictor: string, response: string) =>
    `The slope is 0, so these data show no linear association between ${predictor} and ${response}.`,
  rSquaredMeaning: (percent: string, response: string, intercept: boolean) =>
    `The model explains ${percent}% of the variation in ${response}${intercept ? "" : " around 0"}.`,
  roundedApart: "Each number is rounded separately, so the last digits may not add up exactly.",
  coefficients: {
    title: "Coefficients",
    term: "Term",
    intercept: "Intercept",
    estimate: "Estimate",
    stdError: "Std. error",
    lower: (percent: string) => `Lower ${percent}%`,
    upper: (percent: string) => `Upper ${percent}%`,
    significance: "Significance",
    codes:
      "The symbols show how small the two-sided p-value is: *** for p ≤ 0.001, ** for p ≤ 0.01, * for p ≤ 0.05, and a dot for p ≤ 0.1.",
  },
  anova: {
    title: "Analysis of variance",
    source: "Source",
    rows: { model: "Regression", residual: "Residual", total: "Total" },
    df: "df",
    ss: "Sum of squares",
    ms: "Mean square",
  },
  breakdown: {
    title: "Sums of squares, row by row",
    row: "Row",
    mean: "mean",
    fitted: "fitted",
    residual: "residual",
    sum: "Sum",
  },
};
