// The entry point of the calculator as a full page. Both the hosted site and the single-file build
// use it.

import { effect } from "@preact/signals";
import { render } from "preact";
import { fetchPart } from "../../lib/download.js";
import { preferredLanguage, usualNotation } from "../../lib/languages/style.js";
import { lessonBlockId } from "../../lib/lesson/documents.js";
import { type Fields, fieldsIn, isWholeLesson, lessonOf } from "../../lib/lesson/fields.js";
import { fieldsInLink } from "../../lib/lesson/link.js";
import { pageEngine } from "../engine/browser.js";
import type { Home } from "../panels/context.js";
import { examples } from "../panels/data/examples.js";
import { App } from "../panels/shell/App.js";
import { unopenedLesson } from "../panels/shell/UnopenedLesson.js";
import { SavedWork } from "../state/saved.js";
import { openLesson } from "../state/stores.js";
import { fitToFrame } from "./framed.js";
import { calculatorCss, sheetOf } from "./styles.js";

const block = document.getElementById(lessonBlockId);
// The single-file build captures its own HTML before anything is rendered, so that it can later
// export a clean copy of itself.
const ownText = block && `<!doctype html>\n${document.documentElement.outerHTML}`;
const address = location.href.split("#")[0] ?? "";
const hosted = /^https?:/.test(address);

const siteFile = (name: string): Promise<string> => fetchPart(name, (response) => response.text());

const home: Home = {
  address: hosted ? address : undefined,
  script: hosted && !block ? new URL("sumsq-element.js", address).href : undefined,
  licences: async () =>
    document.getElementById("sumsq-licences")?.textContent ?? siteFile("THIRD-PARTY-NOTICES.txt"),
  page: async () => ownText ?? siteFile("sumsq.html"),
};

async function startingFields(): Promise<{ fields: Fields; authored: boolean; isBare: boolean }> {
  const inside = JSON.parse(block?.textContent || "{}");
  const linked = await fieldsInLink(location.hash);
  const fields = { ...(!isWholeLesson(linked) && fieldsIn((name) => inside[name])), ...linked };
  if (isWholeLesson(fields)) return { fields, authored: true, isBare: false };
  const { text: data, formula } = examples.hoursScore;
  return {
    fields: { data, formula, ...fields },
    authored: false,
    isBare: Object.keys(fields).length === 0,
  };
}

async function start(root: HTMLElement): Promise<void> {
  const language = preferredLanguage(navigator.languages);
  try {
    const { fields, authored, isBare } = await startingFields();
    const lesson = lessonOf(fields, language);
    // The language's usual notation applies only when there is no link or lesson. A link that names
    // no notation must keep the default notation in every language.
    const choices = { ...lesson.choices, ...(isBare && usualNotation(language)) };
    const stores = await openLesson(pageEngine, { ...lesson, choices }, new SavedWork(fields));
    effect(() => {
      const { words } = stores.view.style.value;
      document.documentElement.lang = words.tag;
      document.title = `sumsq · ${(authored && (fields.title ?? fields.formula)) || words.page.tagline}`;
    });
    render(<App {...stores} home={home} authored={authored} />, root);
  } catch (error) {
    render(await unopenedLesson(error, language, address), root);
  }
}

// In a browser that is too old, web/public/floor.js sets `sumsqTooOld` and shows a message, so the
// calculator must not start.
if (!("sumsqTooOld" in self && self.sumsqTooOld)) {
  document.adoptedStyleSheets = [sheetOf(calculatorCss)];
  addEventListener("hashchange", () => location.reload());
  const root = document.body.appendChild(document.createElement("div"));
  fitToFrame(root);
  void start(root);
}
