import { type Context, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Fit } from "../engine/analysis.js";
import { Setting } from "../report/steps/subject.js";
import type { Style } from "../report/style.js";
import type { Calculator } from "../state/calculator.js";
import type { Files } from "../state/files.js";
import type { View } from "../state/view.js";

export interface Stores {
  calculator: Calculator;
  view: View;
  files: Files;
}

export const StoresContext: Context<Stores | undefined> = createContext<Stores | undefined>(
  undefined,
);

function useStores(): Stores {
  const stores = useContext(StoresContext);
  if (!stores) throw new Error("A panel must be inside an App");
  return stores;
}

export const useCalculator = (): Calculator => useStores().calculator;
export const useFiles = (): Files => useStores().files;
export const useView = (): View => useStores().view;
export const useStyle = (): Style => useView().style.value;

export function useSetting({ report, plan }: Fit): Setting {
  const style = useStyle();
  return useMemo(() => new Setting(report, plan, style), [report, plan, style]);
}
