import { expect, test } from "vitest";
import { plainDocument, plainSides } from "../../lib/documents/plain.js";
import { plainProse } from "../../lib/maths/plain.js";
import { idOf, keyOf } from "../../lib/numbers/quantities.js";
import { breakdownSheet } from "../../lib/tables/breakdown.js";
import { anovaSheet, coefficientSheet, fitSheet, residualSheet } from "../../lib/tables/fit.js";
import { examples } from "../../web/panels/data/examples.js";
import { seeded } from "../random.mjs";
import { hoursScore } from "../samples.js";
import { findings, fitted, solve, stepsFrom, workspace } from "./fitted.js";

function figuresOf(setting) {
  const { report, style } = setting;
  const rows = workspace.ask("rows", { first: 0, count: 100 });
  const sheets = [coefficientSheet, anovaSheet, fitSheet, residualSheet].map((make) =>
    make(report, style),
  );
  const grids = solve(setting)
    .filter(({ type }) => type === "grid")
    .map(({ body, foot }) => ({ body: [...body, ...foot] }));
  return [...sheets, breakdownSheet(report, workspace.ask("totals"), rows, style), ...grids]
    .flatMap(({ body, foot }) => [...body, foot ?? []])
    .flatMap((row) => row.slice(1))
    .filter(({ numeral, reason }) => numeral || reason);
}

