import type { Move } from "../../../wasm/workspace.js";
import type { Effect } from "../../phrasing/effect.js";

const clause = ({ by, names, from, to }: Move): string =>
  ({
    unit: `${names[0]} is higher by 1`,
    deviation: `${names[0]} is higher by one standard deviation`,
    percent: `${names[0]} is higher by 1%`,
    group: `${names.join(" and ")} ${names.length > 1 ? "are" : "is"} ${to.join(" and ")} instead of ${from.join(" and ")}`,
  })[by];

export const enResults = {
  sums: { total: "total", model: "model", residual: "residual" },
  abbreviated: (abbreviation: string, word: string) => `${abbreviation} (${word})`,
  runInTitle: (title: string) => `${title}.`,
  betweenSentences: " ",
  symbols: {
    smaller: "smaller",
    larger: "larger",
    previous: "before",
    level: "level",
    adjusted: "adj",
    elasticity: "E",
    pValue: "p-value",
    total: "total",
    model: "model",
    residual: "residual",
  },
  undefinedBecause: (reason: string) => `Undefined: ${reason}.`,
  effect: ({ move, second, othersAreHeld, y, of, size, sign }: Effect): string => {
    const when = `${clause(move)}${othersAreHeld ? " and the other predictors are the same" : ""}`;
    const change = sign === 0 ? "the same" : `${sign > 0 ? "higher" : "lower"} by ${size}`;
    if (second)
      return `Take the change in predicted ${y} when ${when}. That change is itself ${change} when ${clause(second)}: this is the interaction.`;
    return {
      mean: `When ${when}, ${y} is ${change}, on average.`,
      median: `When ${when}, the median of ${y} is ${change}.`,
      prediction: `When ${when}, predicted ${y} is ${change}.`,
    }[of];
  },
  predicted: (response: string) => `predicted ${response}`,
  flatMeaning: (predictor: string, response: string) =>
    `The line is flat: these data show no linear association between ${predictor} and ${response}.`,
  rSquaredMeaning: (percent: string, response: string, intercept: boolean) =>
    `The model accounts for ${percent}% of the variation in ${response} around ${intercept ? "its mean" : "0"}.`,
  roundedApart: "Each figure is rounded on its own, so the last digits differ.",
  coefficients: {
    title: "Coefficients",
    term: "Term",
    intercept: "Intercept",
    estimate: "Estimate",
    stdError: "Std. error",
    lower: (percent: string) => `Lower ${percent}%`,
    upper: (percent: string) => `Upper ${percent}%`,
    significance: "Significance",
    codes: "Two-sided p: *** up to 0.001, ** up to 0.01, * up to 0.05, . up to 0.1.",
  },
  anova: {
    title: "Analysis of variance",
    source: "Source",
    rows: { model: "Model", residual: "Residual", total: "Total" },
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
