// Runs exported R scripts, and looks in their output for every figure that we give. It needs R with
// car, sandwich and lmtest, and a build: npx vitest run --dir tests/reference
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { rScript } from "../../lib/documents/r-script.js";
import { findings, workspace } from "../lib/fitted.js";
import { seeded } from "../random.mjs";

const namings = [
  ["x", "z", "g", "y"],
  ["...", "log(w)", "Residuals", "(weights)"],
  ["рост, см", "data", "a`b", "T"],
];
const models = [
  ["Y ~ X", "Y ~ 1", "b1 > 0.2"],
  ["log(Y + 1) ~ X + Z + G", "log(Y + 1) ~ X", "b1 = b2"],
  ["Y ~ G * X", "Y ~ Z + G", "b1 = 0, b2 = 0"],
  ["Y ~ 0 + G + X", "log(Y) ~ X", "b1 < 1"],
  ["Y ~ poly(X, 2) + factor(w)", "Y ~ X", "b1 = 1"],
  ["Y ~ X + I(2 * X) + Z", "Y ~ Z", "b3 = 1"],
  ['diff(Y) ~ lag(Y) + I(G == "b") + pmax(X, 2)', "diff(Y) ~ lag(Y)", "b1 = 0"],
  ["Y ~ poly(Z, 2)", "Y ~ Z", "b1 = 0"],
  ["Y ~ 1", "Y ~ X", "b0 = 1"],
];
const variants = [
  {},
  { weights: { by: "w - 1", frequencies: false }, robust: "hc1", joint: "bonferroni" },
  { weights: { by: "w", frequencies: true }, excluded: [3], joint: "workingHotelling", meanOf: 3 },
];

function figuresOf(report, found) {
  const pick = (records, ...keys) => records.flatMap((each) => keys.map((key) => each?.[key]));
  const { checks, anova, comparison, hypothesis, predictions } = found;
  return [
    ...pick(report.coefficients, "estimate", "stdError", "t", "lower", "upper", "standardized"),
    ...pick(
      [report.summary],
      "ssTotal",
      "ssModel",
      "ssResidual",
      "sigma",
      "r",
      "rSquared",
      "f",
      "aic",
    ),
    ...pick([...anova.typeI, ...anova.typeII, ...anova.typeIII], "ss", "f"),
    ...pick([found.lackOfFit, comparison.test], "f", "p"),
    ...pick(
      [...found.spreads.map(({ decision }) => decision).slice(0, -1), checks.durbinWatson],
      "statistic",
    ),
    ...pick([found.spreads.at(-1)], "r"),
    ...pick(found.measures.coefficients, "partialR"),
    ...pick([found.measures], "meanApproximationError"),
    ...pick([found.inverse?.sample, found.inverse?.xIntercept], "estimate", "stdError", "upper"),
    ...pick(checks.vif, "gvif"),
    ...pick(comparison.other.coefficients, "estimate"),
    ...pick(hypothesis.restrictions, "estimate", "stdError", "t"),
    ...pick(
      predictions.rows,
      "fit",
      "newStdError",
      "meanLower",
      "newUpper",
      "median",
      "medianUpper",
    ),
    ...[checks.press, checks.shapiroWilk.statistic, hypothesis.p],
  ].filter((value) => Math.abs(value) > 1e-15); // R prints a smaller p as a bound.
}

test.for([...namings.entries()])("naming %i", { timeout: 600_000 }, ([seed, names]) => {
  const random = seeded(seed);
  const draw = (most) => 1 + Math.floor(most * random());
  const rows = Array.from({ length: 40 }, (_, i) => [
    draw(5),
    i === 7 ? "NA" : draw(3),
    "abc"[i % 3],
    draw(50),
    draw(4),
    // The rows are not in time order, which lags and Durbin-Watson must follow.
    1980 + ((7 * i) % 40),
  ]);
  const tabbed = (lines) => lines.map((cells) => cells.join("\t")).join("\n");
  workspace.ask("read", {
    data: new TextEncoder().encode(tabbed([[...names, "w", "year"], ...rows])),
  });
  const named = (formula) =>
    formula.replace(/[XZGY]/g, (mark) => `\`${names["XZGY".indexOf(mark)].replace("`", "\\`")}\``);
  for (const [formula, other, hypothesis] of models) {
    for (const variant of variants) {
      if (formula.includes("factor(w)") && variant.robust) continue;
      const newData = tabbed([
        [...names.slice(0, 3), "w", `lag(${names[3]})`],
        [2, 3, "b", 3, 20],
      ]);
      const report = workspace.ask("fit", {
        ...variant,
        formula: named(formula),
        compare: named(other),
        hypothesis,
        newData,
        readings: "20 25",
      });
      const found = findings();
      const input = `options(digits = 12, width = 500); print.anova <- print.data.frame; print.coeftest <- print.default\n${rScript(report, workspace.ask("reproduction"), found)}`;
      const { stdout, stderr, status } = spawnSync("Rscript", ["-"], { input, encoding: "utf8" });
      const printed = (stdout.match(/-?\d+\.?\d*(e[-+]?\d+)?/g) ?? []).map(Number);
      const ours = figuresOf(report, found);
      const absent = ours.filter(
        (value) => !printed.some((each) => Math.abs(each / value - 1) < 2e-4),
      );
      const where = `${report.formula} ${JSON.stringify(variant)} ${stderr}`;
      expect.soft({ status, absent }, where).toEqual({ status: 0, absent: [] });
    }
  }
});
