// Hypothesis tests by the critical-value approach, as statements and as tables.
import type {
  Alternative,
  Decision,
  Hypothesis,
  JointIntervals,
  Multiple,
  QuantityId,
  Report,
  SpreadTest,
  TableTests,
} from "../../wasm/workspace.js";
import { decisionIndex, spreadIndex } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { lowered } from "../maths/notation.js";
import { significant } from "../numbers/numerals.js";
import { coefficientOf, idOf, termAt } from "../numbers/quantities.js";
import type { TestOutcome } from "../phrasing/subject.js";
import { blank, type Cell, Cells, countCell, headings, type Sheet, withReasons } from "./cells.js";
import { linearCombination } from "./equation.js";
import { levelPercent, termName } from "./fit.js";

/**
 * The statement of a test without its result: its hypotheses, its distribution and the ids of its
 * statistic, critical value and p-value.
 */
export interface TestStatement extends Pick<Decision, "law" | "alternative"> {
  name: string;
  /** The text of the null hypothesis, followed by the text of the alternative hypothesis. */
  hypotheses: [string, string];
  ids: Record<"statistic" | "critical" | "p", QuantityId>;
}

/** A test together with its result. */
export interface StatedTest extends TestStatement {
  decision: Decision;
  /** Further table rows that belong to the test, such as r and its critical value. */
  others?: Cell[][];
}

export const lawSymbols = { t: "t", f: "F", chiSquared: "χ²" };
const signs = { twoSided: "≠", greater: ">", less: "<" };

export const alphaOf = ({ level }: Pick<Report, "level">): number =>
  Number((1 - level).toFixed(15));
export const alphaText = (report: Report, style: Style): string =>
  style.text(significant(alphaOf(report), 15));

/**
 * Returns the facts for a test's concluding sentence: the p-value as the cell `shown` prints it, α
 * in percent, and whether the null hypothesis is rejected.
 */
export function outcomeOf(
  p: number,
  shown: Cell,
  report: Pick<Report, "level">,
  style: Style,
): TestOutcome {
  const alpha = alphaOf(report);
  return { p: shown.text, alpha: levelPercent(alpha, style), rejects: p < alpha };
}

const idsOf = (statistic: QuantityId, other: number): StatedTest["ids"] => ({
  statistic,
  critical: idOf("decisionCritical", { other }),
  p: idOf("decisionP", { other }),
});

const against = (left: string, right: string, alternative: Alternative): [string, string] => [
  `${left} = ${right}`,
  `${left} ${signs[alternative]} ${right}`,
];

export function coefficientTest(
  report: Report,
  term: number,
  alternative: Alternative,
  style: Style,
): TestStatement {
  return {
    name: style.words.decisions.coefficient(coefficientOf(report, term)?.name ?? "", term === 0),
    hypotheses: against(`β${lowered(term)}`, "0", alternative),
    law: "t",
    alternative,
    ids: {
      statistic: idOf("t", { term }),
      critical: idOf("decisionCritical", { term }),
      p: idOf("sidedP", { term }),
    },
  };
}

export function correlationTest(alternative: Alternative, style: Style): TestStatement {
  return {
    name: style.words.decisions.correlation,
    hypotheses: against("ρ", "0", alternative),
    law: "t",
    alternative,
    ids: idsOf(idOf("correlationT"), decisionIndex.correlation),
  };
}

/** Returns the overall F test. With one slope, its hypotheses are those of the slope's t test. */
export function modelTest(report: Report, style: Style): TestStatement {
  const words = style.words.decisions;
  const hasOneSlope = termAt(report, report.coefficients.length - 1) === 1;
  return {
    name: words.model,
    hypotheses: hasOneSlope ? against("β₁", "0", "twoSided") : words.ofModel(report.intercept),
    law: "f",
    alternative: "twoSided",
    ids: idsOf(idOf("f"), decisionIndex.model),
  };
}

/** Returns the tests of the slopes, and then those of the intercept, ρ and the whole model. */
export function statedTests(report: Report, tests: TableTests, style: Style): StatedTest[] {
  const cells = new Cells(report, style);
  const ofTerms = tests.coefficients.map(
    (decision, index): StatedTest => ({
      ...coefficientTest(report, termAt(report, index), decision.alternative, style),
      decision,
    }),
  );
  if (report.intercept) ofTerms.push(...ofTerms.splice(0, 1));
  const { correlation, model } = tests;
  const ofCorrelation: StatedTest | null = correlation && {
    ...correlationTest(correlation.alternative, style),
    decision: correlation,
    others: [
      [{ text: style.words.fit.r }, cells.summary("r")],
      [
        { text: style.words.decisions.criticalR },
        bothSigns(cells.figure(tests, "criticalR", "criticalR", { other: 1 }), correlation),
      ],
    ],
  };
  return [
    ...ofTerms,
    ...(ofCorrelation ? [ofCorrelation] : []),
    ...(model.df > 0 ? [{ ...modelTest(report, style), decision: model }] : []),
  ];
}

const withDecision = (
  decision: Decision,
): Pick<StatedTest, "law" | "alternative" | "decision"> => ({
  law: decision.law,
  alternative: decision.alternative,
  decision,
});

export function statedHypothesis({ restrictions, decision }: Hypothesis, style: Style): StatedTest {
  // A hypothesis is about true coefficients, so "hours > 3" is written as β(hours) > 3.
  const asParameter = ({ term, times }: Multiple): Multiple => ({
    term: term === "(Intercept)" ? "β₀" : `β(${term})`,
    times,
  });
  const all = restrictions.map(({ multiples, value }) =>
    against(
      linearCombination(0, multiples.map(asParameter), style),
      style.number(value ?? 0),
      decision.alternative,
    ),
  );
  const isOne = decision.law === "t";
  return {
    name: style.words.hypothesis.label,
    hypotheses: [
      all.map(([held]) => held).join("; "),
      (isOne && all[0]?.[1]) || style.words.decisions.notAll,
    ],
    ...withDecision(decision),
    ids: {
      ...idsOf(
        isOne ? idOf("contrastT", { row: 1 }) : idOf("hypothesisF"),
        decisionIndex.hypothesis,
      ),
      p: idOf("hypothesisP"),
    },
  };
}

