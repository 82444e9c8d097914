// The settings of a simulation, their defaults, and their conversion to a request for the core.
import type { Population, Simulating, SimulationRequest } from "../../wasm/workspace.js";

export const simulationMethods: Simulating[] = ["shuffle", "bootstrap", "residuals", "population"];
export const errorShapes = ["normal", "skewed", "fanning"] as const;
/**
 * The two definitions of a two-sided p-value in a permutation test. "distance" is the share of
 * shuffles at least as far from 0 as the observed statistic, and "doubled" is twice the smaller
 * tail.
 */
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

/**
 * Returns the settings with a different simulation method. The population's parameters are dropped,
 * because only the "population" method accepts them.
 */
export function withMethod(choices: SimulationChoices, method: Simulating): SimulationChoices {
  const population = populationIn(choices);
  return {
    ...Object.fromEntries(Object.entries(choices).filter(([key]) => !(key in population))),
    method,
  };
}
