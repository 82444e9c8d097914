// The library's functions for an exercise without data: `solve`, `summarizeGiven` and
// `explainGiven`.
import type {
  Deduction,
  FilledPrintout,
  GivenRequest,
  Issue,
  Kind,
  Program,
  Stated,
} from "../wasm/workspace.js";
import { type CheckReport, checkReport } from "./check/check-report.js";
import { solutionFormats } from "./documents/formats.js";
import { sheetText } from "./documents/sheet-text.js";
import {
  conclusionsOf,
  type GivenNotice,
  givenBlocks,
  givenEquation,
  givenNotices,
  givenSetting,
  notationOf,
  readingNotices,
  termsOf,
  valueIn,
  withTests,
} from "./given/given.js";
import { givenInterpretation } from "./given/interpretation.js";
import { mainResults, resultsSheet } from "./given/main-results.js";
import { idOfName, type QuantityName, readerName } from "./given/names.js";
import { SumsqError } from "./issue.js";
import type { Style } from "./languages/style.js";
import type { Basics } from "./numbers/quantities.js";
import { nameOfProgram } from "./options/programs.js";
import type { Options } from "./options/table.js";
import { type Session, withSession, workingText } from "./session.js";
import type { Block } from "./steps/blocks.js";
import type { Setting } from "./steps/setting.js";
import { issueMessage } from "./tables/messages.js";

const summaryKeys = [
  "n",
  "dropped",
  "dfModel",
  "dfResidual",
  "dfTotal",
  "ssTotal",
  "ssModel",
  "ssResidual",
  "msModel",
  "msResidual",
  "sigma",
  "r",
  "rSquared",
  "adjRSquared",
  "f",
  "p",
  "logLik",
  "aic",
  "bic",
  "press",
] as const;
const momentKeys = [
  "meanX",
  "meanY",
  "sdX",
  "sdY",
  "sxx",
  "sxy",
  "syy",
  "sumX",
  "sumY",
  "sumXX",
  "sumXY",
  "sumYY",
] as const;
const coefficientKeys = ["estimate", "stdError", "t", "p", "lower", "upper"] as const;
const limitKeys = ["meanLower", "meanUpper", "newLower", "newUpper"] as const;

type Figures<Keys extends readonly string[]> = Record<Keys[number], number | null>;

/** Everything that follows from the given values. A figure that does not follow is null. */
export interface GivenReport {
  level: number;
  summary: Figures<typeof summaryKeys>;
  moments: Figures<typeof momentKeys>;
  coefficients: ({ term: string } & Figures<typeof coefficientKeys>)[];
  predictions: (Figures<["fit", "residual"]> & Figures<typeof limitKeys>)[];
  /** The t test of whether a coefficient equals `value`, if the exercise states such a test. */
  hypothesis?: Figures<["value", "t", "p", "critical"]>;
  /** The F test against a reduced model, if one was described. */
  comparison?: Figures<["df", "ss", "f", "p", "critical"]>;
  /**
   * The printout, if the text has one. `text` has its blanks filled, `read` lists the figures that
   * were read, and `unused` those that were recognised but play no part.
   */
  printout?: { program: Program; text: string; read: Stated[]; unused: string[] };
  /**
   * Paragraphs that say what the results mean. A coefficient gets one only if its label shows what
   * kind of term it belongs to, such as a numeric predictor or a dummy variable.
   */
  interpretation: string[];
  /**
   * Up to three values that the exercise does not state, each with the further quantities that
   * could be derived if it did.
   */
  unlocks: Deduction["unlocks"];
  notices: GivenNotice[];
  check?: CheckReport;
  /** The worked solution, if `steps` asked for it. */
  steps?: string;
}

interface Solved extends Session {
  request: GivenRequest;
  deduction: Deduction;
  setting: Setting<Basics>;
  notices: GivenNotice[];
}

/**
 * Returns the error for refused input. Its message names quantities by the user's symbols, such as
 * SSR, and not by internal names such as `ssModel`.
 */
