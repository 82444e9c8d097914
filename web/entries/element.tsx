// Defines the custom element <sumsq-calculator>, which embeds a calculator in another site's page.

import { effect } from "@preact/signals";
import { render } from "preact";
import { preferredLanguage } from "../../lib/languages/style.js";
import { type Fields, fieldNames, fieldsIn, lessonOf } from "../../lib/lesson/fields.js";
import { issueMessage } from "../../lib/tables/messages.js";
import { pageEngine } from "../engine/browser.js";
import { App } from "../panels/shell/App.js";
import { unopenedLesson } from "../panels/shell/UnopenedLesson.js";
import { SavedWork } from "../state/saved.js";
import { openLesson, type Stores } from "../state/stores.js";
import { themeOf } from "./host-theme.js";
import { calculatorCss, sheetOf } from "./styles.js";

const tagName = "sumsq-calculator";

// A shadow root blocks the host page's selectors, but inherited properties and the size of a rem
// still leak in. So this sheet resets all properties and converts rem to px.
const sheet = sheetOf(
  `:host { display: block } :host([hidden]) { display: none }
  .sumsq { all: initial; display: block; box-sizing: border-box; background: var(--paper) }
  :host([theme="host"]) { transition: color 1ms }
  ${calculatorCss.replace(/([\d.]+)rem\b/g, (_, size) => `${16 * size}px`)}`,
);

/**
 * Removes the blank first line and the common indentation that text acquires when it is written
 * inside an HTML element.
 */
function dedented(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .replace(/\n\s*$/, "\n")
    .split("\n");
  // Only the whitespace that all lines share is removed, because an extra leading tab marks an
  // empty first cell.
  const filled = lines.filter((line) => line.trim());
  let margin = /^[ \t]*/.exec(filled[0] ?? "")?.[0] ?? "";
  while (!filled.every((line) => line.startsWith(margin))) margin = margin.slice(0, -1);
  return lines.map((line) => line.slice(margin.length)).join("\n");
}

const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

class CalculatorElement extends HTMLElement {
  static readonly observedAttributes = [...fieldNames, "theme"];

  readonly #root: ShadowRoot = this.attachShadow({ mode: "open" });
  readonly #themed: HTMLElement = this.#root.appendChild(document.createElement("div"));
  readonly #content = new MutationObserver(() => this.#restart());
  #stop: (() => void) | undefined;
  #turn = 0;

  constructor() {
    super();
    // The host page can switch its theme in many ways, but each changes the text colour that this
    // element inherits. A 1 ms CSS transition on that colour turns the change into an event.
    this.addEventListener("transitionend", () => this.#takeTheme());
    // The host page sees key events as coming from this element and not from a text field, so its
    // keyboard shortcuts would fire while the user types. The events are therefore stopped here.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.#root.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [sheet];
    this.#takeTheme();
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
    void this.#restart();
  }

  disconnectedCallback(): void {
    this.#content.disconnect();
    void this.#restart();
  }

  attributeChangedCallback(name: string): void {
    if (name === "theme") this.#takeTheme();
    else void this.#restart();
  }

  #takeTheme(): void {
    this.#themed.dataset.theme = themeOf(this);
  }

  #fields(): Fields {
    const { lang: _, ...fields } = fieldsIn((name) => this.getAttribute(name));
    return { data: dedented(this.textContent), ...fields };
  }

  #tell(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #announce({ calculator: { analyser }, view, lesson }: Stores): () => void {
    return effect(() => {
      const { fit, issue } = analyser.result.value ?? {};
      // The event is sent outside the effect and carries a copy of the report, so that the host
      // page's listeners cannot disturb the calculator's state.
      queueMicrotask(() => {
        if (fit && !lesson.practice?.vary) this.#tell("sumsq-result", structuredClone(fit.report));
        if (issue && lesson.given === null && lesson.practice === null)
          this.#tell("sumsq-error", {
            code: issue.code,
            message: issueMessage(issue, view.style.peek()),
          });
      });
    });
  }

  /**
   * Sends a `sumsq-attempt` event whenever the student finishes an attempt. An attempt restored
   * after a reload is skipped, because it has already been reported.
   */
  #reportAttempts({ calculator: { homework } }: Stores): () => void {
    let reported = homework.peek().attempt.marks;
    return effect(() => {
      const {
        problem,
        attempt: { answers, marks, right },
      } = homework.value;
      if (!marks || marks === reported) return;
      reported = marks;
      const questions = Object.entries(marks).map(([name, isRight]) => ({
        name,
        answer: answers[name] ?? "",
        right: isRight,
      }));
      const detail = {
        variant: problem.seed,
        student: problem.student ?? null,
        right,
        asked: questions.length,
        questions,
      };
      queueMicrotask(() => this.#tell("sumsq-attempt", detail));
    });
  }

  async #restart(): Promise<void> {
    const turn = ++this.#turn;
    await parsed;
    if (turn !== this.#turn) return;
    this.#stop?.();
    this.#stop = undefined;
    render(null, this.#themed);
    if (!this.isConnected) return;

    const language = preferredLanguage([
      this.closest("[lang]")?.getAttribute("lang") ?? "",
      ...navigator.languages,
    ]);
    try {
      const fields = this.#fields();
      const place = this.id || String([...document.querySelectorAll(tagName)].indexOf(this));
      const stores = await openLesson(
        pageEngine,
        lessonOf(fields, language),
        new SavedWork({ ...fields, language }, place),
      );
      if (turn !== this.#turn) return stores.close();
      const stops = [this.#announce(stores), this.#reportAttempts(stores), stores.close];
      this.#stop = (): void => {
        for (const stop of stops) stop();
      };
      render(<App {...stores} authored />, this.#themed);
    } catch (error) {
      const message = await unopenedLesson(error, language);
      if (turn !== this.#turn) return;
      render(message, this.#themed);
      this.#tell("sumsq-error", { code: "badAttribute", message: (error as Error).message });
    }
  }
}

if (!customElements.get(tagName)) customElements.define(tagName, CalculatorElement);
