import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { DownloadError } from "../../../lib/download.js";
import { issueIn } from "../../../lib/issue.js";
import type { Catalogue } from "../../../lib/languages/style.js";
import { UnsupportedError } from "../../engine/thread.js";
import { useStyle } from "../context.js";
import { RefusalText } from "./RefusalText.js";

/** The sentence for an error that is not the fault of the input. */
export function failureText(error: unknown, { page: { failures } }: Catalogue): string {
  if (error instanceof DownloadError) return failures.download;
  if (error instanceof UnsupportedError) return failures.unsupported;
  return failures.bug(error instanceof Error ? error.message : String(error));
}

/** Says truly why something did not happen, and offers to try it again. */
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
