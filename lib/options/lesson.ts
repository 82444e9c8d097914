// What the options set: a calculator's inputs, the reader's choices, and what a lesson shows.
import type { Baseline, FitRequest, ReadOptions, Robust, Weighting } from "../../wasm/workspace.js";
import { type Choices, defaultChoices } from "../languages/style.js";
import type { ExerciseSettings } from "./exercise.js";
import type { SimulationChoices } from "./simulation.js";

export const defaultLevel = 0.95;

/** All that a result depends on. Saved work holds it as it is, so a field is never renamed. */
export interface Inputs extends FitRequest {
  text: string;
  /** The formula as typed. A blank one means the default. */
  formula: string;
  level: number;
  /** Data rows, from 1. */
  excluded: number[];
  reading: ReadOptions;
  weights: Weighting | null;
  baselines: Baseline[];
  robust: Robust | null;
  /** This and the next two are as typed, and blank when nothing is asked. */
  newData: string;
  hypothesis: string;
  /** The pinned model's formula. */
  compare: string;
  simulation?: SimulationChoices;
}

/** The inputs that belong to one table, as they stand when it is new. */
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

/** The inputs as the core takes them. Text that is blank asks for nothing. */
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

/** Fit if it is among the panels, and otherwise the first tab that is. */
export const openingTab = (panels: PanelName[]): TabName =>
  (["fit", ...tabNames] as const).find((name) => panels.includes(name)) ?? "fit";

/** A calculator as its author set it up. */
export interface Lesson {
  inputs: Inputs;
  choices: Choices;
  panels: PanelName[];
  /** The tab to open with. Otherwise it is Practice or Simulate if one is set up, or else `openingTab`. */
  tab: TabName | null;
  /** Whether the data can be changed. */
  editable: boolean;
  /** An exercise without data, which then takes the data's place. */
  given: string | null;
  /** The problem to open with. */
  practice: ExerciseSettings | null;
  /** Whether practice is reported to the course that frames the page. */
  scorm: boolean;
}

/** The values that a lesson shows solved. Those that its exercise is set on are not. */
export const solvedIn = ({ given, practice }: Lesson): string | null =>
  practice?.vary ? null : given;

/** A student cannot undo or start again, which would win back checks or a mark. */
export const isFinal = ({ scorm, practice }: Lesson): boolean =>
  scorm || typeof practice?.attempts === "number";

/** What holds where no option says otherwise. */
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
