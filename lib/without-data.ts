// The library's calls that take no data.
import {
  type Deduction,
  type FilledPrintout,
  type GivenRequest,
  type Program,
  Refusal,
  type Stated,
} from "../wasm/workspace.js";
import { type CheckReport, checkReport } from "./check/check-report.js";
import { solutionFormats } from "./documents/formats.js";
import { sheetText } from "./documents/sheet-text.js";
import {
  conclusionsOf,
  type GivenNotice,
  givenBlocks,
  givenNotices,
  givenSetting,
  notationOf,
  readingNotices,
  termsOf,
  valueIn,
  valueText,
  withTests,
} from "./given/given.js";
import { titleOf } from "./given/names.js";
import type { Basics } from "./numbers/quantities.js";
import { nameOfProgram } from "./options/programs.js";
import type { Options } from "./options/table.js";
import { type Session, withSession, workingText } from "./session.js";
import type { Block } from "./steps/blocks.js";
import type { Setting } from "./steps/setting.js";
import { headings } from "./tables/cells.js";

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

/** What does not follow is null. */
export interface GivenReport {
  level: number;
  summary: Figures<typeof summaryKeys>;
  moments: Figures<typeof momentKeys>;
  coefficients: ({ term: string } & Figures<typeof coefficientKeys>)[];
  predictions: (Figures<["fit", "residual"]> & Figures<typeof limitKeys>)[];
  /** The test of a coefficient against a `value`, if one was stated. */
  hypothesis?: Figures<["value", "t", "p", "critical"]>;
  /** The test against a smaller model, if one was described. */
  comparison?: Figures<["df", "ss", "f", "p", "critical"]>;
  /** If the text has one: its program, its text with the blanks filled, what was read, and the known figures that were not used. */
  printout?: { program: Program; text: string; read: Stated[]; unused: string[] };
  /** The most useful values that are missing, and what each would give. */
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
    if (deduction.issue) throw new Refusal(deduction.issue);
    const setting = givenSetting(deduction, style);
    const notices = [
      ...readingNotices(deduction, setting),
      ...conclusionsOf(deduction, setting),
      ...givenNotices(deduction, style, (name) => name),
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
  const notes = [homework.asTyped, ...notices.map(({ message }) => message)];
  const texts = notes.map((note): Block => ({ type: "text", prose: [note] }));
  const write = solutionFormats[options.format ?? "text"];
  return write(homework.title, [...givenBlocks(deduction, setting), ...texts], style);
}

const textOf = ({ pieces }: FilledPrintout): string => pieces.map(({ text }) => text).join("");

function printoutTexts(printout: FilledPrintout, setting: Setting<Basics>): string[] {
  const { printouts: words, fit } = setting.style.words;
  const read = printout.pieces.flatMap(({ origin, id, extra, text }) => {
    if (origin === "extra" && extra !== "listing") return [headings(words.unused, text)];
    return origin === "given" && id ? [headings(titleOf(id, setting), text)] : [];
  });
  return [
    `${words.title(nameOfProgram(printout.program))}\n${textOf(printout)}`,
    sheetText({
      title: words.read,
      head: headings(fit.statistic, fit.value),
      body: read,
      notes: [],
    }),
  ];
}

function reportOf(solved: Solved): GivenReport {
  const { request, deduction, setting, notices, workspace, options } = solved;
  const figures = <Keys extends readonly string[]>(keys: Keys, index = ""): Figures<Keys> =>
    Object.fromEntries(keys.map((key) => [key, valueIn(deduction, key + index)])) as Figures<Keys>;
  const value = (name: string): number | null => valueIn(deduction, name);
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
      ...figures(coefficientKeys, `[${j}]`),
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
  const { homework, fit } = style.words;
  const found = deduction.steps.map(({ step }) => step.result);
  const table = sheetText({
    title: homework.found,
    head: headings(fit.statistic, fit.value),
    body: found.map((quantity) =>
      headings(titleOf(quantity.id, setting), valueText(quantity, setting)),
    ),
    notes: [homework.asTyped],
  });
  return [
    ...(deduction.printout ? printoutTexts(deduction.printout, setting) : []),
    ...(found.length > 0 ? [table] : []),
    ...notices.map(({ message }) => message),
  ].join("\n\n");
}

/** Derives all that follows from values such as "ssModel=137.5, ssTotal=156", or from a printout. */
export function solve(given: string, options: Options = {}): Promise<GivenReport> {
  return withDeduction(given, options, reportOf);
}

/** What the command prints for those values. */
export function summarizeGiven(given: string, options: Options = {}): Promise<string> {
  return withDeduction(given, options, (solved) => {
    if (options.json) return JSON.stringify(reportOf(solved));
    return options.steps || options.check ? workingText(reportOf(solved)) : summaryOf(solved);
  });
}

/** All that follows from those values, with its working. */
export function explainGiven(given: string, options: Options = {}): Promise<string> {
  return withDeduction(given, options, workingOf);
}
