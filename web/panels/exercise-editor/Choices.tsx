// The exercise editor's controls for how students' variants differ, and for how much help a student
// gets.
import type { JSX } from "preact";
import type { Posed } from "../../../lib/exercise/variant.js";
import {
  largestSeed,
  mostAttempts,
  patterns,
  sampleRange,
  sizeRange,
  solutionTimes,
  storyCount,
  variations,
} from "../../../lib/options/exercise.js";
import { Radios, Select } from "../../ui/Choice.js";
import { useStyle } from "../context.js";
import { CountField } from "../figures/CountField.js";
import type { Writing } from "./writing.js";

const numbersFrom = (least: number, most: number): [string, string][] =>
  Array.from({ length: most - least + 1 }, (_, i) => [String(least + i), String(least + i)]);

function Tick({
  label,
  value,
  onChoose,
}: {
  label: string;
  value: boolean;
  onChoose(value: boolean): void;
}): JSX.Element {
  return (
    <label class="choice">
      <input type="checkbox" checked={value} onChange={() => onChoose(!value)} />
      {label}
    </label>
  );
}

function Personal({ problem, write }: Writing): JSX.Element {
  return (
    <Tick
      label={useStyle().words.editor.personal}
      value={problem.personal === true}
      onChoose={(personal) => write({ personal })}
    />
  );
}

export function MadeUpChoices({ problem, write }: Writing): JSX.Element {
  const { editor: words, practice } = useStyle().words;
  return (
    <>
      <h3>{words.numbers}</h3>
      <div class="toolbar">
        <CountField
          label={words.seed}
          value={problem.seed}
          onEnter={(seed) => write({ seed: Math.min(largestSeed, seed ?? 1) })}
        />
        <Select
          label={words.size}
          options={numbersFrom(sizeRange.least, sizeRange.most)}
          value={String(problem.size)}
          onChoose={(size) => write({ size: Number(size) })}
        />
        <Select
          label={words.pattern}
          options={patterns.map((name) => [name, practice.patterns[name][0]])}
          value={problem.pattern ?? "strong"}
          onChoose={(pattern) => write({ pattern })}
        />
        <Select
          label={words.story}
          options={numbersFrom(1, storyCount)}
          value={String(problem.story ?? 1)}
          onChoose={(story) => write({ story: Number(story) })}
        />
      </div>
      <Personal problem={problem} write={write} />
    </>
  );
}

export function VariationChoices({
  problem,
  write,
  posed,
}: Writing & { posed: Posed | undefined }): JSX.Element {
  const words = useStyle().words.editor;
  const { vary = "none", size } = problem;
  const clamped = (count: number): number =>
    Math.max(sampleRange.least, Math.min(sampleRange.most, count));
  return (
    <>
      <Radios
        label={words.numbers}
        options={variations.map((name) => [name, words.variations[name]])}
        value={vary}
        onChoose={(chosen) => write({ vary: chosen, size: null, personal: chosen !== "none" })}
      />
      {vary === "rows" && (
        <CountField
          label={words.size}
          value={size ?? posed?.table[0]?.cells.length ?? 0}
          onEnter={(count) => write({ size: count && clamped(count) })}
        />
      )}
      {vary !== "none" && (
        <>
          <p class="note">{words.aboutVariants}</p>
          <Personal problem={problem} write={write} />
        </>
      )}
    </>
  );
}

export function HelpChoices({ problem, write }: Writing): JSX.Element {
  const words = useStyle().words.editor;
  return (
    <>
      <h3>{words.help}</h3>
      <div class="toolbar">
        <Tick
          label={words.hints}
          value={problem.hints !== false}
          onChoose={(hints) => write({ hints })}
        />
        <Select
          label={words.attempts}
          options={[["", words.unlimited], ...numbersFrom(1, mostAttempts), ["0", words.atEnd]]}
          value={String(problem.attempts ?? "")}
          onChoose={(count) => write({ attempts: count === "" ? null : Number(count) })}
        />
        <Select
          label={words.solution}
          options={solutionTimes.map((time) => [time, words.solutionTimes[time]])}
          value={problem.solution ?? "finish"}
          onChoose={(solution) => write({ solution })}
        />
      </div>
    </>
  );
}
