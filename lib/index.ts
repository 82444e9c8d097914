// The entry point of the npm package, which exports its public API.
export type {
  Coefficient,
  Progress,
  Reason,
  ResidualSummary,
  Rows,
  Summary,
} from "../wasm/workspace.js";
export type { CheckReport } from "./check/check-report.js";
export type { SolutionFormat } from "./documents/formats.js";
export {
  canvasQuiz,
  type ExerciseReport,
  exercises,
  moodleBank,
  type ProblemOptions,
  worksheet,
} from "./exercises.js";
export type { Data } from "./fitting.js";
export * as forCommand from "./for-command.js";
export { type Issue, type Notice, OptionError, SumsqError } from "./issue.js";
export type { Notation } from "./options/compound-values.js";
export type { Options } from "./options/table.js";
export { summarize } from "./printing.js";
export {
  type DescriptionReport,
  describe,
  explain,
  type Report,
  regress,
} from "./with-data.js";
export {
  explainGiven,
  type GivenReport,
  solve,
  summarizeGiven,
} from "./without-data.js";
