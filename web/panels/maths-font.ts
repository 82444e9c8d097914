import { download } from "../../lib/download.js";

let loading: Promise<void> | undefined;

/** A font made from bytes needs no permission from a host's content security policy. */
async function load(): Promise<void> {
  const { woff2 } = await download(() => import("../../wasm/generated/maths-font.js"));
  const bytes = Uint8Array.from(atob(woff2), (letter) => letter.charCodeAt(0));
  document.fonts.add(await new FontFace("sumsq maths", bytes).load());
}

/** Never fails: without it, formulas are set in the system's font, and the next panel tries again. */
export function loadMathsFont(): Promise<void> {
  loading ??= load().catch(() => {
    loading = undefined;
  });
  return loading;
}
