// The state of one calculator: its undo history, and the analysis of its current inputs.
//
// Commands are applied strictly in order. A command that needs an asynchronous result, such as a
// file's text, waits in a queue, and later commands wait behind it. The outcome therefore never
// depends on when a reply arrives.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Choices } from "../../lib/languages/style.js";
import type { Inputs } from "../../lib/options/lesson.js";
import { Abandoned, type Engine } from "../engine/engine.js";
import type { Survey } from "../engine/survey.js";
import { Analyser } from "./analyser.js";
import { awaitsText, type Command, type Facts, isModelCommand } from "./commands.js";
import { apply, type History } from "./history.js";
import { type Homework, type Intent, isOpen, settled } from "./intent.js";
import { readFile } from "./read-file.js";

/**
 * Returns whether `next` makes `last` redundant, because both are edits from the same drag and
 * `next` sets all the same cells. A drag sends edits faster than they can be applied, so redundant
 * ones are dropped.
 */
function overwrites(next: Command, last: Command | undefined): boolean {
  if (
    next.type !== "edit" ||
    last?.type !== "edit" ||
    next.run === undefined ||
    next.run !== last.run
  )
    return false;
  const { row, cells } = last.edit;
  return (
    row === next.edit.row &&
    cells.every(({ column }) => next.edit.cells.some((cell) => cell.column === column))
  );
}

export class Calculator {
  readonly analyser: Analyser;
  /**
   * The latest command that failed, with its error. It is cleared when the next command is
   * dispatched.
   */
  readonly refused: Signal<{ command: Command; error: unknown } | undefined> = signal();

  readonly #applied: Signal<History>;
  readonly #queue: Signal<Command[]> = signal([]);
  #isFetching = false;
  #isClosed = false;

  /**
   * The undo history with the queued commands applied provisionally, so that what the user types
   * appears at once.
   */
  readonly history: ReadonlySignal<History> = computed(() =>
    this.#queue.value.reduce(
      (history, command) =>
        apply(history, command, { survey: this.analyser.surveyIfKnown(history.present.draft) }),
      this.#applied.value,
    ),
  );
  readonly intent: ReadonlySignal<Intent> = computed(() => this.history.value.present);
  readonly choices: ReadonlySignal<Choices> = computed(() => this.intent.value.choices);
  readonly homework: ReadonlySignal<Homework> = computed(() => this.intent.value.homework);
  readonly draft: ReadonlySignal<Intent["draft"]> = computed(() => this.intent.value.draft);
  /**
   * The worker's description of the current table, with the formula and the excluded rows that
   * apply to it. It is undefined until the worker has replied.
   */
  readonly survey: ReadonlySignal<Survey | undefined> = computed(() =>
    this.analyser.surveyIfKnown(this.draft.value),
  );
  /**
   * The current inputs. Once the table has been parsed, they include the formula and the excluded
   * rows that actually apply to it.
   */
  readonly inputs: ReadonlySignal<Inputs> = computed(
    () => settled(this.draft.value, this.survey.value).inputs,
  );
  /**
   * True while the displayed result is out of date, because commands are queued or a fit is
   * running.
   */
  readonly busy: ReadonlySignal<boolean> = computed(
    () => this.#queue.value.length > 0 || this.analyser.status.value.is === "fitting",
  );
  /**
   * True while a queued command is about to replace the data text. Typing in the old text at that
   * moment would silently undo the command.
   */
  readonly textIsOld: ReadonlySignal<boolean> = computed(() => this.#queue.value.some(awaitsText));

  constructor(engine: Engine, intent: Intent) {
    this.#applied = signal({ past: [], present: intent, future: [] });
    this.analyser = new Analyser(engine, intent.draft);
  }

  dispatch(command: Command): void {
    const queue = this.#queue.peek();
    const replacesLast = queue.length > 1 && overwrites(command, queue.at(-1));
    batch(() => {
      this.refused.value = undefined;
      this.#queue.value = [...(replacesLast ? queue.slice(0, -1) : queue), command];
      this.#advance();
    });
  }

  close(): void {
    this.#isClosed = true;
    this.analyser.close();
  }

  #advance(): void {
    const [command] = this.#queue.peek();
    if (!command || this.#isFetching || this.#isClosed) return;
    const { draft } = this.#applied.peek().present;
    const survey = this.analyser.surveyIfKnown(draft);
    const needsText = awaitsText(command);
    const needsSurvey =
      ["edit", "pasteCells", "pick", "widen"].includes(command.type) ||
      (isModelCommand(command) && isOpen(draft));
    if (!needsText && (survey || !needsSurvey)) {
      this.#conclude(command, { survey: needsSurvey ? survey : undefined });
      return;
    }

    this.#isFetching = true;
    const done = (facts: Facts, error?: unknown): void => {
      this.#isFetching = false;
      // The Cancel button abandons a computation but must never lose the user's edit, so the
      // command is tried again.
      if (error instanceof Abandoned) this.#advance();
      else this.#conclude(command, facts, needsText && error ? { command, error } : undefined);
    };
    this.#fetch(command, needsSurvey).then(done, (error: unknown) => done({}, error));
  }

  async #fetch(command: Command, needsSurvey: boolean): Promise<Facts> {
    const { draft } = this.#applied.peek().present;
    const surveying = needsSurvey ? this.analyser.survey(draft) : undefined;
    if (command.type === "open") {
      // An error from the previous table is ignored here. It is already displayed, and must not
      // prevent a new file from opening.
      const survey = await surveying?.catch((error: unknown) =>
        error instanceof Abandoned ? Promise.reject(error) : undefined,
      );
      const lang = this.#applied.peek().present.choices.language;
      return { survey, ...(await readFile(command.file, lang, command.choices)) };
    }
    const survey = await surveying;
    if (survey?.table && command.type === "edit")
      return {
        survey,
        text: await this.analyser.edited(draft, { name: "edit", request: command.edit }),
      };
    if (survey?.table && command.type === "pasteCells")
      return {
        survey,
        text: await this.analyser.edited(draft, { name: "paste", request: command.pasted }),
      };
    return { survey };
  }

  #conclude(command: Command, facts: Facts, refusal?: { command: Command; error: unknown }): void {
    if (this.#isClosed) return;
    const history = apply(this.#applied.peek(), command, facts);
    batch(() => {
      this.#applied.value = history;
      this.#queue.value = this.#queue.peek().slice(1);
      if (refusal) this.refused.value = refusal;
      this.analyser.follow(history.present.draft);
    });
    this.#advance();
  }
}
