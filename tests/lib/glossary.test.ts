// The glossary must be complete in every language, and say only what is true of the model.
import { expect, test } from "vitest";
import { contents } from "../../lib/glossary/contents.js";
import { entryFor, findingFor } from "../../lib/glossary/entry.js";
import { columnLookups, rowLookup } from "../../lib/glossary/headings.js";
import { loadGlossary } from "../../lib/glossary/load.js";
import { correlationSheet } from "../../lib/tables/description.js";
import { anovaSheet, coefficientSheet, fitSheet } from "../../lib/tables/fit.js";
import { seeded } from "../random.mjs";
import { hoursScore } from "../samples.js";
import { fitted, workspace } from "./fitted.js";

const languages = ["en", "ru", "zh"];
const glossaries = Object.fromEntries(
  await Promise.all(languages.map(async (language) => [language, await loadGlossary(language)])),
);
const concepts = Object.keys(glossaries.en.definitions);

const random = seeded(5);
const rows = Array.from({ length: 24 }, (_, i) => {
  const [x, z, error] = [0, 0, 0].map(() => Number((1 + 9 * random()).toFixed(2)));
  return [x, z, 2 * x, "pqr"[i % 3], 1 + (i % 4), (3 * x + error).toFixed(2)];
});
const table = ["x,z,twice,g,w,y", ...rows].join("\n");

/** Fits a model, and returns a function that gives what the glossary says of it. */
function about(text, request, language = "en") {
  const { report, style } = fitted(text, request, { language });
  const names = [...Object.values(findingFor), ...(request.newData ? ["predictions"] : [])];
  const model = {
    report,
    totals: workspace.ask("totals"),
    scatter: workspace.ask("scatter"),
    firstRows: workspace.ask("rows", { first: 0, count: 5 }),
    findings: Object.fromEntries(names.map((name) => [name, workspace.ask(name)])),
  };
  return (concept, term) => entryFor({ concept, term }, glossaries[language], style, model);
}

test("every concept is listed once, and refers only to other concepts", () => {
  const listed = Object.values(contents).flatMap((topic) => Object.entries(topic));
  expect(listed.map(([concept]) => concept).sort()).toEqual(concepts.toSorted());
  for (const [concept, related] of listed) expect(related).not.toContain(concept);
});

test.for(languages)("in %s, each assumption says what goes wrong and what to do", (language) => {
  const { definitions } = glossaries[language];
  const assumptions = concepts.filter((concept) => definitions[concept].length === 4);
  expect(assumptions).toEqual([
    "linearity",
    "independence",
    "constantVariance",
    "normality",
    "multicollinearity",
    "influence",
  ]);
  expect(new Set(concepts.map((concept) => definitions[concept][0])).size).toBe(concepts.length);
});

// The figures follow from the textbook formulas, with Sxx = 65 / 6, Sxy = 55 and Syy = 316.
test.for([
  ["slope", /5\.0769/],
  ["intercept", /hours = 0.*66\.615/],
  ["residual", /row 1.*71\.692.*68.*−3\.6923/],
  ["mean", /score.* 81\./],
  ["correlation", /hours and score.*0\.9400.*positive/],
  ["ssModel", /SST = 316.*SSR = 279\.23/],
  ["degreesOfFreedom", /6 − 2 = 4/],
  ["sigma", /score.*3\.0319/],
  ["criticalValue", /0\.05.*df = 4.*2\.7764/],
  ["tTest", /t = 5\.5115.*there is evidence/],
  ["errorTypes", /Type I error/],
  ["confidenceInterval", /95%.*2\.5194 and 7\.6345/],
  ["meanInterval", /hours = 3.*78\.383 and 85\.309/],
  ["predictionInterval", /hours = 3.*72\.744 to 90\.948/],
  ["extrapolation", /hours runs from 1 to 5/],
  ["elasticity", /hours, .* is 0\.17759/],
  ["normality", /only 6/],
])("%s is put in the names and numbers of a line", ([concept, said]) => {
  const entry = about(hoursScore, { formula: "score ~ hours", newData: "3" });
  expect(entry(concept).inModel).toMatch(said);
});

