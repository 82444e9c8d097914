import type { Population, Simulating, SimulationRequest } from "../../wasm/workspace.js";

export const simulationMethods: Simulating[] = ["shuffle", "bootstrap", "residuals", "population"];
export const errorShapes = ["normal", "skewed", "fanning"] as const;
/** A shuffle's two-sided p is the share as far from 0, or twice the smaller tail. */
export const tailRules = ["distance", "doubled"] as const;
export const mostReplicates = 1_000_000;
export const usualReplicates = 1000;

export interface SimulationChoices extends Population {
  method: Simulating;
  seed?: number;
  replicates?: number;
  statistic?: string;
  tails?: (typeof tailRules)[number];
}

export const usualSimulation: SimulationChoices = { method: "shuffle" };

export function populationIn({
  method: _,
  seed: _s,
  replicates: _r,
  statistic: _n,
  tails: _t,
  ...population
}: SimulationChoices): Population {
  return population;
}

export function simulationRequest(
  choices: SimulationChoices,
  replicates: number,
  strict: boolean,
): SimulationRequest {
  const { method, seed = 1, statistic = null } = choices;
  return {
    drawing: { method, seed, population: populationIn(choices) },
    replicates,
    statistic,
    strict,
  };
}

/** A population is described for its own method alone, so that description is dropped. */
export function withMethod(choices: SimulationChoices, method: Simulating): SimulationChoices {
  const population = populationIn(choices);
  return {
    ...Object.fromEntries(Object.entries(choices).filter(([key]) => !(key in population))),
    method,
  };
}
