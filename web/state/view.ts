import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Lookup } from "../../lib/glossary/headings.js";
import { type Language, loadLanguage, Style } from "../../lib/languages/style.js";
import { type Lesson, openingTab, type TabName, tabNames } from "../../lib/options/lesson.js";
import type { AuxiliaryChoice } from "../../lib/tables/cells.js";
import type { QuantityId } from "../../wasm/workspace.js";
import type { Result } from "./analyser.js";
import type { Calculator } from "./calculator.js";

/** An open step, the steps that led to it, and the figure that it stands beside. */
export interface Trail {
  ids: QuantityId[];
  anchor: Element;
  /** The step whose sum is written out in full, by its key. */
  whole?: string | undefined;
  /** The other model that the steps are of, which holds only beside this result. */
  auxiliary?: (AuxiliaryChoice & { result: Result | undefined }) | undefined;
}

/** The pages of the glossary that were opened in turn, and the element that the card stands under. */
export interface GlossaryTrail {
  pages: (Lookup | "contents")[];
  anchor: Element;
}

/** A row of the table on show, from 1. It is 0 for none, and once that table has gone. */
class RowMark {
  readonly #mark: Signal<{ row: number; numbering?: object }> = signal({ row: 0 });
  readonly #calculator: Calculator;
  readonly #row: ReadonlySignal<number> = computed(() => {
    const { row, numbering } = this.#mark.value;
    const { intent, analyser } = this.#calculator;
    const exists = row <= (analyser.result.value?.table?.rows ?? 0);
    return exists && numbering === intent.value.numbering ? row : 0;
  });

  constructor(calculator: Calculator) {
    this.#calculator = calculator;
  }

  get value(): number {
    return this.#row.value;
  }

  set value(row: number) {
    this.#mark.value = { row, numbering: this.#calculator.intent.peek().numbering };
  }
}

/** What the reader is looking at. None of it changes a result, and none of it is undone. */
export class View {
  /** The style, in the chosen language or, until its words have come, in the one before. */
  readonly style: ReadonlySignal<Style>;
  /** Why the chosen language is not yet spoken, if its words could not be downloaded. */
  readonly languageError: Signal<unknown> = signal();
  /** The tabs on offer, of which there is always one. */
  readonly tabs: TabName[];
  readonly firstTab: TabName;
  readonly tab: Signal<TabName>;
  readonly trail: Signal<Trail | undefined> = signal();
  readonly glossary: Signal<GlossaryTrail | undefined> = signal();
  /** The data box seems to hold an exercise, and no table. */
  readonly offersExercise: Signal<boolean> = signal(false);
  /** A chosen row stays marked; a hovered one does not. */
  readonly chosenRow: RowMark;
  readonly hoveredRow: RowMark;
  readonly markedRow: ReadonlySignal<number> = computed(
    () => this.hoveredRow.value || this.chosenRow.value,
  );

  /** A point is being dragged, and whatever is costly to redraw should wait. */
  readonly dragging: Signal<boolean> = signal(false);
  /** Of the whole calculator, in pixels. */
  readonly width: Signal<number> = signal(1280);
  /** The inputs stand above the results, and are kept short. layout.css has the same width. */
  readonly stacked: ReadonlySignal<boolean> = computed(() => this.width.value < 896);

  /** The editor of exercises takes the workspace's place. */
  readonly writing: Signal<boolean> = signal(false);

  /** How many replicates were drawn, by all that the draws depend on, the latest first. */
  drawn: { key: unknown[]; count: number }[] = [];

  readonly openSections = new Set<string>();
  /** Whether the worked solution goes on to the diagnostics. */
  readonly solvesDiagnostics: Signal<boolean> = signal(false);
  /** What the Share dialog has ticked. */
  readonly offer: Signal<Pick<Lesson, "panels" | "editable">>;
  readonly survivesReload: Signal<boolean> = signal(true);
  readonly close: () => void;

  readonly #chosenLanguage: ReadonlySignal<Language>;
  readonly #spokenLanguage: Signal<Language>;
  // The element tells its host of each refusal in words, and its script holds all words anyway.
  #extent: "first" | "whole" = import.meta.env.MODE === "element" ? "whole" : "first";

  /** The first words of the calculator's language must be loaded. */
  constructor(calculator: Calculator, { panels, tab, editable, practice, inputs }: Lesson) {
    const first = openingTab(panels);
    // A lesson that shows Fit and pins a model has always shown their comparison.
    const implied = [first, first === "fit" && inputs.compare !== "" && "compare"];
    this.tabs = tabNames.filter((name) => panels.includes(name) || implied.includes(name));
    this.firstTab = first;
    const wanted = tab ?? (practice ? "practice" : inputs.simulation && "simulate");
    this.tab = signal(this.tabs.find((name) => name === wanted) ?? first);
    this.offer = signal({ panels, editable });
    this.chosenRow = new RowMark(calculator);
    this.hoveredRow = new RowMark(calculator);
    this.#chosenLanguage = computed(() => calculator.choices.value.language);
    this.#spokenLanguage = signal(this.#chosenLanguage.peek());
    this.style = computed(
      () => new Style({ ...calculator.choices.value, language: this.#spokenLanguage.value }, true),
    );
    const stops = [
      effect(() => void this.speak(this.#chosenLanguage.value)),
      // An edit may be refused, so the sentences for refusals are fetched at the first one. If that
      // fails, the refusal that needs them tries again and reports the failure.
      effect(() => {
        if (calculator.history.value.past.length > 0 && this.#extent === "first")
          this.loadAllWords().catch(() => {});
      }),
    ];
    this.close = (): void => {
      for (const stop of stops) stop();
    };
  }

  /** Switches to the chosen language once it has come, unless another has been chosen by then. */
  async speak(language: Language = this.#chosenLanguage.peek()): Promise<void> {
    const isChosen = (): boolean => language === this.#chosenLanguage.peek();
    this.languageError.value = undefined;
    try {
      // A panel that opens meanwhile needs more words than were asked for.
      for (let extent: string | undefined; extent !== this.#extent; ) {
        extent = this.#extent;
        await loadLanguage(language, this.#extent);
      }
      if (isChosen()) this.#spokenLanguage.value = language;
    } catch (error) {
      if (isChosen()) this.languageError.value = error;
    }
  }

  /** Loads the words for panels beyond the first result. Later languages then load whole. */
  async loadAllWords(): Promise<void> {
    this.#extent = "whole";
    await loadLanguage(this.#spokenLanguage.peek());
  }
}
