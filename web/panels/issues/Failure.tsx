// Reports an error, such as a failed download or a bug.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DownloadError } from "../../../lib/download.js";
import { issueIn } from "../../../lib/issue.js";
import type { Catalogue } from "../../../lib/languages/style.js";
import { UnsupportedError } from "../../engine/thread.js";
import { useStyle } from "../context.js";
import { RefusalText } from "./RefusalText.js";

/** Returns the message for an error that the user's input did not cause. */
export function failureText(error: unknown, { page: { failures } }: Catalogue): string {
  if (error instanceof DownloadError) return failures.download;
  if (error instanceof UnsupportedError) return failures.unsupported;
  return failures.bug(error instanceof Error ? error.message : String(error));
}

/** Says why an action failed, with a button to try again if `onRetry` is given. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?(): void }): JSX.Element {
  const style = useStyle();
  const issue = issueIn(error);
  useEffect(() => {
    if (!issue) console.error(error);
  }, [error, issue]);
  return (
    <p class="problem failure" role="alert">
      {issue ? <RefusalText issue={issue} /> : failureText(error, style.words)}{" "}
      {onRetry && (
        <button type="button" onClick={onRetry}>
          {style.words.page.failures.retry}
        </button>
      )}
    </p>
  );
}
