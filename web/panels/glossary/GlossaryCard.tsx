// The card that shows the glossary: one concept's entry, or the list of all concepts.
import type { JSX } from "preact";
import { useCallback, useEffect, useId } from "preact/hooks";
import { contents } from "../../../lib/glossary/contents.js";
import { entryFor, findingFor } from "../../../lib/glossary/entry.js";
import type { Lookup } from "../../../lib/glossary/headings.js";
import type { FittedModel } from "../../../lib/glossary/illustration.js";
import { type Glossary, loadGlossary } from "../../../lib/glossary/load.js";
import { keysOf } from "../../../lib/keys.js";
import type { Concept } from "../../../lib/languages/en/glossary.js";
import type { GlossaryTrail } from "../../state/view.js";
import { useLatest } from "../../ui/useLoading.js";
import { useStyle, useView } from "../context.js";
import { Popover } from "../figures/Popover.js";
import { Failure } from "../issues/Failure.js";
import { useReply } from "../useReply.js";

interface PageProps {
  glossary: Glossary;
  titleId: string;
  onOpen(page: GlossaryTrail["pages"][number]): void;
}

type EntryProps = PageProps & { lookup: Lookup; model: FittedModel | undefined };

type Finding = (typeof findingFor)[keyof typeof findingFor];

function ConceptLink(props: PageProps & { concept: Concept }): JSX.Element {
  const { glossary, concept, onOpen } = props;
  return (
    <button type="button" class="link" onClick={() => onOpen({ concept })}>
      {glossary.definitions[concept][0]}
    </button>
  );
}

function Contents(props: PageProps): JSX.Element {
  const { glossary, titleId } = props;
  return (
    <>
      <h2 id={titleId}>{useStyle().words.page.help.glossary}</h2>
      <div class="topics">
        {keysOf(contents).map((topic) => (
          <section key={topic}>
            <h3>{glossary.topics[topic]}</h3>
            <ul>
              {keysOf(contents[topic]).map((concept) => (
                <li key={concept}>
                  <ConceptLink {...props} concept={concept} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}

function Part({ title, text }: { title: string; text: string | undefined }): JSX.Element | null {
  return text ? (
    <section>
      <h3>{title}</h3>
      <p>{text}</p>
    </section>
  ) : null;
}

function EntryView(props: EntryProps): JSX.Element {
  const { glossary, lookup, model, titleId, onOpen } = props;
  const { headings } = glossary;
  const entry = entryFor(lookup, glossary, useStyle(), model);
  return (
    <>
      <h2 id={titleId}>{entry.name}</h2>
      <p>{entry.definition}</p>
      <Part title={headings.harm} text={entry.harm} />
      <Part title={headings.remedy} text={entry.remedy} />
      <div class="in-model" aria-live="polite">
        <Part title={headings.inModel} text={entry.inModel} />
      </div>
      <p class="related">
        <span class="note">{headings.related}</span>
        {entry.related.map((concept) => (
          <ConceptLink key={concept} {...props} concept={concept} />
        ))}
        <button type="button" class="link" onClick={() => onOpen("contents")}>
          {headings.all}
        </button>
      </p>
    </>
  );
}

/**
 * Shows a glossary entry whose example needs an extra analysis (`finding`), such as a lack-of-fit
 * test. The definition appears at once, and the example when the core has run that analysis.
 */
function EntryWithFinding(
  props: EntryProps & { model: FittedModel; finding: Finding },
): JSX.Element {
  const answer = useReply(props.finding, undefined, props.model);
  const model = answer && {
    ...answer.context,
    findings: { ...answer.context.findings, [props.finding]: answer.reply },
  };
  return <EntryView {...props} model={model} />;
}

function Entry(props: EntryProps): JSX.Element {
  const findings: Partial<Record<Concept, Finding>> = findingFor;
  const finding = findings[props.lookup.concept];
  return props.model && finding ? (
    <EntryWithFinding key={finding} {...props} model={props.model} finding={finding} />
  ) : (
    <EntryView {...props} />
  );
}

/** Closes the card on a click anywhere else, except on its anchor, which toggles it. */
function useDismissal({ anchor }: GlossaryTrail): void {
  const { glossary } = useView();
  useEffect(() => {
    const dismiss = (event: Event): void => {
      const isKept = (target: EventTarget): boolean =>
        target === anchor || (target instanceof Element && target.matches(".glossary-card"));
      if (!event.composedPath().some(isKept)) glossary.value = undefined;
    };
    document.addEventListener("click", dismiss, true);
    return () => document.removeEventListener("click", dismiss, true);
  }, [glossary, anchor]);
}

/**
 * Shows the open page of the glossary. Its entries use `model`, the fit on the screen, as their
 * example, and give only definitions if `model` is undefined.
 */
export function GlossaryCard(props: {
  trail: GlossaryTrail;
  model: FittedModel | undefined;
}): JSX.Element | null {
  const { trail, model } = props;
  const view = useView();
  const { language } = useStyle().choices;
  const titleId = useId();
  const load = useCallback(() => loadGlossary(language), [language]);
  const { value: glossary, error, retry } = useLatest(load);
  useDismissal(trail);
  if (!glossary && !error) return null;

  const { pages, anchor } = trail;
  const page = pages.at(-1) ?? "contents";
  const show = (shown: GlossaryTrail["pages"]): void => {
    view.glossary.value = shown.length > 0 ? { anchor, pages: shown } : undefined;
  };
  const common = glossary && {
    glossary,
    titleId,
    onOpen: (next: typeof page) => show([...pages, next]),
  };
  return (
    <Popover
      class={page === "contents" ? "glossary-card wide" : "glossary-card"}
      anchor={anchor}
      titleId={titleId}
      subject={`${pages.length} ${Boolean(glossary)}`}
      onBack={pages.length > 1 ? () => show(pages.slice(0, -1)) : undefined}
      onClose={() => show([])}
    >
      {!common ? (
        <div id={titleId}>
          <Failure error={error} onRetry={retry} />
        </div>
      ) : page === "contents" ? (
        <Contents {...common} />
      ) : (
        <Entry {...common} lookup={page} model={model} />
      )}
    </Popover>
  );
}
