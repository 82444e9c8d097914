// Provides a fit's `Setting`, which holds the report, symbols and style that its worked steps need.
import { useMemo } from "preact/hooks";
import { Setting } from "../../lib/steps/setting.js";
import type { Fit } from "../engine/calculator-session.js";
import { useStyle } from "./context.js";

export function useSetting({ report, plan }: Pick<Fit, "report" | "plan">): Setting {
  const style = useStyle();
  return useMemo(() => new Setting(report, plan, style), [report, plan, style]);
}
