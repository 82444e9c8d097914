// The message that is shown when a lesson cannot be opened.
import type { JSX } from "preact";
import { OptionError } from "../../../lib/issue.js";
import { type Catalogue, type Language, loadLanguage } from "../../../lib/languages/style.js";
import { LinkError, mostLinkMegabytes } from "../../../lib/lesson/link.js";
import { failureText } from "../issues/Failure.js";

function causeOf(error: unknown, words: Catalogue): string {
  if (error instanceof LinkError) return words.share.faults(mostLinkMegabytes)[error.fault];
  return error instanceof OptionError
    ? words.share.badSetting(error.message)
    : failureText(error, words);
}

/**
 * Returns a message to show in place of the calculator, so that nobody mistakes other data for the
 * lesson's. `home` is the address of the calculator without the lesson.
 */
export async function unopenedLesson(
  error: unknown,
  language: Language,
  home?: string,
): Promise<JSX.Element> {
  // The language's words may themselves be what failed to download, so there is an English
  // fallback.
  const words = await loadLanguage(language, "first").catch(() => undefined);
  return (
    <div class="sumsq lesson-problem" lang={words?.tag ?? "en"}>
      <p class="problem" role="alert">
        {words ? causeOf(error, words) : `${(error as Error).message}. Reload the page.`}
      </p>
      {home && words && <a href={home}>{words.share.openPlain}</a>}
    </div>
  );
}
