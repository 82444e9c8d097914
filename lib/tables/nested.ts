// Builds the tables of partial F tests between nested models: the tests of each term, the
// lack-of-fit test and the comparison of two models.
import type { Anova, Comparison, NestedTest, Report } from "../../wasm/workspace.js";
import { type AnovaType, testIndex } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { type At, idOf } from "../numbers/quantities.js";
import { listed } from "../phrasing/phrasing.js";
import type { TestOutcome } from "../phrasing/subject.js";
import {
  blank,
  type Cell,
  Cells,
  headings,
  type Sheet,
  undefinedText,
  withReasons,
} from "./cells.js";
import { outcomeOf } from "./decisions.js";
import { sideBySide } from "./side-by-side.js";

function testCells(test: NestedTest, at: At, cells: Cells): Cell[] {
  return [
    cells.value(test.ss === null ? null : test.df, idOf("testDf", at), test.reasons.ss),
    cells.figure(test, "ss", "testSs", at),
    cells.figure(test, "f", "testF", at),
    cells.figure(test, "p", "testP", at),
  ];
}

/** Returns the test's outcome, or an empty list if the test has no p-value. */
function outcomesOf(test: NestedTest, at: At, cells: Cells): TestOutcome[] {
  const shown = cells.figure(test, "p", "testP", at);
  return test.p === null ? [] : [outcomeOf(test.p, shown, cells.report, cells.style)];
}

const testHeadings = ({ words }: Style): Cell[] =>
  headings(words.anova.df, words.anova.ss, "F", "p");

export function termSheet(report: Report, anova: Anova, type: AnovaType, style: Style): Sheet {
  const words = style.words.terms;
  const cells = new Cells(report, style);
  const tests = anova[type];
  const base = `${report.responseName} ~ ${report.intercept ? "1" : "0"}`;
  return withReasons({
    title: words.title(words.types[type]),
    head: [
      ...headings(style.words.coefficients.term),
      ...testHeadings(style),
      ...headings(words.addedTo),
    ],
    body: tests.map((test, term) => [
      { text: test.name },
      ...testCells(test, { term, other: testIndex[type] }, cells),
      { text: listed([base, ...test.given.map((i) => tests[i]?.name ?? "")], " + ") },
    ]),
    notes: [words.notes[type], words.compares],
  });
}

export function lackOfFitSheet(report: Report, test: NestedTest, style: Style): Sheet {
  const words = style.words.lackOfFit;
  const cells = new Cells(report, style);
  const at = { other: testIndex.lackOfFit };
  const pureDf = test.largerSs === null ? null : test.errorDf;
  return withReasons({
    title: words.title,
    head: [...headings(style.words.anova.source), ...testHeadings(style)],
    body: [
      [{ text: words.title }, ...testCells(test, at, cells)],
      [
        { text: words.pureError },
        cells.value(pureDf, idOf("errorDf", at), test.reasons.largerSs),
        cells.figure(test, "largerSs", "largerSs", at),
        blank,
        blank,
      ],
    ],
    foot: [
      { text: style.sumName("residual"), sum: "residual" },
      cells.summary("dfResidual"),
      cells.sum("residual"),
      blank,
      blank,
    ],
    notes: [
      words.note,
      ...outcomesOf(test, at, cells).map((outcome) =>
        style.words.meanings.lackOfFitTest(report.responseName, outcome),
      ),
    ],
  });
}

export function comparisonSheets(report: Report, comparison: Comparison, style: Style): Sheet[] {
  const words = style.words.comparison;
  const { runInTitle, betweenSentences, meanings } = style.words;
  const { current, other, test, n } = comparison;
  const cells = new Cells(report, style);
  const sides = sideBySide(
    words.title,
    [
      [other.formula, other],
      [current.formula, current],
    ],
    style,
  );
  const notes = [...sides.notes, words.sameRows(n)];
  if (test.ss === null) {
    return [
      {
        ...sides,
        notes: [
          ...notes,
          runInTitle(words.partialF) + betweenSentences + undefinedText(test.reasons.ss, style),
        ],
      },
    ];
  }
  const [smaller, larger] = comparison.otherIsSmaller ? [other, current] : [current, other];
  const at = { other: testIndex.comparison };
  const partial = withReasons({
    title: words.partialF,
    head: [...headings(words.larger), ...testHeadings(style)],
    body: [[{ text: larger.formula }, ...testCells(test, at, cells)]],
    notes: [
      style.words.terms.errorDf(test.errorDf),
      words.note,
      ...outcomesOf(test, at, cells).map((outcome) =>
        meanings.comparisonTest(report.responseName, outcome, smaller.formula, larger.formula),
      ),
    ],
  });
  return [{ ...sides, notes }, partial];
}
