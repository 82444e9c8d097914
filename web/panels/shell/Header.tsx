import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { keysOf } from "../../../lib/keys.js";
import { digitRange, type Language, languages } from "../../../lib/languages/style.js";
import { lineNotations, sumNotations } from "../../../lib/maths/notation.js";
import { intentOf, isUnderWay } from "../../state/intent.js";
import { Radios, Select } from "../../ui/Choice.js";
import { Menu } from "../../ui/Menu.js";
import { useConfirm } from "../../ui/useConfirm.js";
import { type Placement, useDispatch, useStores, useStyle } from "../context.js";
import { type ExampleName, examples } from "../data/examples.js";
import { onDemand } from "../onDemand.js";

const ExportMenu = onDemand(() => import("../export/ExportMenu.js"), "ExportMenu");
const ShareDialog = onDemand(() => import("../share/ShareDialog.js"), "ShareDialog");

function Examples(): JSX.Element {
  const { view, calculator } = useStores();
  const { page } = useStyle().words;
  return (
    <select
      class="examples"
      aria-label={page.examples}
      value=""
      onChange={({ currentTarget }) => {
        const { text, formula } = examples[currentTarget.value as ExampleName];
        calculator.dispatch({ type: "example", text, formula });
        if (view.tab.value === "practice") view.tab.value = view.tabs[0] ?? "fit";
        currentTarget.value = "";
      }}
    >
      <option value="" disabled>
        {page.examples}
      </option>
      {keysOf(examples).map((name) => (
        <option key={name} value={name}>
          {page.exampleNames[name]}
        </option>
      ))}
    </select>
  );
}

function Notation(): JSX.Element {
  const dispatch = useDispatch();
  const { words, choices } = useStyle();
  const { least, most } = digitRange;
  const counts = Array.from({ length: most - least + 1 }, (_, i) => String(least + i));
  const spelled = (name: keyof typeof sumNotations): JSX.Element => (
    <span>
      {(["total", "model", "residual"] as const).map((sum, i) => (
        <span key={sum}>
          {["", " = ", " + "][i]}
          <span class={sum}>
            {sumNotations[name][sum]} <small>{words.symbols[sum]}</small>
          </span>
        </span>
      ))}
    </span>
  );
  return (
    <>
      <Radios
        label={words.page.notation.sums}
        options={keysOf(sumNotations).map((name) => [name, spelled(name)])}
        value={choices.sums}
        onChoose={(sums) => dispatch({ type: "choose", changes: { sums } })}
      />
      <Radios
        label={words.page.notation.line}
        options={keysOf(lineNotations).map((name) => [name, lineNotations[name]])}
        value={choices.line}
        onChoose={(line) => dispatch({ type: "choose", changes: { line } })}
      />
      <Select
        label={words.page.notation.digits}
        options={counts.map((count) => [count, count])}
        value={String(choices.digits)}
        onChoose={(digits) => dispatch({ type: "choose", changes: { digits: Number(digits) } })}
      />
    </>
  );
}

/** `Preview` draws a calculator inside the Share dialog. */
export function Header({ Preview }: { Preview: ComponentType<Placement> }): JSX.Element {
  const { view, calculator, lesson, home, authored } = useStores();
  const { words } = useStyle();
  const [sharing, setSharing] = useState(false);
  const [Banner, Brand] = home ? (["header", "h1"] as const) : (["div", "b"] as const);
  const [confirm, question] = useConfirm();
  const restart = (): void =>
    confirm(isUnderWay(calculator.homework.peek().attempt) && words.page.discard, () =>
      calculator.dispatch({ type: "restart", intent: intentOf(lesson) }),
    );
  const showsData = !calculator.homework.value.withoutData && view.tab.value !== "practice";
  return (
    <Banner class="masthead">
      <Brand class="brand">sumsq</Brand>
      <p class="tagline">{words.page.tagline}</p>
      <select
        class="language"
        aria-label={words.page.language}
        value={calculator.choices.value.language}
        onChange={({ currentTarget }) =>
          calculator.dispatch({
            type: "choose",
            changes: { language: currentTarget.value as Language },
          })
        }
      >
        {keysOf(languages).map((language) => (
          <option key={language} value={language} lang={language}>
            {languages[language].name}
          </option>
        ))}
      </select>
      <div class="menus">
        {authored ? (
          <button type="button" hidden={lesson.scorm} onClick={restart}>
            {words.share.restart}
          </button>
        ) : (
          <Examples />
        )}
        <Menu title={words.page.notation.title}>
          <Notation />
        </Menu>
        {lesson.panels.includes("export") && showsData && (
          <Menu title={words.page.exports.title}>
            <ExportMenu />
          </Menu>
        )}
        {home && lesson.panels.includes("share") && (
          <button type="button" aria-haspopup="dialog" onClick={() => setSharing(true)}>
            {words.share.title}
          </button>
        )}
      </div>
      {question}
      {home && sharing && (
        <ShareDialog home={home} Preview={Preview} onClose={() => setSharing(false)} />
      )}
    </Banner>
  );
}
