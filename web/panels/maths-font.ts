// Loads the font in which formulas are set.
import { download } from "../../lib/download.js";

let loading: Promise<void> | undefined;

/**
 * Builds the font from bytes, because a font without a URL needs no permission from the host's
 * content security policy.
 */
async function load(): Promise<void> {
  const { woff2 } = await download(() => import("../../wasm/generated/maths-font.js"));
  const bytes = Uint8Array.from(atob(woff2), (letter) => letter.charCodeAt(0));
  document.fonts.add(await new FontFace("sumsq maths", bytes).load());
}

/**
 * Loads the font once, and never rejects. If the download fails, formulas use the system's font and
 * the next call tries again.
 */
export function loadMathsFont(): Promise<void> {
  loading ??= load().catch(() => {
    loading = undefined;
  });
  return loading;
}