/** Reads a printed line as a calculator would, knowing nothing of the tree behind it. */
function calculate(line) {
  const raised = (run) => [...run].map((c) => (c === "⁻" ? "-" : "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(c))).join("");
  const source = line
    .replace(/\u00a0×\u00a010([⁻⁰¹²³⁴-⁹]+)/g, (_, run) => `e${raised(run)}`)
    .replaceAll("−", "-")
    .replaceAll("×", "*")
    .replaceAll(")(", ")*(")
    .replace(/\|(.*?)\|/g, "Math.abs($1)")
    .replaceAll("^", "**")
    .replaceAll("²", "**2")
    .replace(/√([\d.]+)/g, "√($1)")
    .replaceAll("√", "Math.sqrt")
    .replaceAll("ln(", "Math.log(")
    .replaceAll("exp(", "Math.exp(")
    .replaceAll("π", "Math.PI");
  return new Function(`return ${source}`)();
}

function termsOf(line) {
  let depth = 0;
  const cut = line.replace(/[()]| [+−] /g, (token) => {
    depth += { "(": 1, ")": -1 }[token] ?? 0;
    return depth === 0 && token.length > 1 ? "|" : token;
  });
  return cut.split("|");
}

const texts = (setting) => plainDocument("", solve(setting), setting.style);

test.for(["en", "ru", "zh"])(
  "every figure of the two examples leads to the data, in %s",
  (language) => {
    for (const { text, formula } of [examples.hoursScore, examples.gpaAct]) {
      const setting = fitted(text, { formula }, { language });
      const figures = figuresOf(setting);
      expect(figures.filter(({ quantity }) => !quantity)).toEqual([]);
      const steps = stepsFrom(
        figures.map(({ quantity }) => quantity),
        setting,
      );
      for (const { id, title, meaning, chain, operands } of steps) {
        const words = title + plainProse(meaning, ".");
        expect(words, keyOf(id)).toMatch(
          { en: /[a-z]{4}/, ru: /[а-я]{4}/, zh: /\p{Script=Han}/u }[language],
        );
        expect(chain, keyOf(id)).toBeDefined();
        if (operands.length === 0)
          expect(["x", "y", "n", "predictors", "level"]).toContain(id.kind);
      }
      // A cell and its step show the same number, to the cell's last digit.
      const values = new Map(steps.map(({ id, value }) => [keyOf(id), value]));
      for (const { quantity, numeral } of figures) {
        const decimals = numeral.mantissa.split(".")[1]?.length ?? 0;
        const scaled = values.get(keyOf(quantity)) / 10 ** (numeral.exponent ?? 0);
        expect(Math.abs(scaled - numeral.mantissa)).toBeLessThanOrEqual(0.50001 * 10 ** -decimals);
      }
    }
  },
);

test("the printed operands give the printed result, for every kind of step with arithmetic", () => {
  const random = seeded(5);
  const checked = new Set();
  const formulas = ["y ~ a", "y ~ 0 + b", "y ~ a + b", "log(y) ~ b", "y ~ 1", "log10(y) ~ log(a)"];
  for (let round = 0; round < 30; round++) {
    const unit = [1, 1e-7, 1e3][round % 3];
    const draw = (offset, size) =>
      (unit * (offset + size * random())).toPrecision(round % 4 ? 4 : 6);
    const rows = Array.from({ length: 4 + (round % 4) }, () => [
      draw(200, 9),
      draw(-5, 9),
      draw(1, 90),
    ]);
    const choices = {
      digits: 3 + (round % 7),
      method: ["deviations", "rawSums", "means", "rawSums"][round % 4],
      fractions: round % 8 === 0,
    };
    const formula = formulas[round % 2 && round > 20 ? 5 : round % 5];
    // A repeated row, so that there is pure error.
    rows.push([...rows[0].slice(0, 2), draw(1, 90)]);
    const request = {
      formula,
      newData: `a,b\n${draw(200, 9)},${draw(-5, 9)}`,
      hypothesis: formula === "y ~ 0 + b" ? "b = 1" : "2 * (Intercept) = 1",
      weights: round % 7 > 4 ? { by: "w", frequencies: round % 7 === 6 } : null,
      readings: `${draw(1, 90)} ${draw(1, 90)}`,
      select: "backward",
      by: "bic",
      orderBy: round % 2 ? null : "y",
      meanOf: 1 + (round % 2),
      joint: round % 3 ? null : "workingHotelling",
      robust: round > 25 ? `hc${round - 26}` : null,
    };
    const table = rows.map((row, i) => [...row, 1 + (i % 3)]).join("\n");
    const setting = fitted(`a,b,y,w\n${table}`, request, choices);
    const starts = [
      ...figuresOf(setting).map(({ quantity }) => quantity),
      ...solve(setting, findings()).flatMap(({ id }) => id ?? []),
      idOf("covariance", { term: 1, other: 2 }),
      idOf("hypothesisF"),
      idOf("sdX"),
      idOf("rSquaredFromResidual"),
      idOf("sdY"),
      idOf("slopeFromR", { term: 1 }),
      ...["jointLower", "jointUpper", "partialRSquared", "ownExponent", "ownGrowth"].map((kind) =>
        idOf(kind, { term: 1 }),
      ),
      ...[
        "criticalR",
        "autocorrelation",
        "cutoff",
        "ownF",
        "curveElasticity",
        "unloggedCrossing",
      ].map((kind) => idOf(kind)),
      ...["cp", "stepF"].map((kind) => idOf(kind, { row: 2 })),
      idOf("quartileY", { other: 1 }),
      ...["msTotal", "multipleR", "coefficientOfVariation"].map((kind) => idOf(kind)),
      ...["aicPerRow", "bicPerRow", "hannanQuinnPerRow"].map((kind) => idOf(kind)),
    ];
    for (const { id, chain, note, value } of stepsFrom(starts, setting)) {
      if (!chain) continue;
      expect(note, `${round}: ${plainSides(chain, ".")}`).toBeUndefined();
      const sides = plainSides(chain, ".").map((side) => side.slice(2));
      const [line] = sides.filter((side) => !/[\p{L}Σ]/u.test(side.replace(/ln|exp|π/g, "")));
      if (line === sides.at(-1)) continue;
      const printed = calculate(sides.at(-1));
      // Half a unit in the last of the digits asked for; R² and the sums show fewer.
      const size = /^ss|identity/.test(id.kind)
        ? setting.report.summary.ssTotal
        : Math.abs(printed);
      const scale = /^r$|Squared|[cC]orrelation|R$/.test(id.kind) ? Math.max(1, size) : size;
      const terms = value === 0 ? termsOf(line).map((term) => Math.abs(calculate(term))) : [];
      const unitOfLast =
        10 ** (Math.floor(Math.log10(Math.max(scale, ...terms))) + 1 - choices.digits);
      expect(Math.abs(calculate(line) - printed), `${line} = ${sides.at(-1)}`).toBeLessThanOrEqual(
        0.5001 * unitOfLast,
      );
      checked.add(id.kind);
    }
  }
  const noArithmetic =
    `n predictors level x y dfModel weight dropped newX newWeight newCount claimed
    restrictions testDf errorDf spreadDf intervalCount readingCount readingWeight halfSize candidateRank
    p pOfF testP shapiroWilkP hypothesisP decisionP sidedP durbinWatsonP outlierP stepP
    curvature decidingRow critical testCritical decisionCritical jointCritical jointMultiplier durbinWatsonBound
    groupMean smallerSs termSpread termInverse auxiliaryRSquared auxiliarySs normalCorrelation
    halfSpread pooledSd rankSquares boxCox boxCoxSs atMean candidateSs`.split(/\s+/);
  const onlyWithoutData =
    `varianceX varianceY covarianceXY newY newResidual smallerRSquared smallerDf
    claimedValue claimT claimP claimCritical termDf termSs termMs termF termP`.split(/\s+/);
  const kinds = Object.keys(fitted(hoursScore).style.words.steps);
  expect(kinds.filter((kind) => !checked.has(kind)).sort()).toEqual(
    [...noArithmetic, ...onlyWithoutData].sort(),
  );
});

test("exact fractions: b₁ = 66/13 and SSR = 3630/13", () => {
  const text = texts(fitted(hoursScore, {}, { fractions: true }));
  expect(text).toContain("b₁ = Sxy / Sxx = 55 / (65/6) = 66/13 ≈ 5.0769");
  expect(text).toMatch(/= 3630\/13\s+≈ 279\.23/);
});

test("a line that cannot be redone says so instead of claiming equality", () => {
  const text = texts(
    fitted("t,y\n1750000000001,2\n1750000000002,1\n1750000000004,7\n", {}, { method: "rawSums" }),
  );
  expect(text).toMatch(/≈ 4\.6667\n\s+This formula subtracts nearly equal/);
});

test.for([
  [{ sums: "sse-ssr" }, "SST = SSE + SSR = 279.23 + 36.77"],
  [{ sums: "ess-rss", line: "beta" }, "RSS(β̂₀, β̂₁)"],
  [{ line: "a+bx" }, "a = ȳ − bx̄"],
  [{ line: "ax+b" }, "ŷ = 5.0769x + 66.615"],
  [{ language: "ru", sums: "ssreg-rss" }, "SSReg + RSS = 279,23 + 36,77"],
  [{ method: "rawSums" }, "= 59 − 17² / 6 = 10.833"],
])("%j is followed", ([choices, line]) => {
  expect(texts(fitted(hoursScore, {}, choices))).toContain(line);
});

test("a large model elides its rows, sums and matrices", () => {
  const random = seeded(2);
  const rows = Array.from({ length: 500 }, () =>
    Array.from({ length: 31 }, () => random().toFixed(3)),
  );
  const text = texts(fitted(rows.join("\n")));
  expect(text).toMatch(/⋮.*⋯/s);
  expect(text.length).toBeLessThan(25_000);
});

test.for([
  "x,y\n1,5\n",
  "x,y\n1,2\n2,2\n3,2\n",
  "x,y\n2,1\n2,3\n2,8\n",
  "x,y\n1,2\n2,4\n3,6\n",
  "x,y\n1,1e200\n2,3e200\n3,2e200\n",
])("the solution of %j has no NaN or empty formula", (data) => {
  expect(texts(fitted(data))).not.toMatch(/NaN|Infinity|undefined[^.]|= *\n(?! *\[)/);
});
