import type { JSX } from "preact";
import { download } from "../../../lib/download.js";
import { titleOf } from "../../../lib/homework/names.js";
import { keysOf } from "../../../lib/keys.js";
import { fieldsOf, practiceLesson } from "../../../lib/lesson/fields.js";
import {
  askable,
  largestSeed,
  type PracticeProblem,
  patterns,
  sizeRange,
} from "../../../lib/options/practice.js";
import type { Setting } from "../../../lib/steps/setting.js";
import { Select } from "../../ui/Choice.js";
import { type Home, useStores } from "../context.js";
import { NumberField } from "../figures/NumberField.js";
import { useDelivery } from "../useDelivery.js";

const sizes = Array.from({ length: sizeRange.most - sizeRange.least + 1 }, (_, i) =>
  String(sizeRange.least + i),
);

export function PracticeSetUp({
  setting,
  onPose: pose,
  onPrint,
}: {
  setting: Setting;
  onPose(changes: Partial<PracticeProblem>): void;
  onPrint(): void;
}): JSX.Element {
  const { calculator, home, lesson } = useStores();
  const words = setting.style.words.practice;
  const [deliver, outcome] = useDelivery();
  const problem = calculator.homework.value.problem;
  const { seed, size, pattern, ask } = problem;
  const savePackage = (from: Home): Promise<void> =>
    deliver(async () => {
      const fields = fieldsOf(practiceLesson(problem, lesson.inputs.level, setting.style.choices));
      const { scormPackage } = await download(() => import("../../../lib/lesson/scorm-package.js"));
      const content = new Blob([scormPackage(await from.page(), fields, words.title(seed))]);
      return [{ name: `practice-${seed}.zip`, content }];
    });
  return (
    <div class="model-options">
      <div class="toolbar">
        <NumberField
          label={words.seed}
          value={{ mantissa: String(seed) }}
          onEnter={(text) =>
            pose({ seed: Math.min(largestSeed, Math.abs(Math.round(Number(text)))) })
          }
        />
        <Select
          label={words.size}
          options={sizes.map((count) => [count, count])}
          value={String(size)}
          onChoose={(count) => pose({ size: Number(count) })}
        />
        <Select
          label={words.pattern}
          options={patterns.map((name) => [name, words.patterns[name][0]])}
          value={pattern}
          onChoose={(name) => pose({ pattern: name })}
        />
      </div>
      <fieldset class="asked">
        <legend>{words.ask}</legend>
        {keysOf(askable).map((name) => (
          <label key={name} class="choice">
            <input
              type="checkbox"
              checked={ask.includes(name)}
              disabled={ask.length === 1 && ask[0] === name}
              onChange={() =>
                pose({
                  ask: keysOf(askable).filter((each) => ask.includes(each) !== (each === name)),
                })
              }
            />
            {titleOf(askable[name], setting)}
          </label>
        ))}
      </fieldset>
      {/* Inside another page, printing would print that page, and there is no file to pack. */}
      {home && (
        <>
          <div class="buttons">
            <button type="button" onClick={onPrint}>
              {words.print}
            </button>
            <button type="button" onClick={() => savePackage(home)}>
              {words.scorm}
            </button>
          </div>
          {outcome}
          <p class="note">{words.notSecret}</p>
        </>
      )}
    </div>
  );
}
