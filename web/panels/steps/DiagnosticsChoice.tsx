// The checkbox that adds the diagnostics to the worked solution.
import type { JSX } from "preact";
import { useStyle, useView } from "../context.js";

export function DiagnosticsChoice(): JSX.Element {
  const { solvesDiagnostics } = useView();
  return (
    <label class="choice">
      <input
        type="checkbox"
        checked={solvesDiagnostics.value}
        onChange={({ currentTarget }) => {
          solvesDiagnostics.value = currentTarget.checked;
        }}
      />
      {useStyle().words.solution.withDiagnostics}
    </label>
  );
}
