import type { JSX } from "preact";
import { type ExampleName, examples } from "../examples.js";
import { useCalculator, useStyle } from "./context.js";

export function Header(): JSX.Element {
  const calculator = useCalculator();
  const { page } = useStyle().words;
  const names = Object.keys(examples) as ExampleName[];
  return (
    <header>
      <h1>sumsq</h1>
      <p class="tagline">{page.tagline}</p>
      <select
        class="examples"
        aria-label={page.examples}
        value=""
        onChange={({ currentTarget }) => {
          const { text, formula } = examples[currentTarget.value as ExampleName];
          calculator.change({ text, formula });
          currentTarget.value = "";
        }}
      >
        <option value="" disabled>
          {page.examples}
        </option>
        {names.map((name) => (
          <option key={name} value={name}>
            {page.exampleNames[name]}
          </option>
        ))}
      </select>
    </header>
  );
}
