// The sentence that says why the input was refused. The first download lacks these sentences.
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Issue } from "../../../lib/issue.js";
import { isWhole } from "../../../lib/languages/style.js";
import { issueMessage } from "../../../lib/tables/messages.js";
import { useLoading } from "../../ui/useLoading.js";
import { useStyle, useView } from "../context.js";

/** Draws nothing until the sentences have come. If they cannot be downloaded, it says so. */
export function RefusalText({ issue }: { issue: Issue }): JSX.Element | null {
  const view = useView();
  const style = useStyle();
  const isReady = isWhole(style.words);
  const load = useCallback(() => view.loadAllWords(), [view, style.words]);
  const { error, retry } = useLoading(isReady ? undefined : load);
  if (isReady) return <>{issueMessage(issue, style)}</>;
  const { failures } = style.words.page;
  return error ? (
    <span role="alert">
      {failures.download}{" "}
      <button type="button" onClick={retry}>
        {failures.retry}
      </button>
    </span>
  ) : null;
}
