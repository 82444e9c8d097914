import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCalculator, useStyle } from "./context.js";
import { FitTab } from "./FitTab.js";
import { SquaresTab } from "./SquaresTab.js";
import { Tabs } from "./Tabs.js";

const tabs = { fit: FitTab, squares: SquaresTab };

export function Results(): JSX.Element {
  const { analysis, busy, failed } = useCalculator();
  const { page } = useStyle().words;
  const [chosen, choose] = useState<keyof typeof tabs>("fit");
  const Tab = tabs[chosen];
  const fit = analysis.value?.fit;
  const waiting = analysis.value ? page.noResult : page.starting;
  return (
    <section class="results" aria-label={page.results} aria-busy={busy}>
      <Tabs<typeof chosen>
        label={page.results}
        titles={page.tabs}
        chosen={chosen}
        onChoose={choose}
      >
        {fit ? (
          <Tab fit={fit} />
        ) : (
          <p class="empty">{failed.value ? page.engineFailed : waiting}</p>
        )}
      </Tabs>
    </section>
  );
}
