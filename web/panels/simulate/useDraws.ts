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
  /** The sample's index, and whether it was drawn alone just now. */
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
 * The replicates on show. Only a count that was reached is remembered, so a run that is cancelled is
 * not taken up again. Another table, model or drawing starts from `choices.replicates`, or none.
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
  // Cancel gives up the fit too, but only the drawing was meant. The draws that were on show must
  // be made again, and if that is what was cancelled, none are.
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
      // A newer result is on its way, and will be asked in its turn.
      return new Promise(() => undefined);
    }
  };
  const loading = useLatest(
    useCallback(work, [analyser, result, choices, count, replicate, isNew]),
  );
  return { ...loading, count, want: (next, shown) => setAsked({ key, count: next, ...shown }) };
}
