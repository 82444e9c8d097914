import { effect } from "@preact/signals";
import { render } from "preact";
import { examples } from "./examples.js";
import { App } from "./panels/App.js";
import { defaultChoices, preferredLanguage } from "./report/style.js";
import { Calculator } from "./state/calculator.js";
import { View } from "./state/view.js";

const { text, formula } = examples.hoursScore;
const calculator = new Calculator({ text, formula, level: 0.95, excluded: [] });
const view = new View({ ...defaultChoices, language: preferredLanguage(navigator.languages) });

effect(() => {
  const { words } = view.style.value;
  document.documentElement.lang = words.tag;
  document.title = `sumsq · ${words.page.tagline}`;
});

render(<App calculator={calculator} view={view} />, document.body);
