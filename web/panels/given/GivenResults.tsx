// The results of an exercise without data: the main ones first, then their meaning, and then the
// working of every result under a fold.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  conclusionsOf,
  type GivenNotice,
  givenBlocks,
  givenEquation,
  givenNotices,
  readingNotices,
  solvedBlock,
} from "../../../lib/given/given.js";
import { givenInterpretation } from "../../../lib/given/interpretation.js";
import { mainResults, resultsSheet } from "../../../lib/given/main-results.js";
import { type Basics, keyOf } from "../../../lib/numbers/quantities.js";
import { nameOfProgram } from "../../../lib/options/programs.js";
import type { Setting } from "../../../lib/steps/setting.js";
import type { Deduction, GivenRequest, QuantityId } from "../../../wasm/workspace.js";
import type { Trail } from "../../state/view.js";
import { CheckAnswer } from "../check/CheckAnswer.js";
import { CheckAny } from "../check/CheckAny.js";
import { useView } from "../context.js";
import { Card } from "../figures/Card.js";
import { openStepAt } from "../figures/figures.js";
import { PrintoutView } from "../figures/PrintoutView.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Solution } from "../figures/Solution.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";

interface Solved {
  given: GivenRequest;
  setting: Setting<Basics>;
}

function GivenCard({
  given,
  setting,
  id,
  trail,
}: Solved & { id: QuantityId; trail: Trail }): JSX.Element | null {
  const solved = useReply("explainGiven", { given, id })?.reply;
  const block = useMemo(() => solved && solvedBlock(solved, setting), [solved, setting]);
  if (!solved || !block) return null;
  return (
    <Card block={block} trail={trail}>
      {!solved.isGiven && solved.step.result.value !== null && (
        <CheckAnswer key={keyOf(block.id)} id={block.id} setting={setting} given={given} />
      )}
    </Card>
  );
}

function Notices({ notices, kind }: { notices: GivenNotice[]; kind: string }): JSX.Element {
  return (
    <>
      {notices.map(({ message }) => (
        <p key={message} class={kind}>
          {message}
        </p>
      ))}
    </>
  );
}

interface Props extends Solved {
  deduction: Deduction;
  /** The buttons that settle an open question, such as the sign of the slope. */
  children: ComponentChildren;
}

export function GivenResults({ deduction, given, setting, children }: Props): JSX.Element {
  const view = useView();
  const { style } = setting;
  const { homework: words, printouts, page } = style.words;
  const { issue, printout, statements } = deduction;
  const isEmpty = statements.length === 0 && !printout;
  const blocks = issue ? [] : givenBlocks(deduction, setting);
  const main = issue ? [] : mainResults(deduction);
  const meaning = issue ? [] : givenInterpretation(deduction, setting);
  const missing = issue || isEmpty ? [] : givenNotices(deduction, setting);
  const equation = !issue && givenEquation(deduction, setting);
  const title = printout && printouts.title(nameOfProgram(printout.program));
  const trail = view.trail.value;
  const opened = trail?.ids.at(-1);
  useLayoutEffect(() => {
    view.trail.value = undefined;
  }, [view, given]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the figures in it are buttons.
    <section class="results" aria-label={page.results} onClick={(event) => openStepAt(view, event)}>
      {equation && <p class="equation">{equation}</p>}
      {printout && title && (
        <>
          <h2>{title}</h2>
          <PrintoutView pieces={printout.pieces} label={title} isLive={!issue} />
          {!issue && <p class="note">{printouts.hint}</p>}
        </>
      )}
      <Notices notices={readingNotices(deduction, setting)} kind="notice" />
      {children}
      {main.length > 0 && <SheetTable sheet={resultsSheet(main, setting)} />}
      <Notices notices={conclusionsOf(deduction, setting)} kind="meaning" />
      {meaning.length > 0 && <h2>{words.interpretation}</h2>}
      {meaning.map((paragraph) => (
        <p key={paragraph} class="meaning">
          {paragraph}
        </p>
      ))}
      {isEmpty && !issue && <p class="empty">{words.empty}</p>}
      {blocks.length > 0 && (
        <>
          <CheckAny ids={blocks.map(({ id }) => id)} setting={setting} given={given} />
          <Section name="given-working" title={words.found}>
            <Solution blocks={blocks} style={style} />
          </Section>
        </>
      )}
      <div aria-live="polite">
        {missing.length > 0 && <h2>{words.missing}</h2>}
        <Notices notices={missing} kind="notice" />
      </div>
      {trail && opened && !issue && (
        <GivenCard given={given} setting={setting} id={opened} trail={trail} />
      )}
    </section>
  );
}
