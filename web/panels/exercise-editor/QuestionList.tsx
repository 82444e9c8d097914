// The part of the exercise editor in which questions are added, reworded, reordered and removed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usualWording } from "../../../lib/exercise/questions.js";
import type { Posed } from "../../../lib/exercise/variant.js";
import { longest, mostQuestions, textFor } from "../../../lib/options/exercise.js";
import { useDraft } from "../../ui/useDraft.js";
import { useStyle } from "../context.js";
import type { Offered } from "./offered.js";
import { type Writing, withText } from "./writing.js";

interface Props extends Writing {
  offered: Offered;
  posed: Posed | undefined;
  /** The name of a question that cannot be asked of this data, if there is one. */
  faulty: string | undefined;
}

const placeInName = /^([^(]*)\(([^()]*)\)$/;

/** A text field that calls `onEnter` when the user presses Enter or leaves the field. */
function TextField({
  label,
  value,
  onEnter,
}: {
  label: string;
  value: string;
  onEnter(text: string): void;
}): JSX.Element {
  const { draft, discard, field } = useDraft(value);
  const commit = (): void => {
    if (draft?.trim()) onEnter(draft.trim());
    discard();
  };
  return (
    <label class="field">
      {label}
      <input
        {...field}
        maxLength={longest.title}
        onBlur={commit}
        onKeyDown={({ key }) => key === "Enter" && commit()}
      />
    </label>
  );
}

function Row({
  name,
  problem,
  write,
  offered,
  posed,
  faulty,
}: Props & { name: string }): JSX.Element {
  const { editor: words, decimalMark } = useStyle().words;
  const { ask, wording } = problem;
  const i = ask.indexOf(name);
  const label = words.question(i + 1);
  const topic = posed?.questions.find((each) => each.topic.name === name)?.topic;
  const usual =
    posed && topic
      ? usualWording(topic, posed.setting)
      : offered.questions.find((each) => each.name === name)?.title;
  const own = textFor(wording, name) ?? "";
  const [, head, place] = placeInName.exec(name) ?? [];
  const move = (at: string): void => {
    const plain = decimalMark === "," ? at.replace(/(\d),(?=\d)/g, "$1.").replaceAll(";", ",") : at;
    const moved = `${head}(${plain.replace(/[()]/g, "")})`;
    if (!ask.includes(moved))
      write({
        ask: ask.with(i, moved),
        wording: withText(withText(wording, name, ""), moved, own),
      });
  };
  const action = (text: string, sign: string, next: string[] | undefined): JSX.Element => (
    <button
      type="button"
      title={text}
      aria-label={`${text}: ${label}`}
      aria-disabled={!next}
      onClick={() => next && write({ ask: next })}
    >
      {sign}
    </button>
  );
  return (
    <li>
      <div class="asked">
        <textarea
          rows={1}
          aria-label={label}
          aria-invalid={name === faulty}
          placeholder={usual ?? name}
          value={own}
          maxLength={longest.line}
          onInput={({ currentTarget }) =>
            write(
              { wording: withText(wording, name, currentTarget.value.replace(/\s*\n/g, " ")) },
              `wording ${name}`,
            )
          }
        />
        {action(words.up, "↑", i > 0 ? ask.toSpliced(i, 1).toSpliced(i - 1, 0, name) : undefined)}
        {action(words.remove, "×", ask.length > 1 ? ask.toSpliced(i, 1) : undefined)}
      </div>
      {own !== "" && <p class="note">{usual ?? name}</p>}
      {place !== undefined && (
        <TextField
          label={words.at}
          value={
            decimalMark === "," ? place.replaceAll(",", ";").replace(/(\d)\.(?=\d)/g, "$1,") : place
          }
          onEnter={move}
        />
      )}
    </li>
  );
}

export function QuestionList(props: Props): JSX.Element {
  const {
    problem: { ask },
    write,
    offered,
    faulty,
  } = props;
  const { editor: words, practice } = useStyle().words;
  const [isNaming, setNaming] = useState(false);
  const [isFull, setFull] = useState(false);
  const set = (names: string[]): void => {
    const next = [...new Set(names)];
    setFull(next.length > mostQuestions);
    if (next.length > 0 && next.length <= mostQuestions) write({ ask: next });
  };
  // Strips the x value in parentheses from a question's name, so that `prediction(x=4)` and
  // `prediction(x=5)` count as the same member of a ready-made set of questions.
  const stem = (name: string): string => placeInName.exec(name)?.[1] ?? name;
  const lacks = (name: string): boolean => !ask.some((each) => stem(each) === stem(name));
  // Adds a ready-made set of questions, or removes it if all are present. If a current question
  // cannot be asked of this data, the list was written for another table, so the set replaces it.
  const toggle = (names: string[]): void => {
    if (faulty !== undefined) set(names);
    else if (names.some(lacks)) set([...ask, ...names.filter(lacks)]);
    else set(ask.filter((name) => !names.map(stem).includes(stem(name))));
  };
  return (
    <>
      <h3>{practice.questions}</h3>
      <fieldset class="buttons sets" aria-label={words.sets.title}>
        {offered.sets.map(({ set: name, names }) => (
          <button
            key={name}
            type="button"
            aria-pressed={!names.some(lacks)}
            onClick={() => toggle(names)}
          >
            {words.sets[name]}
          </button>
        ))}
      </fieldset>
      {faulty === undefined ? (
        <p class="note">{words.aboutQuestions}</p>
      ) : (
        <p class="notice">
          {words.cannotAsk}{" "}
          <button type="button" onClick={() => set(offered.sets[0]?.names ?? [])}>
            {words.afresh}
          </button>
        </p>
      )}
      <ol class="written">
        {ask.map((name) => (
          <Row key={name} name={name} {...props} />
        ))}
      </ol>
      <select
        aria-label={words.add}
        value=""
        onChange={({ currentTarget }) => {
          const { value } = currentTarget;
          currentTarget.value = "";
          setNaming(value === "?");
          if (value !== "?") set([...ask, value]);
        }}
      >
        <option value="" disabled>
          {words.add}
        </option>
        {offered.questions
          .filter(({ name }) => !ask.includes(name))
          .map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        <option value="?">{words.byName}</option>
      </select>
      {isNaming && (
        <TextField label={words.name} value="" onEnter={(name) => set([...ask, name])} />
      )}
      {isFull && (
        <p class="problem" role="alert">
          {words.tooMany(mostQuestions)}
        </p>
      )}
    </>
  );
}
