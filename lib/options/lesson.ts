// Defines `Lesson`, the configuration that options produce: a calculator's inputs, its display
// settings and the panels that it shows.
import type { Baseline, FitRequest, ReadOptions, Robust, Weighting } from "../../wasm/workspace.js";
import { type Choices, defaultChoices } from "../languages/style.js";
import type { ExerciseSettings } from "./exercise.js";
import type { SimulationChoices } from "./simulation.js";

export const defaultLevel = 0.95;

/**
 * All the inputs that a result depends on. Saved work stores this object as JSON, so its fields
 * must never be renamed.
 */
export interface Inputs extends FitRequest {
  text: string;
  /** The model formula as the user typed it. A blank formula selects the default model. */
  formula: string;
  level: number;
  /** The numbers of the data rows to leave out of the fit, counted from 1. */
  excluded: number[];
  reading: ReadOptions;
  weights: Weighting | null;
  baselines: Baseline[];
  robust: Robust | null;
  /**
   * The table of new predictor values. Like `hypothesis` and `compare`, it holds the text that the
   * user typed, and is blank if that analysis is not wanted.
   */
  newData: string;
  hypothesis: string;
  /** The formula of the second model, with which the current model is compared. */
  compare: string;
  simulation?: SimulationChoices;
}

/**
 * The initial values of the inputs that are specific to one table, such as its excluded rows and
 * its weights.
 */
export const freshInputs: Omit<Inputs, "text" | "formula" | "level"> = {
  excluded: [],
  reading: {},
  weights: null,
  baselines: [],
  robust: null,
  newData: "",
  hypothesis: "",
  compare: "",
};

/**
 * Converts the inputs to a request for the core. Blank text fields are dropped, because blank means
 * that the analysis is not wanted.
 */
export function fitRequestOf({
  text: _,
  reading: __,
  simulation: ___,
  ...request
}: Inputs): FitRequest {
  return Object.fromEntries(
    Object.entries(request).filter(([, value]) => typeof value !== "string" || value.trim() !== ""),
  );
}

export const selectionMethods = ["subsets", "forward", "backward", "stepwise"] as const;

export const tabNames = [
  "describe",
  "fit",
  "squares",
  "steps",
  "predict",
  "diagnostics",
  "compare",
  "simulate",
  "practice",
] as const;
export type TabName = (typeof tabNames)[number];

export const panelNames = ["data", "model", ...tabNames, "export", "share"] as const;
export type PanelName = (typeof panelNames)[number];

/**
 * Returns the tab to open by default: Fit if it is among `panels`, and otherwise the first tab that
 * is.
 */
export const openingTab = (panels: PanelName[]): TabName =>
  (["fit", ...tabNames] as const).find((name) => panels.includes(name)) ?? "fit";

/**
 * The configuration of a calculator, as set up by an instructor's link, an embedded element or the
 * library's options.
 */
export interface Lesson {
  inputs: Inputs;
  choices: Choices;
  panels: PanelName[];
  /**
   * The tab to open first. If it is null, Practice or Simulate opens when the lesson sets one up,
   * and otherwise `openingTab` decides.
   */
  tab: TabName | null;
  /** Whether students may change the data. */
  editable: boolean;
  /**
   * The text of known values, such as `n=6, r=0.9`, or a program's printout. If it is set, it is
   * used in place of a data table.
   */
  given: string | null;
  /** The exercise that the Practice tab opens with, if there is one. */
  practice: ExerciseSettings | null;
  /**
   * Whether exercise results are reported through SCORM to the learning management system that
   * hosts the page.
   */
  scorm: boolean;
}

/**
 * Returns the known values (`given`) whose solution the lesson may display. Returns null if the
 * lesson's exercise is based on those values, because the solution would reveal the answers.
 */
export const solvedIn = ({ given, practice }: Lesson): string | null =>
  practice?.vary ? null : given;

/**
 * Returns whether Undo and restarting are disabled. They are in a SCORM lesson and when attempts
 * are limited, because a student could use them to regain attempts or erase a mark.
 */
export const isFinal = ({ scorm, practice }: Lesson): boolean =>
  scorm || typeof practice?.attempts === "number";

/** The default lesson, which supplies every setting that no option overrides. */
export const blankLesson: Lesson = {
  inputs: { text: "", formula: "", level: defaultLevel, ...freshInputs },
  choices: defaultChoices,
  panels: [...panelNames],
  tab: null,
  editable: true,
  given: null,
  practice: null,
  scorm: false,
};
