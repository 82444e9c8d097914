// Shows the message that says why the input was refused. These messages are downloaded on demand,
// to keep the page's first download small.
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { Issue } from "../../../lib/issue.js";
import { isWhole } from "../../../lib/languages/style.js";
import { issueMessage } from "../../../lib/tables/messages.js";
import { useLoading } from "../../ui/useLoading.js";
import { useStyle, useView } from "../context.js";

/**
 * Shows why the input was refused. It draws nothing while the text of such messages is being
 * downloaded, and reports the failure if that download fails.
 */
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
