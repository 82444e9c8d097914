// The four ways to share a lesson: a link, a frame, a custom element and a file.

import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { elementSnippet, frameSnippet, lessonFile } from "../../../lib/lesson/documents.js";
import type { Fields } from "../../../lib/lesson/fields.js";
import { LinkError, packed } from "../../../lib/lesson/link.js";
import { copy } from "../../ui/deliver.js";
import { type Home, useStyle } from "../context.js";
import { useDelivery } from "../useDelivery.js";

// Some editors cut a link that is longer than the first limit, and some browsers cut one that is
// longer than the second.
const longestSafe = 2_000;
const longestOffered = 60_000;

function Snippet({ label, text }: { label: string; text: string }): JSX.Element {
  const { exports } = useStyle().words.page;
  const id = useId();
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean }>();
  return (
    <div class="snippet">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={2}
        readOnly
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button
        type="button"
        aria-describedby={id}
        aria-label={`${exports.copy}: ${label}`}
        onClick={() => setOutcome({ text, copied: copy(text) })}
      >
        {exports.copy}
      </button>
      <span class="note" role="status">
        {outcome?.text === text && (outcome.copied ? exports.copied : exports.copyByHand)}
      </span>
    </div>
  );
}

export function Routes({
  home,
  fields,
  fileName = "lesson",
}: {
  home: Home;
  fields: Fields;
  fileName?: string;
}): JSX.Element {
  const { share } = useStyle().words;
  const [fragment, setFragment] = useState<{ fields: Fields; text: string | undefined }>();
  const [deliver, outcome] = useDelivery();
  useEffect(() => {
    void packed(fields)
      .catch((error: unknown) => (error instanceof LinkError ? undefined : Promise.reject(error)))
      .then((text) => setFragment({ fields, text }));
  }, [fields]);
  const saveFile = (): Promise<void> =>
    deliver(async () => [
      { name: `${fileName}.html`, content: new Blob([lessonFile(await home.page(), fields)]) },
    ]);

  const length = fragment ? (fragment.text?.length ?? Infinity) : 0;
  const link =
    home.address && fragment && length <= longestOffered && `${home.address}#${fragment.text}`;
  return (
    <div class="routes">
      {link && <Snippet label={share.link} text={link} />}
      {link && (
        <Snippet
          label={share.frame}
          text={frameSnippet(link, fields.title ?? share.frameTitle(fields.formula ?? "sumsq"))}
        />
      )}
      {home.script && (fields.data?.length ?? 0) <= longestOffered && (
        <Snippet label={share.element} text={elementSnippet(home.script, fields)} />
      )}
      {!home.address && <p class="note">{share.notHosted}</p>}
      {home.address && length > longestSafe && (
        <p class="notice">{link ? share.longLink(link.length) : share.noLink}</p>
      )}
      <div class="buttons">
        <button type="button" onClick={saveFile}>
          {share.file}
        </button>
        <span class="note">{share.aboutFile}</span>
      </div>
      {outcome}
    </div>
  );
}
