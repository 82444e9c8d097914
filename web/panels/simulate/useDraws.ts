// Runs the simulation that the Simulate tab shows, and remembers how many samples were drawn.
import { useCallback, useState } from "preact/hooks";
import { type SimulationChoices, simulationRequest } from "../../../lib/options/simulation.js";
import type { DrawnSample, SimulationPicture, SimulationRequest } from "../../../wasm/workspace.js";
import { Abandoned } from "../../engine/engine.js";
import { type Loading, useLatest } from "../../ui/useLoading.js";
import { useAnalyser, useView } from "../context.js";

export interface Draws {
  request: SimulationRequest;
  picture: SimulationPicture;
  sample: DrawnSample;
  /**
   * The index of the sample that is shown. `isNew` says that it has just been drawn on its own, so
   * its drawing is animated.
   */
  replicate: number | null;
  isNew: boolean;
}

interface Wanted {
  key: unknown[];
  count: number;
  replicate?: number;
  isNew?: boolean;
}

const mostRemembered = 8;

const isSame = (a: unknown[] | undefined, b: unknown[]): boolean =>
  b.every((part, i) => part === a?.[i]);

/**
 * Returns the simulated samples, and `want`, which asks for another number of them. A count is
 * remembered only once it is reached, so a cancelled run does not resume. A new table, model or
 * method starts from `choices.replicates`, or from 0.
 */
export function useDraws(choices: SimulationChoices): Loading<Draws> & {
  count: number;
  want(count: number, shown?: Pick<Wanted, "replicate" | "isNew">): void;
} {
  const analyser = useAnalyser();
  const view = useView();
  const result = analyser.result.value;
  const { drawing } = simulationRequest(choices, 0, false);
  const key = [result?.draft.inputs.text, JSON.stringify([result?.request, drawing])];
  const [asked, setAsked] = useState<Wanted>();
  const start: Wanted = { key, count: choices.replicates ?? 0 };
  const {
    count,
    replicate,
    isNew = false,
  }: Wanted = [asked, ...view.drawn].find((each) => isSame(each?.key, key)) ?? start;
  const remember = (reached: number): void => {
    const others = view.drawn.filter((each) => each.key[0] === key[0] && !isSame(each.key, key));
    view.drawn = [{ key, count: reached }, ...others].slice(0, mostRemembered);
  };
  // The Cancel button discards the fit as well as the simulation. This function refits, and goes
  // back to the last number of samples that was completed, or to 0 if that very run was cancelled.
  const goBack = (): void => {
    const reached = view.drawn.find((each) => isSame(each.key, key))?.count ?? 0;
    remember(reached === count ? 0 : reached);
    analyser.retry();
  };
  const work = async (): Promise<Draws> => {
    const request = simulationRequest(choices, count, false);
    try {
      const picture = await analyser.ask("simulationPicture", {
        simulation: request,
        doublesTail: choices.tails === "doubled",
      });
      const { replicates } = picture.simulation;
      const shown = replicates === 0 ? null : Math.min(replicate ?? replicates, replicates - 1);
      const sample = await analyser.ask("sample", { simulation: request, replicate: shown });

      remember(count);
      return { request, picture, sample, replicate: shown, isNew };
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      if (count > 0 && analyser.status.peek().is === "cancelled") goBack();
      // The request was abandoned, and the next fit will start its own simulation. So this promise
      // is left pending for ever.
      return new Promise(() => undefined);
    }
  };
  const loading = useLatest(
    useCallback(work, [analyser, result, choices, count, replicate, isNew]),
  );
  return { ...loading, count, want: (next, shown) => setAsked({ key, count: next, ...shown }) };
}