export function statedSpread(report: Report, test: SpreadTest, style: Style): StatedTest {
  const words = style.words.assumptions;
  const { kind, decision } = test;
  const other = spreadIndex(kind);
  const r = new Cells(report, style).figure(test, "r", "rankCorrelation", { other });
  return {
    name: words.spreadTests[kind],
    hypotheses: [
      words.equalSpread,
      kind === "goldfeldQuandt" ? words.growingSpread : words.unequalSpread,
    ],
    ...withDecision(decision),
    ids: idsOf(idOf("spreadStatistic", { other }), other),
    others: test.r === null ? [] : [[{ text: words.spreadTests.spearman }, r]],
  };
}

function bothSigns(cell: Cell, { law, alternative }: Decision): Cell {
  return law === "t" && alternative === "twoSided" && cell.numeral
    ? { ...cell, text: `±${cell.text}` }
    : cell;
}

export function decisionCells(
  { decision, ids }: StatedTest,
  cells: Cells,
): Record<keyof StatedTest["ids"] | "df", Cell> {
  const figure = (key: keyof StatedTest["ids"]): Cell =>
    cells.value(decision[key], ids[key], decision.reasons[key], decision.log10P);
  const { law, df, df2 } = decision;
  const separator = cells.style.words.decimalMark === "," ? "; " : ", ";
  return {
    statistic: figure("statistic"),
    critical: bothSigns(figure("critical"), decision),
    p: figure("p"),
    df:
      df === 0
        ? blank
        : law === "f"
          ? { text: [df, df2].join(separator) }
          : countCell(df, cells.style),
  };
}

/**
 * Returns the sentence that compares the statistic with the critical value, if both are defined.
 */
export function verdictOf(
  {
    law,
    alternative,
    statistic,
    critical,
    rejects,
  }: Pick<Decision, "law" | "alternative" | "statistic" | "critical" | "rejects">,
  report: Report,
  style: Style,
): string[] {
  if (rejects === null || statistic === null || critical === null) return [];
  const isBoth = law === "t" && alternative === "twoSided";
  const sign = (alternative === "less" ? ["≥", "<"] : ["≤", ">"])[Number(rejects)];
  const words = style.words.decisions;
  const symbol = lawSymbols[law] + words.statisticMark;
  const left = `${isBoth ? `|${symbol}|` : symbol} = ${style.number(isBoth ? Math.abs(statistic) : statistic)}`;
  return [
    words.verdict(
      `${left} ${sign} ${lawSymbols[law]}${words.criticalMark} = ${style.number(critical)}`,
      rejects,
      alphaText(report, style),
    ),
  ];
}

/**
 * Returns a table that sets out one test as a student would, with the decision in a note below it.
 */
export function decisionSheet(report: Report, test: StatedTest, style: Style): Sheet {
  const words = style.words.decisions;
  const { statistic, df, critical, p } = decisionCells(test, new Cells(report, style));
  return withReasons({
    title: test.name,
    head: headings(style.words.fit.statistic, style.words.fit.value),
    body: [
      ...(test.others ?? []),
      [
        { text: words.statistic + style.words.solution.beforeSymbol + lawSymbols[test.law] },
        statistic,
      ],
      [{ text: words.df }, df],
      [{ text: words.critical }, critical],
      [{ text: "p" }, p],
    ],
    notes: verdictOf(test.decision, report, style),
  });
}

/** Returns a table with one row for each test. */
export function decisionsSheet(
  title: string,
  report: Report,
  tests: StatedTest[],
  style: Style,
): Sheet {
  const words = style.words.decisions;
  const cells = new Cells(report, style);
  return withReasons({
    title,
    head: headings(
      words.test,
      "H₁",
      "",
      words.statistic,
      style.words.anova.df,
      words.critical,
      "p",
      words.decision,
    ),
    body: tests.map((test) => {
      const { statistic, df, critical, p } = decisionCells(test, cells);
      const { law, rejects } = test.decision;
      const decision = rejects === null ? "" : words.inBrief(rejects);
      return [
        ...headings(test.name, test.hypotheses[1], df.text && lawSymbols[law]),
        statistic,
        df,
        critical,
        p,
        { text: decision },
      ];
    }),
    notes: [words.atLevel(alphaText(report, style))],
  });
}

/**
 * Returns the table of Bonferroni simultaneous confidence intervals for the coefficients. `other`
 * is the number of simultaneous intervals, and 0 means one for every coefficient.
 */
export function jointSheet(
  report: Report,
  joint: JointIntervals,
  other: number,
  style: Style,
): Sheet {
  const { joint: words, coefficients, predictions } = style.words;
  const cells = new Cells(report, style);
  return withReasons({
    title: words.title,
    head: headings(coefficients.term, words.multiplier, predictions.from, predictions.to),
    body: joint.coefficients.map((interval, index) => {
      const at = { term: termAt(report, index), other };
      return [
        { text: termName(report, index, style) },
        cells.figure(joint, "critical", "jointCritical", { other }),
        cells.figure(interval, "lower", "jointLower", at),
        cells.figure(interval, "upper", "jointUpper", at),
      ];
    }),
    notes: [words.note(joint.count, levelPercent(report.level, style))],
  });
}