test.for([
  [{ formula: "y ~ 0 + x" }, "intercept", /without an intercept/],
  [{ formula: "y ~ 0 + x" }, "ssTotal", /measured from 0/],
  [{ formula: "y ~ 0 + x" }, "correlation", /^$/],
  [{ formula: "y ~ 0 + x" }, "mean", /^$/],
  [{ formula: "y ~ 1" }, "causation", /^$/],
  [{ formula: "y ~ 1" }, "tTest", /^$/],
  [{ formula: "y ~ x + z" }, "multipleCorrelation", /observed and fitted/],
  [{ formula: "y ~ x + z" }, "extrapolation", /^$/],
  [{ formula: "y ~ x + z" }, "significance", /differs .*: x\..*not differ .*: z\./],
  [{ formula: "y ~ x + twice" }, "multicollinearity", /twice can be calculated exactly/],
  [{ formula: "y ~ x + twice" }, "degreesOfFreedom", /24 − 2 = 22/],
  [{ formula: "y ~ g" }, "dummy", /reference category of g is p/],
  [{ formula: "y ~ g" }, "extrapolation", /^$/],
  [{ formula: "y ~ x + I(x^2)" }, "slope", /^$/],
  [{ formula: "y ~ x", weights: { by: "w", frequencies: false } }, "sigma", /weight 1/],
  [{ formula: "y ~ x", weights: { by: "w", frequencies: false } }, "errorTerm", /^$/],
  [
    { formula: "y ~ x", weights: { by: "w", frequencies: true } },
    "degreesOfFreedom",
    /60 − 2 = 58/,
  ],
  [{ formula: "y ~ x", robust: "hc1" }, "standardError", /HC1/],
  [{ formula: "y ~ x", robust: "hc1" }, "fTest", /^$/],
  [{ formula: "log(y) ~ x" }, "transformation", /log\(y\), is the logarithm/],
  [{ formula: "log(y) ~ x" }, "mape", /^$/],
  [{ formula: "y ~ x" }, "normality", /Shapiro/],
  [{ formula: "y ~ x" }, "interaction", /^$/],
])("for %o, what is said of %s fits the model", ([request, concept, said]) => {
  expect(about(table, request)(concept).inModel).toMatch(said);
});

test("a coefficient's row opens the concept that the coefficient is an example of", () => {
  const entry = about(table, { formula: "y ~ x * g" });
  const { slope, dummy, interaction } = glossaries.en.definitions;
  const names = [1, 2, 4].map((term) => entry("slope", term).name);
  expect(names).toEqual([slope[0], dummy[0], interaction[0]]);
});

test.for(languages)("in %s, no sentence has a gap for any model", (language) => {
  const formulas = ["y ~ 1", "y ~ 0 + g", "y ~ x * g", "log(y) ~ log(x) + z", "y ~ x + twice"];
  const models = [
    ...formulas.map((formula) => [table, { formula }]),
    ...["1,3\n2,5", "1,3\n2,5\n3,7", "1,3\n2,3\n3,3", "1,0\n1,2\n1,5\n4,9"].map((values) => [
      `x,y\n${values}`,
      { formula: "y ~ x", newData: "2" },
    ]),
  ];
  for (const [text, request] of models) {
    const entry = about(text, request, language);
    for (const concept of concepts)
      expect(entry(concept).inModel, concept).not.toMatch(
        /undefined|null(?! hyp)|NaN|\[object|—[.,。，]| {2}/,
      );
  }
});

test("a heading stands for the concept of its figures, and a column's name for none", () => {
  const { report, style } = fitted(hoursScore, { formula: "score ~ hours" });
  const columns = (sheet) => columnLookups(sheet, style).flatMap((each) => each?.concept ?? []);
  const ofRows = (sheet) => sheet.body.map((row) => rowLookup(row, sheet, style)?.concept);
  const [coefficients, anova] = [coefficientSheet(report, style), anovaSheet(report, style)];
  expect(columns(coefficients).slice(0, 4)).toEqual(["slope", "standardError", "tTest", "pValue"]);
  expect(ofRows(coefficients)).toEqual(["intercept", "slope"]);
  expect(columns(anova)).toEqual(["degreesOfFreedom", "anova", "meanSquare", "fTest", "pValue"]);
  expect(ofRows(anova)).toEqual(["ssModel", "ssResidual"]);
  expect(ofRows(fitSheet(report, style)).slice(0, 2)).toEqual(["sampleSize", "sigma"]);
  expect(columns(correlationSheet(workspace.ask("describe", {}), style))).toEqual([]);
});
