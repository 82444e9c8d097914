import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Style } from "../../lib/languages/style.js";
import { type Inputs, isFinal, type Lesson } from "../../lib/options/lesson.js";
import type { Analyser, Result } from "../state/analyser.js";
import type { Calculator } from "../state/calculator.js";
import type { Command } from "../state/commands.js";
import type { Homework } from "../state/intent.js";
import type { Stores } from "../state/stores.js";
import type { View } from "../state/view.js";

/** Where a whole page lives, which decides how it can be shared. */
export interface Home {
  /** The page's URL, unless it is on disk. */
  address: string | undefined;
  /** The element's script, if it is hosted beside the page. */
  script: string | undefined;
  /** The text of the one-file page. */
  page(): Promise<string>;
  licences(): Promise<string>;
}

export interface Placement extends Stores {
  /** The calculator's own page. An element in someone else's page has none. */
  home?: Home;
  /** Someone set the lesson up, so it can be started again, and examples would distract. */
  authored: boolean;
}

export const StoresContext: Context<Placement | undefined> = createContext<Placement | undefined>(
  undefined,
);

export function useStores(): Placement {
  const stores = useContext(StoresContext);
  if (!stores) throw new Error("A panel must be inside an App");
  return stores;
}

export const useLesson = (): Lesson => useStores().lesson;
export const useCalculator = (): Calculator => useStores().calculator;
export const useAnalyser = (): Analyser => useCalculator().analyser;
export const useResult = (): Result | undefined => useAnalyser().result.value;
export const useInputs = (): Inputs => useCalculator().inputs.value;
export const useHomework = (): Homework => useCalculator().homework.value;
export const useView = (): View => useStores().view;
export const useStyle = (): Style => useView().style.value;

/** A marked exercise has no glossary, because a definition could be the answer to a question. */
export const useHasGlossary = (): boolean => !isFinal(useLesson());

export function useDispatch(): (command: Command) => void {
  const calculator = useCalculator();
  return (command) => calculator.dispatch(command);
}
