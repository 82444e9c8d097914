// The switch between the three ways to start: data, an exercise without data, and practice.
import type { JSX } from "preact";
import { solvedIn } from "../../../lib/options/lesson.js";
import type { Stores } from "../../state/stores.js";
import { useStores, useStyle } from "../context.js";

type Way = "data" | "withoutData" | "practice";

export function wayOnShow({ calculator, view }: Stores): Way {
  if (calculator.homework.value.withoutData) return "withoutData";
  return view.tab.value === "practice" ? "practice" : "data";
}

/** Returns the ways to start that the lesson offers, or an empty list if it offers only one. */
function waysOnOffer({ lesson, view }: Stores): Way[] {
  const { editable, inputs, panels } = lesson;
  const given = solvedIn(lesson);
  const leavesExercise = given === null || (editable && inputs.text !== "");
  const hasData = leavesExercise && view.firstTab !== "practice";
  const offered: [Way, boolean][] = [
    ["data", hasData],
    ["withoutData", given !== null || (hasData && editable && panels.includes("data"))],
    ["practice", leavesExercise && view.tabs.includes("practice")],
  ];
  const ways = offered.flatMap(([way, isOffered]) => (isOffered ? way : []));
  return ways.length > 1 ? ways : [];
}

export function takeWay(stores: Stores, way: Way): void {
  const { calculator, view } = stores;
  const chosen = way === "withoutData";
  view.writing.value = false;
  if (chosen !== calculator.homework.peek().withoutData)
    calculator.dispatch({ type: "withoutData", chosen });
  if (way === "practice") view.tab.value = way;
  else if (view.tab.peek() === "practice") view.tab.value = view.firstTab;
}

export function Ways(): JSX.Element | null {
  const stores = useStores();
  const words = useStyle().words.page.ways;
  const ways = waysOnOffer(stores);
  if (ways.length === 0) return null;
  return (
    <fieldset class="ways" aria-label={words.title}>
      {ways.map((way) => (
        <button
          key={way}
          type="button"
          aria-pressed={way === wayOnShow(stores)}
          data-closes
          onClick={() => takeWay(stores, way)}
        >
          {words[way]}
        </button>
      ))}
    </fieldset>
  );
}
