// The state of what the user is looking at, such as the open tab, the open card and the language.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Lookup } from "../../lib/glossary/headings.js";
import { type Language, loadLanguage, Style } from "../../lib/languages/style.js";
import { type Lesson, openingTab, type TabName, tabNames } from "../../lib/options/lesson.js";
import type { AuxiliaryChoice } from "../../lib/tables/cells.js";
import type { QuantityId } from "../../wasm/workspace.js";
import type { Result } from "./analyser.js";
import type { Calculator } from "./calculator.js";

/**
 * The worked steps that were opened in turn in the card, and the figure under which the card
 * stands. The last of `ids` is the step that is shown.
 */
export interface Trail {
  ids: QuantityId[];
  anchor: Element;
  /** The key of the step whose sum the user has asked to see with all its terms. */
  whole?: string | undefined;
  /**
   * The auxiliary model to which the steps belong, such as `x ~ 1` for a column's mean. The card is
   * shown only while `result` is the current result.
   */
  auxiliary?: (AuxiliaryChoice & { result: Result | undefined }) | undefined;
}

/** The glossary pages that were opened in turn, and the element under which their card stands. */
export interface GlossaryTrail {
  pages: (Lookup | "contents")[];
  anchor: Element;
}

/**
 * The number of a marked row, counted from 1. It reads as 0 if no row is marked, or if the table in
 * which the row was marked has been replaced.
 */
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

/**
 * Holds what the user is looking at. Nothing here changes a result, and Undo does not affect it.
 */
export class View {
  /**
   * The style in which results are shown. After a change of language, it keeps the previous
   * language until the new words have been downloaded.
   */
  readonly style: ReadonlySignal<Style>;
  /** The error, if the words of the chosen language could not be downloaded. */
  readonly languageError: Signal<unknown> = signal();
  /** The tabs that the lesson offers. There is always at least one. */
  readonly tabs: TabName[];
  readonly firstTab: TabName;
  readonly tab: Signal<TabName>;
  readonly trail: Signal<Trail | undefined> = signal();
  readonly glossary: Signal<GlossaryTrail | undefined> = signal();
  /** Whether the data box seems to hold an exercise or a printout, and not a table. */
  readonly offersExercise: Signal<boolean> = signal(false);
  /** The row that the user clicked, which stays marked after the pointer has left it. */
  readonly chosenRow: RowMark;
  readonly hoveredRow: RowMark;
  readonly markedRow: ReadonlySignal<number> = computed(
    () => this.hoveredRow.value || this.chosenRow.value,
  );

  /**
   * Whether a point is being dragged, in which case anything that is costly to redraw should wait.
   */
  readonly dragging: Signal<boolean> = signal(false);
  /** The width of the whole calculator, in pixels. */
  readonly width: Signal<number> = signal(1280);
  /**
   * Whether the calculator is so narrow that the inputs stand above the results, and are kept
   * short. layout.css has the same breakpoint.
   */
  readonly stacked: ReadonlySignal<boolean> = computed(() => this.width.value < 896);

  /** Whether the exercise editor is shown in place of the inputs and the results. */
  readonly writing: Signal<boolean> = signal(false);

  /**
   * How many samples were drawn in each recent simulation, the latest first. `key` holds everything
   * that the simulation depends on.
   */
  drawn: { key: unknown[]; count: number }[] = [];

  readonly openSections = new Set<string>();
  /** Whether the worked solution includes the diagnostics. */
  readonly solvesDiagnostics: Signal<boolean> = signal(false);
  /** The options that are ticked in the Share dialog. */
  readonly offer: Signal<Pick<Lesson, "panels" | "editable">>;
  readonly survivesReload: Signal<boolean> = signal(true);
  readonly close: () => void;

  readonly #chosenLanguage: ReadonlySignal<Language>;
  readonly #spokenLanguage: Signal<Language>;
  // How much of a language's text to load: only what the first fit needs, or all of it. The custom
  // element loads all, because it sends error messages to its host, and its script has them anyway.
  #extent: "first" | "whole" = import.meta.env.MODE === "element" ? "whole" : "first";

  /**
   * The caller must already have loaded the text that the first fit needs in the calculator's
   * language, with `loadLanguage(language, "first")`.
   */
  constructor(calculator: Calculator, { panels, tab, editable, practice, inputs }: Lesson) {
    const first = openingTab(panels);
    // A lesson that opens on Fit and names a second model to compare with gets the Compare tab even
    // if it does not list that tab, because published lessons rely on showing the comparison.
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
      // An edit may make the input invalid, so the rest of the language's text, which has the error
      // messages, is fetched at the first edit. If that fails, the component that shows such a
      // message tries again and reports the failure.
      effect(() => {
        if (calculator.history.value.past.length > 0 && this.#extent === "first")
          this.loadAllWords().catch(() => {});
      }),
    ];
    this.close = (): void => {
      for (const stop of stops) stop();
    };
  }

  /**
   * Downloads a language and switches to it, unless the user has chosen another one in the
   * meantime.
   */
  async speak(language: Language = this.#chosenLanguage.peek()): Promise<void> {
    const isChosen = (): boolean => language === this.#chosenLanguage.peek();
    this.languageError.value = undefined;
    try {
      // The loop runs again if a panel that needs all of the language's text was opened while only
      // the first part of that text was being downloaded.
      for (let extent: string | undefined; extent !== this.#extent; ) {
        extent = this.#extent;
        await loadLanguage(language, this.#extent);
      }
      if (isChosen()) this.#spokenLanguage.value = language;
    } catch (error) {
      if (isChosen()) this.languageError.value = error;
    }
  }

  /**
   * Downloads the rest of the current language's text, beyond what the first fit needs. Any
   * language that is chosen afterwards is loaded in full.
   */
  async loadAllWords(): Promise<void> {
    this.#extent = "whole";
    await loadLanguage(this.#spokenLanguage.peek());
  }
}
