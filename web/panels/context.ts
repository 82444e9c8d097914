// The hooks through which a panel reaches its calculator's state.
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

/**
 * Describes where the standalone page is hosted, which decides the ways in which it can be shared.
 */
export interface Home {
  /** The page's URL. It is undefined if the page was opened from disk. */
  address: string | undefined;
  /** The URL of the custom element's script, if that script is hosted beside the page. */
  script: string | undefined;
  /** Returns the HTML of the one-file build of the page. */
  page(): Promise<string>;
  licences(): Promise<string>;
}

export interface Placement extends Stores {
  /**
   * Describes the page if the calculator is a whole page. It is undefined for a custom element in
   * someone else's page.
   */
  home?: Home;
  /**
   * Whether the calculator was opened with a lesson that someone prepared. It then has a button to
   * start again in place of the examples, which would distract.
   */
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

/**
 * Returns false in an exercise that is graded or has limited attempts, where a definition could
 * give away the answer to a question.
 */
export const useHasGlossary = (): boolean => !isFinal(useLesson());

export function useDispatch(): (command: Command) => void {
  const calculator = useCalculator();
  return (command) => calculator.dispatch(command);
}
