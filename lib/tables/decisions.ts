// Tests by table: hypothesis, statistic, critical value and decision.
import type {
  Decision,
  Hypothesis,
  JointIntervals,
  QuantityId,
  Report,
  SpreadTest,
  TableTests,
} from "../../wasm/workspace.js";
import { decisionIndex, spreadIndex } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { lowered } from "../maths/notation.js";
import { significant } from "../numbers/numerals.js";
import { idOf, termAt } from "../numbers/quantities.js";
import { blank, type Cell, Cells, countCell, headings, type Sheet, withReasons } from "./cells.js";
import { linearCombination } from "./equation.js";
import { levelPercent, termName } from "./fit.js";

/** One test, with its hypotheses in words and the quantities that its figures are. */
export interface StatedTest {
  name: string;
  hypotheses: [string, string];
  decision: Decision;
  ids: Record<"statistic" | "critical" | "p", QuantityId>;
  /** Figures that go with it, each under its name. */
  others?: Cell[][];
}

export const lawSymbols = { t: "t", f: "F", chiSquared: "χ²" };
const signs = { twoSided: "≠", greater: ">", less: "<" };

export const alphaOf = ({ level }: Pick<Report, "level">): number =>
  Number((1 - level).toFixed(15));
export const alphaText = (report: Report, style: Style): string =>
  style.text(significant(alphaOf(report), 15));

const idsOf = (statistic: QuantityId, other: number): StatedTest["ids"] => ({
  statistic,
  critical: idOf("decisionCritical", { other }),
  p: idOf("decisionP", { other }),
});

const against = (left: string, right: string, { alternative }: Decision): [string, string] => [
  `${left} = ${right}`,
  `${left} ${signs[alternative]} ${right}`,
];

/** The slopes first, then the intercept, ρ and the whole model. */
export function statedTests(report: Report, tests: TableTests, style: Style): StatedTest[] {
  const words = style.words.decisions;
  const cells = new Cells(report, style);
  const ofTerms = tests.coefficients.map((decision, index): StatedTest => {
    const term = termAt(report, index);
    return {
      name: termName(report, index, style),
      hypotheses: against(`β${lowered(term)}`, "0", decision),
      decision,
      ids: {
        statistic: idOf("t", { term }),
        critical: idOf("decisionCritical", { term }),
        p: idOf("sidedP", { term }),
      },
    };
  });
  if (report.intercept) ofTerms.push(...ofTerms.splice(0, 1));
  const { correlation, model } = tests;
  const ofCorrelation: StatedTest | null = correlation && {
    name: words.correlation,
    hypotheses: against("ρ", "0", correlation),
    decision: correlation,
    ids: idsOf(idOf("correlationT"), decisionIndex.correlation),
    others: [
      [{ text: style.words.fit.r }, cells.summary("r")],
      [
        { text: words.criticalR },
        bothSigns(cells.figure(tests, "criticalR", "criticalR", { other: 1 }), correlation),
      ],
    ],
  };
  const ofModel: StatedTest = {
    name: words.model,
    hypotheses: [words.allZero(report.intercept), words.notAll],
    decision: model,
    ids: idsOf(idOf("f"), decisionIndex.model),
  };
  return [
    ...ofTerms,
    ...(ofCorrelation ? [ofCorrelation] : []),
    ...(model.df > 0 ? [ofModel] : []),
  ];
}

export function statedHypothesis({ restrictions, decision }: Hypothesis, style: Style): StatedTest {
  const all = restrictions.map(({ multiples, value }) =>
    against(linearCombination(0, multiples, style), style.number(value ?? 0), decision),
  );
  const isOne = decision.law === "t";
  return {
    name: style.words.hypothesis.label,
    hypotheses: [
      all.map(([held]) => held).join("; "),
      (isOne && all[0]?.[1]) || style.words.decisions.notAll,
    ],
    decision,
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
    decision,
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
  return {
    statistic: figure("statistic"),
    critical: bothSigns(figure("critical"), decision),
    p: figure("p"),
    df: df === 0 ? blank : law === "f" ? { text: `${df}; ${df2}` } : countCell(df, cells.style),
  };
}

export function verdictOf(
  { law, alternative, statistic, critical, rejects }: Decision,
  report: Report,
  style: Style,
): string[] {
  if (rejects === null || statistic === null || critical === null) return [];
  const isBoth = law === "t" && alternative === "twoSided";
  const sign = (alternative === "less" ? ["≥", "<"] : ["≤", ">"])[Number(rejects)];
  const left = `${isBoth ? "|t|" : lawSymbols[law]} = ${style.number(isBoth ? Math.abs(statistic) : statistic)}`;
  return [
    style.words.decisions.verdict(
      `${left} ${sign} ${style.number(critical)}`,
      rejects,
      alphaText(report, style),
    ),
  ];
}

/** One test, set out as a student writes it. The decision is its last note. */
export function decisionSheet(report: Report, test: StatedTest, style: Style): Sheet {
  const words = style.words.decisions;
  const { statistic, df, critical, p } = decisionCells(test, new Cells(report, style));
  return withReasons({
    title: test.name,
    head: headings(style.words.fit.statistic, style.words.fit.value),
    body: [
      ...(test.others ?? []),
      [{ text: `${words.statistic}, ${lawSymbols[test.decision.law]}` }, statistic],
      [{ text: words.df }, df],
      [{ text: words.critical }, critical],
      [{ text: "p" }, p],
    ],
    notes: verdictOf(test.decision, report, style),
  });
}

/** Several tests, a row each. */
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

/** `other` is the count that was asked for. */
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
