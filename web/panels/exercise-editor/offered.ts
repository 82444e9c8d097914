// Asks the core which questions the exercise editor can offer.
import { usualWording } from "../../../lib/exercise/questions.js";
import { type Ask, problemDataFor, type Source, settingIn } from "../../../lib/exercise/variant.js";
import type { Style } from "../../../lib/languages/style.js";
import type { ExerciseSettings } from "../../../lib/options/exercise.js";
import type { QuestionSet } from "../../../wasm/workspace.js";

export interface Offered {
  questions: { name: string; title: string }[];
  sets: { set: QuestionSet; names: string[] }[];
}

const setOrder: QuestionSet[] = ["blanks", "line", "squares", "inference"];

/**
 * Returns the questions that can be asked about a problem's data, singly and in ready-made sets.
 */
export async function offeredFor(
  ask: Ask,
  problem: ExerciseSettings,
  source: Source,
  style: Style,
): Promise<Offered> {
  const { problemData } = await problemDataFor(ask, problem, source, style);
  const { background, questions } = await ask("offer", problemData);
  const setting = settingIn(background, style);
  // The x values of a made-up problem vary, so its question on a residual names the first row and
  // not a value of x.
  const all = questions.map(({ topic, set }) => {
    const isFirstRow = !problem.vary && topic.id.kind === "residual";
    const asked = isFirstRow
      ? { ...topic, name: "residual", id: { ...topic.id, row: 1 }, at: [] }
      : topic;
    return { name: asked.name, title: usualWording(asked, setting), set };
  });
  const sets = setOrder.map((set) => ({
    set,
    names: all.filter((each) => each.set === set).map(({ name }) => name),
  }));
  return { questions: all, sets: sets.filter(({ names }) => names.length > 0) };
}
