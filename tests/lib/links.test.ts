// Courses keep links for years. These literal links must open in every release: never edit them.
// They were packed with Python's zlib.
import { expect, test } from "vitest";
import { elementSnippet } from "../../lib/lesson/documents.js";
import { fieldsOf, lessonOf } from "../../lib/lesson/fields.js";
import { fieldsInLink, packed } from "../../lib/lesson/link.js";

const open = async (link) => lessonOf(await fieldsInLink(link), "en");

const everything =
  "#v1=eJxFkE1OwzAQha9iZQUiRTRVhcAqGzYcIptJMk0s_BPZE5IIwZ16kx4JzwSBvHrfjJ-f32fRAUHxrIpeL3rWa-1B78uj3uuq9teLrvI5FqUqziG6ycrqqr7Vou5Uz9ziB1qmD_dPrHFp7dQhk6qUmzOafqDEZGbdQEJrvKz0p-ul9mdoKcSb5fZU8UIMzZSIx2-vBwZjxM60Qhbd1_6ggfGwjoEGTEa8F_Wi9ozb4EaI-JdUUoLvGcSJlQ8EZIJngintYkplgySmnenNFvaRpUMaQidXYd6lySUpI-bE2UD2VhQ2gkcrgCstz4bKRDjKLMcnaKxk8kGeyRU4QxgZJXSmDTYHkklrHEil-SduCwWEm7VbWad3M0rnUgNCt_n8JqEIPo0hYff_HuUvb-my_voB30uVlw";
const least = "#v1=eJyrVkpJLElUslJQMtQxiskz1jFR0lFQSitKLSxNzUvOTC0GSeUp1QIA5toLlw";

test("version 1, with every field", async () => {
  expect(await open(everything)).toEqual({
    inputs: {
      text: "g;x;w;y\na;1,5;1;2\nб;2;2;5",
      formula: "y ~ x + g",
      level: 0.9,
      excluded: [2, 5],
      reading: {
        accepted: true,
        delimiter: "semicolon",
        decimalMark: "comma",
        dateOrder: "dayFirst",
        skip: 0,
        header: true,
        transposed: false,
        totals: false,
      },
      weights: { by: "w", frequencies: false },
      baselines: [
        { variable: "g", level: "б" },
        { variable: "factor(x)", level: "2" },
      ],
      robust: "hc3",
      newData: "x;g\n3;a",
      hypothesis: "x > 1",
      compare: "y ~ x",
    },
    choices: {
      language: "ru",
      sums: "ess-rss",
      line: "beta",
      digits: 7,
      deviations: "sxx",
      method: "rawSums",
      fractions: true,
    },
    panels: ["data", "fit", "steps"],
    editable: false,
    given: null,
    practice: null,
    scorm: false,
    tab: null,
  });
});

test.for([least, `${least}#?secret=Ab3dE6gH9k`, "#data=1,2%0A3,4&frequencies=n"])(
  "version 1, with defaults: %s",
  async (link) => {
    expect(await open(link)).toMatchObject({
      inputs: {
        text: "1,2\n3,4",
        formula: "",
        level: 0.95,
        weights: { by: "n", frequencies: true },
      },
      choices: { language: "en", sums: "ssr-sse", line: "b0-b1", digits: 5, method: "deviations" },
      panels: [
        "data",
        "model",
        "describe",
        "fit",
        "squares",
        "steps",
        "predict",
        "diagnostics",
        "compare",
        "simulate",
        "practice",
        "export",
        "share",
      ],
      editable: true,
    });
  },
);

test("a lesson comes back whole from its own link", async () => {
  for (const link of [everything, least]) {
    const lesson = await open(link);
    expect(await open(await packed(fieldsOf(lesson)))).toEqual(lesson);
  }
});

test("the element's snippet has nothing that Markdown would change", () => {
  const snippet = elementSnippet("s.js", { data: "a b\tc\n\n1\t2\n" });
  expect(snippet).toContain(
    '<div>\n<sumsq-calculator theme="host">\na b&#9;c&#10;\n1&#9;2\n</sumsq-calculator>',
  );
});

test("a link that is cut anywhere is refused", async () => {
  for (let length = "#v1".length; length < everything.length; length++) {
    await expect(open(everything.slice(0, length))).rejects.toMatchObject({ fault: "damaged" });
  }
});

test("an exercise and a practice problem, in the plain form", async () => {
  expect(await open("#given=ssModel=137.5,ssTotal=156")).toMatchObject({
    given: "ssModel=137.5,ssTotal=156",
  });
  const lesson = await open("#practice=7&size=8&pattern=outlier&ask=t,slope");
  expect(lesson).toMatchObject({
    practice: { seed: 7, size: 8, pattern: "outlier", ask: ["t", "slope"] },
    panels: ["practice"],
    editable: false,
  });
  expect(await open(`#${await packed(fieldsOf(lesson))}`)).toEqual(lesson);
  expect((await open("#practice=1")).practice).toEqual({
    seed: 1,
    size: 6,
    pattern: "strong",
    ask: [
      "meanX",
      "meanY",
      "sxx",
      "sxy",
      "slope",
      "intercept",
      "ssTotal",
      "ssResidual",
      "rSquared",
    ],
  });
});
