import { effect } from "@preact/signals";
import { render } from "preact";
import { examples } from "./examples.js";
import { App } from "./panels/App.js";
import { defaultChoices, preferredLanguage } from "./report/style.js";
import { Calculator, freshInputs } from "./state/calculator.js";
import { Files } from "./state/files.js";
import { keep, restore } from "./state/saved.js";
import { View } from "./state/view.js";

const { text, formula } = examples.hoursScore;
const saved = restore();
const calculator = new Calculator({
  ...freshInputs,
  text,
  formula,
  level: 0.95,
  robust: null,
  ...saved?.inputs,
});
const view = new View(
  saved?.choices ?? { ...defaultChoices, language: preferredLanguage(navigator.languages) },
);

effect(() => {
  view.survivesReload.value = keep(calculator.inputs.value, view.choices.value);
});

effect(() => {
  const { words } = view.style.value;
  document.documentElement.lang = words.tag;
  document.title = `sumsq · ${words.page.tagline}`;
});

render(<App calculator={calculator} view={view} files={new Files(calculator)} />, document.body);
