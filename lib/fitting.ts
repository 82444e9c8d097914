// The first stages of every library function that takes a table: reading the data and fitting the
// model.
import {
  type Report as CoreReport,
  type FitRequest,
  type Reading,
  type ReadOptions,
  Refusal,
  type TableInfo,
  type Window,
  type Workspace,
} from "../wasm/workspace.js";
import { analyse, unlessRefused } from "./analysis/analyse.js";
import { diagnosticFindings, type FindingName, type Findings } from "./analysis/findings.js";
import { type Arrays, arraysReading, arraysText } from "./input/arrays.js";
import { type Content, type FileFacts, fileNotices, type Opened, utf8Of } from "./input/content.js";
import { openBytes, textIn } from "./input/open.js";
import { readingLine } from "./input/reading.js";
import { FileRefusal } from "./issue.js";
import { languages } from "./languages/style.js";
import { fitRequestOf } from "./options/lesson.js";
import { mayBeExercise, nameOfProgram } from "./options/programs.js";
import { simulationRequest, usualReplicates } from "./options/simulation.js";
import type { Options } from "./options/table.js";
import { type Session, withSession } from "./session.js";
import { noticeMessage } from "./tables/messages.js";

/**
 * An account of how the input was parsed, such as its delimiter and header row. `message` says the
 * same in the user's language.
 */
export type ReadingReport = Reading & FileFacts & { message: string };

export interface Read extends Session {
  reading: ReadingReport;
  request: FitRequest;
}

export interface Fitted extends Read {
  report: CoreReport;
  findings: Findings;
}

/**
 * The forms in which the library accepts a table: text, the bytes of a file, an object of named
 * columns, or an array with one record for each row.
 */
export type Data = Content | Arrays;

export async function opened(
  data: Data,
  options: Options,
): Promise<Opened & { known?: ReadOptions }> {
  if (typeof data === "string") return { content: data };
  if (ArrayBuffer.isView(data)) return openBytes(data as Uint8Array, options);
  return { content: arraysText(data), known: arraysReading };
}

// Throws if the input is recognised as an exercise, such as a regression printout from Excel. A
// printout can be parsed as a table, but a model fitted to it would be meaningless.
function refuseExercise(bytes: Uint8Array, table: TableInfo | Refusal, workspace: Workspace): void {
  if (!mayBeExercise(bytes.length, table instanceof Refusal ? undefined : table)) return;
  const program = workspace.ask("recognise", { text: new TextDecoder().decode(bytes) });
  if (program) throw new FileRefusal({ code: "notATable", program: nameOfProgram(program) });
}

export function withTable<T>(
  data: Data,
  options: Options,
  work: (read: Read) => T | Promise<T>,
): Promise<T> {
  return withSession(options, async (session) => {
    const { workspace, style, lesson } = session;
    const { content, known, ...file } = await opened(data, options);
    const { sheet = "", sheets = [] } = file;
    if (sheets.length > 1) session.remarks.push(style.words.reading.amongSheets(sheet, sheets));
    const bytes = utf8Of(content);
    const table = unlessRefused(() =>
      workspace.ask("read", {
        data: bytes,
        options: {
          ...lesson.inputs.reading,
          ...known,
          usualMark: languages[lesson.choices.language].usualMark,
        },
      }),
    );
    if (!known && !options.formula) refuseExercise(bytes, table, workspace);
    if (table instanceof Refusal) throw table;
    const reading = { ...table.reading, ...file, message: readingLine(table, file, style, !known) };
    const { predict = null } = options;
    const newData = predict === null ? null : await textIn(predict, { lang: options.lang });
    const request = { ...fitRequestOf(lesson.inputs), newData, strict: true };
    // Checking a summary statistic such as a mean needs a fitted model. A table with one numeric
    // column has no default model, so an intercept-only model is used.
    const [lone, other] = table.columns.filter(({ kind }) => kind === "number");
    const hasNoModel = (): boolean =>
      unlessRefused(() => workspace.ask("outline", request)) instanceof Refusal;
    if (options.describe && options.check && lone && !other && hasNoModel())
      request.formula ??= `${lone.label} ~ 1`;
    return work({ ...session, reading, request });
  });
}

/**
 * Fits the model and runs the analyses that the options ask for. If `predictions` is given, only
 * that range of the new rows is predicted.
 */
export function fit(read: Read, predictions?: Window): Fitted {
  const { workspace, request, options, lesson } = read;
  const asked: [unknown, readonly FindingName[]][] = [
    [options.describe, ["describe"]],
    [options.diagnostics, diagnosticFindings],
    [options.boxCox, ["boxCox"]],
    [options.simulate, ["simulate"]],
    [options.curves, ["families", "ownUnits"]],
    [options.joint === "bonferroni", ["jointIntervals"]],
  ];
  const others = asked.flatMap(([isAsked, names]) => (isAsked ? names : []));
  const { simulation } = lesson.inputs;
  const draws =
    simulation && simulationRequest(simulation, simulation.replicates ?? usualReplicates, true);
  const { report, findings, refusals } = analyse(workspace, request, others, {
    simulate: draws,
    predictions,
  });
  const [issue] = Object.values(refusals);
  if (issue) throw new Refusal(issue);
  return { ...read, report, findings };
}

export const readingText = ({ reading, style }: Pick<Fitted, "reading" | "style">): string =>
  [reading.message, ...fileNotices(reading).map((notice) => noticeMessage(notice, style))].join(
    " ",
  );
