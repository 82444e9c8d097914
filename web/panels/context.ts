import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Style } from "../report/style.js";
import type { Calculator } from "../state/calculator.js";

export const CalculatorContext: Context<Calculator | undefined> = createContext<
  Calculator | undefined
>(undefined);

export function useCalculator(): Calculator {
  const calculator = useContext(CalculatorContext);
  if (!calculator) throw new Error("A panel must be inside an App");
  return calculator;
}

export function useStyle(): Style {
  return useCalculator().style.value;
}