function refusalOf(issue: Issue, deduction: Deduction, style: Style): SumsqError {
  // The symbols depend on the number of predictors, which the core does not report for refused
  // input. It is taken from the highest index among the stated names, such as 2 in `t[2]`.
  const stated = [...deduction.statements, ...(deduction.printout?.statements ?? [])];
  const named = stated.filter(({ name }) => !/^(term|source)\[/.test(name));
  const terms = Math.max(0, ...named.map(({ name }) => idOfName(name).term));
  const setting = givenSetting({ ...deduction, terms }, style);
  return new SumsqError(
    issue,
    issueMessage(issue, style, (name) => readerName(name, setting)),
  );
}

async function withDeduction<T>(
  text: string,
  options: Options,
  present: (solved: Solved) => T,
): Promise<T> {
  if (typeof text !== "string") throw new TypeError('given must be a string, such as "n=6, r=0.9"');
  return withSession(options, (session) => {
    const { workspace, style } = session;
    const request = {
      text: withTests(text, options),
      level: options.level ?? null,
      decimalMark: options.decimal ?? (style.words.decimalMark === "," ? ("comma" as const) : null),
      notation: notationOf(style.choices),
    };
    const deduction = workspace.ask("solve", request);
    if (deduction.issue) throw refusalOf(deduction.issue, deduction, style);
    const setting = givenSetting(deduction, style);
    const notices = [
      ...readingNotices(deduction, setting),
      ...conclusionsOf(deduction, setting),
      ...givenNotices(deduction, setting),
    ];
    return present({
      ...session,
      request,
      deduction,
      setting,
      notices,
    });
  });
}

function workingOf({ deduction, setting, notices, style, options }: Solved): string {
  const { homework } = style.words;
  const notes = [
    homework.asTyped,
    ...givenInterpretation(deduction, setting),
    ...notices.map(({ message }) => message),
  ];
  const texts = notes.map((note): Block => ({ type: "text", prose: [note] }));
  const write = solutionFormats[options.format ?? "text"];
  return write(homework.title, [...givenBlocks(deduction, setting), ...texts], style);
}

const textOf = ({ pieces }: FilledPrintout): string => pieces.map(({ text }) => text).join("");

function reportOf(solved: Solved): GivenReport {
  const { request, deduction, setting, notices, workspace, options } = solved;
  const value = (name: QuantityName): number | null => valueIn(deduction, name);
  const figures = <Keys extends readonly Kind[]>(keys: Keys, term?: number): Figures<Keys> =>
    Object.fromEntries(
      keys.map((key) => [key, value(term === undefined ? key : `${key}[${term}]`)]),
    ) as Figures<Keys>;
  const { printout } = deduction;
  const claimed = deduction.values.find(
    ({ quantity }) => quantity.id.kind === "claimedValue",
  )?.quantity;
  const predicts = deduction.values.some(({ quantity }) => quantity.id.row > 0);
  return {
    level: setting.report.level,
    summary: figures(summaryKeys),
    moments: figures(momentKeys),
    coefficients: (deduction.terms > 0 ? termsOf(deduction) : []).map((j, i) => ({
      term: setting.report.coefficients[i]?.name ?? "",
      ...figures(coefficientKeys, j),
    })),
    predictions: predicts
      ? [{ fit: value("prediction"), residual: value("newResidual"), ...figures(limitKeys) }]
      : [],
    ...(claimed && {
      hypothesis: {
        value: claimed.value,
        t: value(`claimT[${claimed.id.term}]`),
        p: value(`claimP[${claimed.id.term}]`),
        critical: value("claimCritical"),
      },
    }),
    ...((value("testDf") ?? value("testSs")) !== null && {
      comparison: {
        df: value("testDf"),
        ss: value("testSs"),
        f: value("testF"),
        p: value("testP"),
        critical: value("testCritical"),
      },
    }),
    ...(printout && {
      printout: {
        program: printout.program,
        text: textOf(printout),
        read: printout.statements,
        unused: printout.pieces.flatMap(({ origin, text }) => (origin === "extra" ? text : [])),
      },
    }),
    interpretation: givenInterpretation(deduction, setting),
    unlocks: deduction.unlocks,
    notices,
    ...(options.check && {
      check: checkReport(options.check, setting, (name, answer) =>
        workspace.ask("checkGiven", { given: request, id: workspace.ask("find", name), answer }),
      ),
    }),
    ...(options.steps && { steps: workingOf(solved) }),
  };
}

function summaryOf({ deduction, setting, notices, style }: Solved): string {
  const { homework, printouts } = style.words;
  const { printout, steps } = deduction;
  const main = mainResults(deduction);
  const meaning = givenInterpretation(deduction, setting);
  const messages = (isConclusion: boolean): string[] =>
    notices.flatMap(({ code, message }) =>
      (code === "conclusion") === isConclusion ? message : [],
    );
  return [
    givenEquation(deduction, setting),
    printout && `${printouts.title(nameOfProgram(printout.program))}\n${textOf(printout)}`,
    main.length > 0 && sheetText(resultsSheet(main, setting)),
    ...messages(true),
    meaning.length > 0 && [homework.interpretation, ...meaning].join("\n"),
    ...messages(false),
    steps.length > main.length && homework.moreInSteps,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/**
 * Derives all that follows from values such as "ssModel=137.5, ssTotal=156", or from a printout.
 */
export function solve(given: string, options: Options = {}): Promise<GivenReport> {
  return withDeduction(given, options, reportOf);
}

/** Returns what the command prints for `--given`: the main results and what they mean. */
export function summarizeGiven(given: string, options: Options = {}): Promise<string> {
  return withDeduction(given, options, (solved) => {
    if (options.json) return JSON.stringify(reportOf(solved));
    return options.steps || options.check ? workingText(reportOf(solved)) : summaryOf(solved);
  });
}

/** Returns every result that follows from the given values, each with its working. */
export function explainGiven(given: string, options: Options = {}): Promise<string> {
  return withDeduction(given, options, workingOf);
}
